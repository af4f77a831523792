// Cross Purposes on the match screen.

import { numbersOf } from "../api/solvers.js";
import { isMyTurn, nameOf, nearSeat, who } from "../match/words.js";
import { h } from "../ui/dom.js";
import { note } from "../ui/parts.js";
import { entry, t } from "../words.js";
import { adviceOn } from "./advice.js";
import { alternating, BEST, chainList, given, LEGAL, numberGrid } from "./grid.js";
import { review } from "./review.js";

/** @import { CrossPurposesGame, CrossPurposesMatch, CrossPurposesReview } from "../api/types.js" */
/** @import { Game, Table } from "../match/screen.js" */

const words = t.cross;

/** @type {Game<CrossPurposesMatch, CrossPurposesReview>} */
export const crossPurposes = {
  kind: "cross_purposes",
  async open({ board: position }) {
    const numbers = await numbersOf(position);
    return {
      prompt,
      story,
      advice: adviceOn,
      board: (table) => board(table, numbers),
      glance: (match) =>
        numberGrid(numbers, {
          chain: chainOf(match, match.games[match.games.length - 1]),
        }),
      record,
      review: (match, judged) => review(judged, { ...position, preset: undefined, numbers }, match),
    };
  },
};

/** @type {(match: CrossPurposesMatch, game?: CrossPurposesGame) => import("./grid.js").Link[]} */
const chainOf = (match, game) => [
  ...given(match.board.crossed),
  ...alternating(game?.crossed ?? [], game?.first === nearSeat(match)),
];

/** @param {CrossPurposesMatch} match */
function prompt(match) {
  const game = match.games.at(-1);
  if (!game) return "";
  const last = chainOf(match, game).at(-1)?.number ?? 0;
  if (game.winner !== undefined) return words.nothingLeft(last);
  if (match.status !== "active") return words.notPlayedOut;
  const [earlier] = match.games;
  const isFresh = game !== earlier && game.crossed.length < 2;
  const now = isMyTurn(match)
    ? last
      ? words.crossAfter(last)
      : (entry(words.openWith, match.board.opening) ?? words.openWith.any)
    : last
      ? words.theyCrossAfter(last)
      : words.theyOpen;
  return isFresh && earlier.winner !== undefined
    ? `${words.wonFirstGame(who(match, earlier.winner))} ${now}`
    : now;
}

/** @param {CrossPurposesMatch} match */
function story(match) {
  return match.games.flatMap(({ first, crossed }, index) => [
    t.match.gameBegins(index + 1),
    ...crossed.map((number, ply) => words.crossedOut(who(match, (first + ply) % 2), number)),
  ]);
}

/**
 * @param {Table<CrossPurposesMatch>} table
 * @param {number[]} numbers
 */
function board({ match, hint, move }, numbers) {
  const game = match.games[match.games.length - 1];
  const legal = new Set(game.legal_moves);
  return numberGrid(numbers, {
    chain: chainOf(match, game),
    mark(number) {
      if (!legal.has(number)) return undefined;
      if (!isMyTurn(match)) return { style: "theirs", label: words.marks.theirs };
      return number === hint?.best_move ? BEST : LEGAL;
    },
    // Any number is sent, because the server's refusal says why it cannot be played.
    pick:
      match.status === "active" && match.your_seat !== undefined
        ? (number) => move("moves", { number })
        : undefined,
  });
}

/** @param {CrossPurposesMatch} match */
function record(match) {
  const games = match.games.map((game, index) => {
    const chain = chainOf(match, game);
    const title = match.options.game_count > 1 ? t.match.game(index + 1) : words.chain;
    return h(
      "div",
      { class: "stack" },
      h("h2", {}, title),
      chain.length > 0 && chainList(chain, title),
      note(
        words.countCrossed(chain.length),
        " ",
        game.winner !== undefined && words.wonGame(who(match, game.winner)),
      ),
    );
  });
  const key = h(
    "ul",
    { class: "key" },
    h("li", {}, h("span", { class: "cell legal" }), words.legalMove),
    h("li", {}, h("span", { class: "cell crossed near" }), nameOf(match, nearSeat(match))),
    h("li", {}, h("span", { class: "cell crossed far" }), nameOf(match, 1 - nearSeat(match))),
  );
  return [...games, key];
}
