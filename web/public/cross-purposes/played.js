// What was played in a position, beside what the solver knows of each move.

import { bar } from "../ui/charts.js";
import { h } from "../ui/dom.js";
import { note, table, verdictTag } from "../ui/parts.js";
import { t } from "../words.js";

const MOST_SHOWN = 12;

const words = t.explorer;

/**
 * @param {import("../api/types.js").CrossPurposesExplorer["moves"]} moves
 * @param {(number: number) => string} linkTo
 */
export function playedMoves(moves, linkTo) {
  if (moves.length === 0) return [note(words.nobodyHere)];
  const most = Math.max(...moves.map(({ games }) => games));
  const rows = moves.slice(0, MOST_SHOWN).map(({ number, games, wins, losses, outcome }) => [
    h("a", { href: linkTo(number), "aria-label": t.review.analyseMove(number) }, number),
    [
      bar(
        [
          [wins, "wins"],
          [losses, "losses"],
        ],
        most,
      ),
      h("small", {}, words.results(games, wins, losses)),
    ],
    verdictTag(outcome === "win", words.outcomes[outcome]),
  ]);
  return [table([t.review.move, words.howItWent, words.bestPlay], rows)];
}
