// The solver's findings as advice, for the guesser and for the keeper.

import { t } from "../words.js";

/** @import { Hint } from "../api/types.js" */

const FEW_DIGITS = 2;

const words = t.advice;

/** @param {Hint} hint */
export function adviceOn(hint) {
  const {
    best_addend: addend,
    possible_totals: totals,
    digit_choices: [best] = [],
    allowed_digits,
  } = hint;
  if (best) return words.nameDigit(best.digit, best.total_count);
  if (allowed_digits) return words.mayName(allowed_digits);
  if (addend === undefined) return totals ? words.totalIs(totals) : deduction(hint);
  if (totals?.length === 1) return words.finish(addend);
  return words.add(addend, hint.worst_case_moves ?? 0, hint.expected_moves ?? 0);
}

/** @param {Hint} hint */
function deduction({ total_count = 0, lowest_total = 0, highest_total = 0, ...digits }) {
  const known = /** @type {const} */ (["hundreds", "tens", "units"]).flatMap((place) => {
    const possible = digits[`${place}_digits`] ?? [];
    return possible.length <= FEW_DIGITS ? [words.digitIs[place](possible)] : [];
  });
  return [...known, words.totalBetween(lowest_total, highest_total, total_count)].join(" ");
}
