// Shows the screen that the URL's fragment names, so that links, reload and Back all work.

import { onProofNeeded } from "./api/session.js";
import { crossPurposesAnalysis } from "./cross-purposes/analysis.js";
import { crossPurposes } from "./cross-purposes/game.js";
import { puzzleScreen } from "./cross-purposes/puzzle.js";
import { matchScreen } from "./match/screen.js";
import { accountScreen } from "./screens/account.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { inviteScreen } from "./screens/invite.js";
import { leaderboardScreen } from "./screens/leaderboard.js";
import { askForPassword } from "./screens/proof.js";
import { typedGameScreen } from "./screens/typed-game.js";
import { tripleNineAnalysis } from "./triple-nine/analysis.js";
import { tripleNine } from "./triple-nine/game.js";
import { focusOn, h, redraw } from "./ui/dom.js";
import { clearProblem, clearProblemsWhenOver, explain, oneAtATime } from "./ui/feedback.js";
import { currentAddress } from "./ui/navigation.js";
import { actions, button } from "./ui/parts.js";
import { ignoreRepeats } from "./ui/repeats.js";

/** @import { Screen } from "./ui/navigation.js" */

/** @type {[path: RegExp, show: (screen: Screen) => Promise<void>][]} */
const ROUTES = [
  [/^$/, homeScreen],
  [/^\/cross-purposes\/([\w-]+)$/, (screen) => matchScreen(screen, crossPurposes)],
  [/^\/triple-nine\/([\w-]+)$/, (screen) => matchScreen(screen, tripleNine)],
  [/^\/invite\/([\w-]+)$/, inviteScreen],
  [/^\/puzzles\/([\w-]+)$/, puzzleScreen],
  [/^\/matches$/, historyScreen],
  [/^\/leaderboard$/, leaderboardScreen],
  [/^\/account$/, accountScreen],
  [/^\/analyse(?:\/cross-purposes)?$/, crossPurposesAnalysis],
  [/^\/analyse\/triple-nine$/, tripleNineAnalysis],
  [/^\/review\/cross-purposes$/, (screen) => typedGameScreen(screen, crossPurposes)],
  [/^\/review\/triple-nine$/, (screen) => typedGameScreen(screen, tripleNine)],
];

const RETRY_MS = 5000;

let visit = new AbortController();
let root = h("div", {});

async function showScreen() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { path, query } = currentAddress();
  const scrolledTo = history.state?.scrollY;
  const isNewScreen = root.dataset.path !== path;
  if (isNewScreen) startScreen(path);
  clearProblem();

  /** @type {Screen["show"]} */
  function show(title, ...content) {
    if (signal.aborted) return;
    document.title = title ? `${title} · crossnine` : "crossnine";
    redraw(root, ...content);
  }

  root.classList.add("loading-screen");
  try {
    const route = ROUTES.find(([pattern]) => pattern.test(path));
    if (!route) throw new Error("There is nothing at this address. The link may be cut short.");
    const id = route[0].exec(path)?.[1] ?? "";
    await route[1]({ root, id, query, signal, show, attempt: oneAtATime(root, signal) });
  } catch (error) {
    show("", deadEnd(error));
  }
  if (signal.aborted) return;
  root.classList.remove("loading-screen");
  for (const form of root.querySelectorAll("form")) {
    if (!isNewScreen && form.hasAttribute("data-shows-address")) form.reset();
  }
  if (isNewScreen) focusOn(root);
  if (scrolledTo !== undefined) scrollTo(0, scrolledTo);
}

/** @param {string} path */
function startScreen(path) {
  root = h("div", { "data-path": path });
  document.querySelector("main")?.replaceChildren(root);
  scrollTo(0, 0);
  const section = `#/${path.split("/")[1] ?? ""}`;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.setAttribute("aria-current", link.getAttribute("href") === section ? "page" : "false");
  }
}

/** @param {unknown} error */
function deadEnd(error) {
  return h(
    "section",
    { class: "card narrow", id: "dead-end" },
    h("h1", {}, "That did not work"),
    explain(error),
    actions(button("Start a game", "#/", "primary"), button("Try again", showScreen)),
  );
}

/** A screen that an outage has left incomplete is tried again, unless the visitor is typing. */
function retryAfterOutage() {
  const isTyping = document.activeElement?.matches("input, textarea");
  const isLoading = root.matches(".loading-screen");
  if (root.querySelector("[data-outage]") && !isTyping && !isLoading) showScreen();
}

// The browser would scroll back before a screen has its content.
history.scrollRestoration = "manual";
const rememberScroll = () => history.replaceState({ scrollY }, "");
addEventListener("click", rememberScroll, true);
addEventListener("pagehide", rememberScroll);

onProofNeeded(askForPassword);
ignoreRepeats();
clearProblemsWhenOver();
addEventListener("online", retryAfterOutage);
setInterval(retryAfterOutage, RETRY_MS);
addEventListener("hashchange", showScreen);
showScreen();
