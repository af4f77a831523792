// Boards in words, and in an address.

import { figure, listed } from "../ui/formats.js";
import { entry, t } from "../words.js";

/** @import { Position } from "../api/types.js" */

const MOST_SPELT_OUT = 6;

/** @param {Position} board whose `numbers` ascend */
export function writeBoard({ numbers = [], up_to }) {
  const [first, last] = up_to ? [1, up_to] : [numbers[0], numbers[numbers.length - 1]];
  return up_to || last - first + 1 === numbers.length ? `${first}-${last}` : numbers.join(", ");
}

/** @param {Position} position */
export function writePosition({ numbers, up_to, preset, opening, crossed = [] }) {
  const board = preset
    ? { preset }
    : { board: writeBoard({ up_to, numbers: numbers?.toSorted((a, b) => a - b) }) };
  return { ...board, opening, crossed: crossed.join(", ") };
}

/**
 * In two or three words.
 * @param {Position} board
 */
export const boardWords = ({ numbers = [], up_to, preset }) =>
  entry(t.boards.named, preset) ?? (up_to ? t.boards.upTo(up_to) : t.boards.listed(numbers.length));

/** @param {Position} board whose `numbers` ascend */
export function describeBoard({ numbers = [], up_to, preset }) {
  if (preset) return boardWords({ preset });
  const count = up_to ?? numbers.length;
  if (!up_to && count <= MOST_SPELT_OUT) return t.boards.speltOut(count, listed(numbers));
  const [first, last] = up_to ? [1, up_to] : [numbers[0], numbers[count - 1]];
  if (last - first + 1 === count) return t.boards.range(count, first, last);
  return t.boards.starting(
    count,
    first,
    last,
    numbers
      .slice(0, MOST_SPELT_OUT)
      .map((number) => figure(number))
      .join(", "),
  );
}
