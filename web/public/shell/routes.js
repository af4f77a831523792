// Which screen each address shows. A screen's code is loaded when it is first opened.

/** @import { Screen } from "../ui/navigation.js" */
/** @typedef {(screen: Screen) => Promise<void>} Show */

const cross = async () => (await import("../cross-purposes/game.js")).crossPurposes;
const nine = async () => (await import("../triple-nine/game.js")).tripleNine;

/**
 * By their paths, in which `*` stands for an id.
 * @type {Record<string, () => Promise<{ default: Show }>>}
 */
const SCREENS = {
  "": () => import("../home/screen.js"),
  "/code": () => import("../pupil/code.js"),
  "/new/*": () => import("../match/setup.js"),
  "/invite/*": () => import("../match/invite.js"),
  "/cross-purposes/*": () => forGame(import("../match/screen.js"), cross()),
  "/triple-nine/*": () => forGame(import("../match/screen.js"), nine()),

  "/practice": () => import("../practice/screen.js"),
  "/puzzles/*": () => import("../practice/puzzle.js"),
  "/chain": () => import("../practice/chain.js"),
  "/daily": () => import("../practice/daily.js"),
  "/analyse": () => import("../cross-purposes/analysis.js"),
  "/analyse/cross-purposes": () => import("../cross-purposes/analysis.js"),
  "/analyse/triple-nine": () => import("../triple-nine/analysis.js"),
  "/review/cross-purposes": () => import("../cross-purposes/typed.js"),
  "/review/triple-nine": () => import("../triple-nine/typed.js"),

  "/tournaments": () => import("../tournaments/list.js"),
  "/tournaments/new": () => import("../tournaments/create.js"),
  "/tournaments/*": () => import("../tournaments/screen.js"),
  "/tournaments/*/boards": () => import("../tournaments/boards.js"),
  "/tournaments/*/projector": () => import("../tournaments/projector.js"),
  "/leaderboard": () => import("../tournaments/leaderboard.js"),

  "/classes": () => import("../teaching/classes.js"),
  "/classes/*": () => import("../teaching/class.js"),
  "/classes/*/cards": () => import("../teaching/cards.js"),
  "/classes/*/join": () => import("../teaching/join-code.js"),
  "/classes/*/settings": () => import("../teaching/settings.js"),
  "/classes/*/pupils/*": () => import("../teaching/pupil.js"),
  "/classes/*/homework": () => import("../teaching/set-homework.js"),
  "/homework/*": () => import("../teaching/results.js"),
  "/homework/*/*/*": () => import("../teaching/try.js"),

  "/matches": () => import("../history/screen.js"),
  "/openings": () => import("../history/openings.js"),
  "/account": () => import("../account/screen.js"),
  "/security": () => import("../account/security.js"),
};

/**
 * @param {Promise<typeof import("../match/screen.js")>} module
 * @param {Promise<import("../match/screen.js").Game<any, any>>} loading
 */
async function forGame(module, loading) {
  const [{ matchScreen }, game] = await Promise.all([module, loading]);
  return { default: (/** @type {Screen} */ screen) => matchScreen(screen, game) };
}

/** @param {string} path */
export function routeTo(path) {
  for (const [pattern, load] of Object.entries(SCREENS)) {
    const found = new RegExp(`^${pattern.replaceAll("*", "([\\w-]+)")}$`).exec(path);
    if (found) return { load, ids: found.slice(1) };
  }
  return undefined;
}
