// A game of Cross Purposes, move by move.

import { who } from "../match/words.js";
import { h } from "../ui/dom.js";
import { analysisLink } from "../ui/navigation.js";
import { note, sentences, table, tag, verdictTag } from "../ui/parts.js";
import { t } from "../words.js";
import { writePosition } from "./writing.js";

/** @import { CrossPurposesGameReview, CrossPurposesReview, Position, ReviewedCrossing, Summary } from "../api/types.js" */

const words = t.review;

/**
 * @param {CrossPurposesReview} judged
 * @param {Position} start
 * @param {Summary} [match] absent for a game that was typed in
 */
export function review(judged, start, match) {
  /** @param {number} seat */
  const name = (seat) => (match ? who(match, seat) : words.seat(seat + 1));

  return judged.games.map((game, index) => {
    const rows = game.moves.map((move, ply) => {
      const played = game.moves.slice(0, ply).map(({ number }) => number);
      const href = analysisLink(
        "cross_purposes",
        writePosition({ ...start, crossed: [...(start.crossed ?? []), ...played] }),
      );
      return [
        h("a", { href, "aria-label": words.analyseMove(move.number) }, move.number),
        name(move.seat) ?? t.match.you,
        verdict(move),
      ];
    });
    return h(
      "div",
      { class: "stack" },
      judged.games.length > 1 && h("h3", {}, t.match.game(index + 1)),
      sentences(...whatHappened(game, name, match?.result)),
      rows.length > 0 && table([words.move, t.common.player, words.verdict], rows),
      rows.length > 0 && note(words.chooseMove),
    );
  });
}

/** @param {ReviewedCrossing} move */
function verdict({ threw_away_win, outcome_before, better_move = 0, faster_move }) {
  if (threw_away_win) return verdictTag(false, words.mistake(better_move));
  if (faster_move) return tag(words.slow(faster_move), "urgent");
  return outcome_before === "win"
    ? verdictTag(true, words.keepsWin)
    : h("span", { class: "note" }, words.noMoveWins);
}

/**
 * @param {CrossPurposesGameReview} game
 * @param {(seat: number) => string | undefined} name
 * @param {Summary["result"]} result
 */
function whatHappened({ moves, winner }, name, result) {
  const last = moves.at(-1);
  if (!last) return [words.nothingCrossed];
  const slips = moves.filter((move) => move.threw_away_win);
  const slip = slips.at(-1);
  if (winner !== undefined)
    return [
      slip ? words.turned(name(slip.seat), slip.number, slip.better_move ?? 0) : words.noSlip,
    ];

  const ahead = last.outcome_after === "win" ? last.seat : 1 - last.seat;
  const mistakes = slips.length > 0 && words.mistakes(slips.length);
  if (result?.winner === undefined) return [words.unfinished(name(ahead)), mistakes];
  const left = 1 - result.winner;
  return [
    (result.reason === "timed_out" ? words.timedOut : words.resigned)(name(left), left === ahead),
    mistakes,
  ];
}
