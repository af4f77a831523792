// How the winner wins with no looking ahead: by answering each number with its partner.

import { h, svg } from "../ui/dom.js";
import { note, sentences } from "../ui/parts.js";
import { t } from "../words.js";
import { areLinked, columnsFor, given, numberGrid } from "./grid.js";

/** @import { Strategy } from "../api/types.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Mark } from "./grid.js" */

const words = t.pairs;

/**
 * @param {Findings} findings
 * @param {Strategy} strategy
 */
export function pairsView({ position, numbers, solution }, { first_move, pairs }) {
  const start = first_move
    ? numbers.filter((number) => areLinked(number, first_move))
    : solution.moves.map(({ number }) => number);
  const answers = answersNeeded(start, pairs);

  /** @type {Map<number, Mark>} */
  const marks = new Map();
  const list = [...answers].sort(([a], [b]) => a - b);
  for (const [move, answer] of list) {
    // On some boards the loser can get at either number of a pair.
    const side = answers.has(answer) ? "either" : "far";
    marks.set(move, {
      style: `paired ${side}`,
      label: words.answeredBy(answer),
      badge: String(answer),
    });
    if (side === "far")
      marks.set(answer, { style: "paired near", label: words.answers(move), badge: String(move) });
  }
  if (first_move)
    marks.set(first_move, { style: "legal best", label: words.firstMove, badge: "★" });

  const goesBothWays = list.some(([, answer]) => answers.has(answer));
  return [
    answers.size > 0
      ? sentences(
          first_move ? words.youAnswer(first_move) : words.theyAnswer,
          goesBothWays && words.eitherWay,
        )
      : sentences(words.noneNeeded),
    numberGrid(numbers, {
      chain: given(position.crossed),
      mark: (number) => marks.get(number),
      backdrop: ties(
        numbers,
        list.filter(([move, answer]) => !answers.has(answer) || move < answer),
      ),
    }),
    h(
      "ul",
      { class: "pairs", "aria-label": words.list },
      list.map(([move, answer]) => h("li", {}, `${move} → ${answer}`)),
    ),
    answers.size > 0 && note(words.runsOut(answers.size)),
  ];
}

/**
 * Only the pairs that play can reach, each by the number that the loser would take.
 * @param {number[]} start what the loser might cross out first
 * @param {Strategy["pairs"]} pairs
 */
function answersNeeded(start, pairs) {
  const partners = new Map(
    pairs.flatMap(({ a, b }) => [
      [a, b],
      [b, a],
    ]),
  );
  /** @type {Map<number, number>} */
  const answers = new Map();
  const reached = new Set(start);
  for (const move of reached) {
    const answer = partners.get(move);
    if (!answer) continue;
    answers.set(move, answer);
    for (const next of partners.keys()) {
      if (next !== answer && areLinked(next, answer)) reached.add(next);
    }
  }
  return answers;
}

/**
 * A curve between the cells of each pair, where the grid's columns are known.
 * @param {number[]} numbers
 * @param {[number, number][]} pairs
 */
function ties(numbers, pairs) {
  const columns = columnsFor(numbers);
  if (!columns) return undefined;
  const curves = pairs.map((pair) => {
    const [[x1, y1], [x2, y2]] = pair
      .map((number) => numbers.indexOf(number))
      .map((place) => [(place % columns) + 0.5, Math.floor(place / columns) + 0.5]);
    // Bent, so that one pair's curve does not run along another's.
    const bend = `${(x1 + x2) / 2 + (y2 - y1) / 6} ${(y1 + y2) / 2 + Math.abs(x2 - x1) / 4}`;
    return svg("path", { d: `M${x1} ${y1}Q${bend} ${x2} ${y2}` });
  });
  const viewBox = `0 0 ${columns} ${Math.ceil(numbers.length / columns)}`;
  const frame = { viewBox, preserveAspectRatio: "none" };
  return svg("svg", { class: "ties", "aria-hidden": true, ...frame }, curves);
}
