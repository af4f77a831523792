// A finished match of Triple Nine, with skill told apart from luck.

import { who } from "../match/words.js";
import { h } from "../ui/dom.js";
import { analysisLink } from "../ui/navigation.js";
import { sentences, table, verdictTag } from "../ui/parts.js";
import { entry, t } from "../words.js";
import { clueText, writeMoves } from "./clues.js";

/** @import { ReviewedAddition, Summary, TripleNineGameReview, TripleNineReview } from "../api/types.js" */

/** In moves. Less would be written as 0. */
const LEAST_EFFECT = 0.05;

const words = t.review;

/**
 * @param {TripleNineReview} judged
 * @param {Summary} [match] absent for a game that was typed in
 */
export function review(judged, match) {
  return judged.games.map((game, place) => {
    const rows = game.moves.map((move, index) => {
      const href = analysisLink("triple_nine", { moves: writeMoves(game.moves.slice(0, index)) });
      return [
        h("a", { href, "aria-label": words.analyseAddend(move.addend) }, `+\u00a0${move.addend}`),
        [move.total, h("small", {}, clueText(move))],
        move.possible_after,
        verdict(move),
      ];
    });
    return h(
      "div",
      { class: "stack" },
      h("h3", {}, match ? words.guesses(who(match, game.guesser)) : t.match.game(place + 1)),
      sentences(...summary(game)),
      rows.length > 0 && table([t.clues.added, words.total, words.totalsLeft, words.verdict], rows),
    );
  });
}

/** @param {TripleNineGameReview} game */
function summary({ secret = 0, solved, moves, par, cost, luck }) {
  if (moves.length === 0) return [words.nothingAdded];
  /** @type {(saved: number, ways: typeof words.luck) => string} */
  const effect = (saved, ways) =>
    Math.abs(saved) < LEAST_EFFECT
      ? ways.none
      : (saved > 0 ? ways.saved : ways.cost)(Math.round(10 * Math.abs(saved)) / 10);
  return [
    (solved ? words.found : words.notFound)(secret, moves.length),
    words.par(par),
    effect(-cost, words.choices),
    effect(luck, words.luck),
  ];
}

/** @param {ReviewedAddition} move */
function verdict({ verdict, addend, best_addend }) {
  return [
    verdictTag(
      verdict === "best" || verdict === "good",
      entry(words.verdicts, verdict) ?? words.verdicts.inaccuracy,
    ),
    verdict !== "best" && addend !== best_addend && h("small", {}, words.bestWas(best_addend)),
  ];
}
