// What the solver found in a position of Cross Purposes.

import { h } from "../ui/dom.js";
import { note } from "../ui/parts.js";
import { t } from "../words.js";
import { winnersMoves } from "./advice.js";
import { divisibilityGraph, LARGEST_GRAPH } from "./graph.js";
import { alternating, chainList, given, numberGrid } from "./grid.js";

/** @import { LongestChain, Position, RatedMove, Solution } from "../api/types.js" */
/** @import { Mark } from "./grid.js" */

/**
 * @typedef {object} Findings
 * @property {Position & { crossed: number[] }} position
 * @property {number[]} numbers
 * @property {Solution} solution
 */

/** Also the largest board for a match or a longest chain. */
export const LARGEST_GRID = 1000;
const MOVES_SHOWN_OF_A_HUGE_BOARD = 60;

const words = t.analysis;

/** @param {Solution} solution */
export function verdict({ outcome, legal_move_count }) {
  if (legal_move_count === 0) return words.hasLost;
  return words.verdicts[outcome];
}

/**
 * @param {RatedMove} move
 * @returns {Mark}
 */
function markOf({ outcome, plies }) {
  const moves = plies && winnersMoves(plies);
  return {
    style: outcome,
    label: words.marks[outcome](moves),
    badge: (outcome === "win" ? "✓" : "✗") + (moves ?? ""),
  };
}

/**
 * @param {Findings} findings
 * @param {(number: number) => unknown} pick
 */
export function movesView({ position, numbers, solution }, pick) {
  const marks = new Map(solution.moves.map((move) => [move.number, markOf(move)]));
  const isHuge = numbers.length > LARGEST_GRID;
  const shown = isHuge
    ? [...marks.keys()].slice(0, MOVES_SHOWN_OF_A_HUGE_BOARD).sort((a, b) => a - b)
    : numbers;
  return h(
    "div",
    { class: "stack" },
    numberGrid(shown, {
      chain: given(position.crossed),
      mark: (number) => marks.get(number),
      pick,
    }),
    note(
      words.key(solution.winning_move_count, solution.legal_move_count),
      " ",
      isHuge ? words.onlyBest(shown.length) : words.chooseMove,
    ),
  );
}

/**
 * The best line, or else the longest chain.
 * @param {Findings} findings
 * @param {LongestChain} [longest]
 */
export function lineView({ position: { crossed }, numbers, solution }, longest) {
  const best = solution.line ?? (solution.best_move ? [solution.best_move] : []);
  const line = longest?.chain ?? best;
  const links = [...given(crossed), ...(longest ? given(line) : alternating(line, true))];
  return [
    chainList(links, longest ? words.longestChain : words.bestLine),
    note(longest ? chainNote(longest) : lineNote(solution)),
    numbers.length <= LARGEST_GRAPH
      ? divisibilityGraph(numbers, crossed, line)
      : note(words.graphUpTo(LARGEST_GRAPH)),
  ];
}

/** @param {Solution} solution */
function lineNote({ plies, plies_at_least = 0 }) {
  if (plies === 0) return words.gameOver;
  return plies
    ? words.lineLength(winnersMoves(plies))
    : words.lineAtLeast(winnersMoves(plies_at_least));
}

/** @param {LongestChain} longest */
const chainNote = ({ chain, proven, upper_bound }) =>
  proven ? words.chainProven(chain.length) : words.chainBounded(chain.length, upper_bound);
