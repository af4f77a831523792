// Boards and chains of numbers as people write them.

import { listed } from "../ui/formats.js";
import { t } from "../words.js";
import { areLinked } from "./grid.js";
import { boardOf, BY_FACTOR, BY_STEP } from "./ranges.js";
import { meanings, readingsOf, tidied, wholeNumber, wordsFor } from "./readings.js";
import { describeBoard, writeBoard } from "./writing.js";

/** @import { Position } from "../api/types.js" */

/** The end of "2, 4..20" or "2, 4, 6 to 20", which may be a range or may go on by the same step. */
const RANGE_AFTER_RUN = /(?<=\d[,; ]+\d+)\.\.(?=\d)|(?<=\d[,; ]+\d+[,; ]+\d+)-(?=\d)/g;

/** Text that could mean more than one thing. Each choice is written so that it cannot. */
export class Ambiguous extends Error {
  /**
   * @param {"board" | "crossed"} field
   * @param {{ meaning: string, text: string }[]} choices
   */
  constructor(field, choices) {
    super(field === "board" ? t.notation.whichBoard : t.notation.whichNumbers);
    this.field = field;
    this.choices = choices;
  }
}

/**
 * Reads "2, 3 and 5", "[2 3 5]", "1-100", "1 to 1,000", "1 à 1 000", "2, 4, 6, ..., 20" and any mix of them.
 * @param {string} written
 * @returns {Position}
 */
export function readBoard(written) {
  const text = tidied(written)
    .replace(wordsFor("from"), "")
    .replace(wordsFor("to"), "-")
    .replace(/\s*-\s*/g, "-")
    .trim()
    // "Up to 40" counts from 1, but "-3" is no board.
    .replace(/^-/, (dash) => (tidied(written).startsWith(dash) ? dash : "1-"))
    .replace(/,?\s*(?:\.{3,}|…|(?<!\d)\.\.|\.\.(?!\d))\s*,?/g, ` ${BY_STEP} `);
  // A lone number is more often a board's size than a board.
  const isLone = /^[1-9]\d*$/.test(text) && text !== "1";
  const texts = (isLone ? [`1-${text}`, text] : readingsOf(text))
    .flatMap((each) => [each, each.replace(RANGE_AFTER_RUN, ` ${BY_STEP} `)])
    .flatMap((each) => [each, each.replaceAll(BY_STEP, BY_FACTOR)])
    .map((each) => each.replaceAll("..", "-"));
  const choices = new Map(meanings(texts, boardOf).map((board) => [writeBoard(board), board]));
  if (choices.size === 1) return [...choices.values()][0];
  throw new Ambiguous(
    "board",
    [...choices].map(([text, board]) => ({ text, meaning: describeBoard(board) })),
  );
}

/**
 * Reads "11, 33", "20-10-5", "11 → 33" and "1. 11 2. 33". In a chain, a dash is never a range.
 * @param {string} written
 * @param {Position} board
 */
export function readChain(written, { numbers, up_to = 0 }) {
  const text = tidied(written)
    .replace(/[->→⇒⟶➝➔=/]+/g, ";")
    .replace(wordsFor("then"), ";");
  const chains = meanings(readingsOf(text), (words) => words.map(wholeNumber));
  /** @type {(number: number, place: number, chain: number[]) => boolean} */
  const isLegal = (number, place, chain) =>
    (numbers?.includes(number) ?? number <= up_to) &&
    areLinked(number, chain[place - 1] ?? 1) &&
    chain.indexOf(number) === place;
  const legal = chains.filter((chain) => chain.every(isLegal));
  if (legal.length < 2) return legal[0] ?? chains[0];
  throw new Ambiguous(
    "crossed",
    legal.map((chain) => ({ text: chain.join(", "), meaning: listed(chain) })),
  );
}

/**
 * @param {Record<string, string | undefined>} query
 * @returns {Position & { crossed: number[] }}
 */
export function readPosition({ board = "", preset, opening = "any", crossed = "" }) {
  const read = preset ? { preset } : readBoard(board);
  return { ...read, opening, crossed: readChain(crossed, read) };
}
