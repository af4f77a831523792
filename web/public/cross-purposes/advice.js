// The solver's findings as advice. A win's length is always counted in the winner's own moves.

import { t } from "../words.js";

/** @import { Hint } from "../api/types.js" */

const words = t.advice;

/** @param {number} plies of the rest of the game, whoever wins it */
export const winnersMoves = (plies) => Math.ceil(plies / 2);

/** @param {Hint} hint a solution, or with no `best_move` a nudge */
export function adviceOn(hint) {
  const { outcome, best_move: best, plies, line = [] } = hint;
  if (hint.legal_move_count === 0) return words.noMove;
  if (!best) return outcome === "win" ? nudge(hint) : words.lostNudge;
  if (outcome === "loss")
    return plies ? words.holdOut(best, winnersMoves(plies)) : words.hopeForSlip(best);
  if (!plies) return words.keepsWin(best);
  return plies === 1
    ? words.endsGame(best)
    : words.winsBy(best, line[1], line[2], winnersMoves(plies));
}

/** @param {Hint} hint */
function nudge({
  plies,
  winning_move_count: winning = 0,
  legal_move_count: legal,
  relation,
  reply_count = 0,
}) {
  const prospect = plies ? words.canWinIn(winnersMoves(plies)) : words.canWin;
  if (legal === 1) return `${prospect} ${words.oneLegalMove}`;
  const choice = winning === legal ? words.allKeepWin : words.someKeepWin(winning);
  return `${prospect} ${choice} ${words.lookFor[relation ?? "number"](reply_count)}`;
}
