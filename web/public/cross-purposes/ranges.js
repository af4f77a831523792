// Spelling out a board that is written with ranges and dots.

import { t } from "../words.js";
import { wholeNumber } from "./readings.js";

/** @import { Position } from "../api/types.js" */

/** The API's limits for a board that is sent as a list, and for one that counts from 1. */
const LONGEST_LIST = 10_000;
const LARGEST_UP_TO = 1_000_000;

/** Dots that go on by adding, and dots that go on by multiplying. */
export const [BY_STEP, BY_FACTOR] = ["…", "×"];

/**
 * @param {string[]} words
 * @returns {Position}
 */
export function boardOf(words) {
  if (words.length === 0) throw new Error(t.notation.empty);
  const [, largest] = /^1(?:-|(?: 2(?: 3)?)? … )(\d+)$/.exec(words.join(" ")) ?? [];
  if (largest) return countingTo(wholeNumber(largest));

  /** @type {number[]} */
  const numbers = [];
  let runStart = 0;
  for (let place = 0; place < words.length; place++) {
    const word = words[place];
    const isDots = word === BY_STEP || word === BY_FACTOR;
    if (isDots) numbers.push(...continued(numbers.slice(runStart), word, words[++place]));
    else if (word.includes("-")) numbers.push(...range(word, words.length === 1));
    else numbers.push(wholeNumber(word));
    if (!/^\d+$/.test(word)) runStart = numbers.length - 1;
    if (numbers.length > LONGEST_LIST) throw tooLong();
  }
  return { numbers: [...new Set(numbers)].sort((a, b) => a - b) };
}

/** @param {number} up_to */
function countingTo(up_to) {
  if (up_to > LARGEST_UP_TO) throw new Error(t.notation.tooLarge(LARGEST_UP_TO));
  return { up_to };
}

/**
 * @param {string} word
 * @param {boolean} isAlone "7-7" is how to ask for a board of one number
 */
function range(word, isAlone) {
  if (!/^\d+-\d+$/.test(word)) throw new Error(t.notation.notARange(word));
  const [from, to] = word.split("-").map(wholeNumber);
  if (from > to) throw new Error(t.notation.backwards(word, `${to}-${from}`));
  if (from === to && !isAlone) throw new Error(t.notation.emptyRange(word));
  return [from, ...stepsFrom(from, to, (number) => number + 1)];
}

/**
 * What the dots in "2, 4, 6, …, 20" stand for, and the end.
 * @param {number[]} start the numbers written out before the dots, which must all keep one step
 * @param {string} dots
 * @param {string | undefined} endWord
 */
function continued(start, dots, endWord) {
  if (start.length === 0 || !endWord) throw new Error(t.notation.loneDots);
  const end = wholeNumber(endWord);
  const last = start[start.length - 1];
  const before = start.at(-2) ?? last - 1;
  /** @param {number} number */
  const next = (number) => (dots === BY_STEP ? number + last - before : (number * last) / before);
  const fits = start.slice(1).every((term, place) => next(start[place]) === term);
  const isWhole = dots === BY_STEP || (start.length > 1 && last % before === 0);
  const steps = fits && isWhole && last > before ? stepsFrom(last, end, next) : [];
  if (steps.at(-1) === end) return steps;
  throw new Error(t.notation.noStep(start.join(", "), end));
}

/**
 * @param {number} from is left out
 * @param {number} to
 * @param {(number: number) => number} next
 */
function stepsFrom(from, to, next) {
  const steps = [];
  for (let number = next(from); number <= to; number = next(number)) {
    if (steps.push(number) > LONGEST_LIST) throw tooLong();
  }
  return steps;
}

const tooLong = () => new Error(t.notation.tooLong(LONGEST_LIST));
