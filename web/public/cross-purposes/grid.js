// The board as a grid of numbers, and a chain as a row of them.

import { h } from "../ui/dom.js";
import { t } from "../words.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {{ number: number, side: "near" | "far" | "given" }} Link a crossed number, and whose it is
 * @typedef {{ style: string, label: string, badge?: string }} Mark what is said of a legal move
 */

/** @type {Record<number, string>} */
const SHAPES = { 4: "fours", 8: "eights", 10: "tens" };

/**
 * Tab visits the marked numbers, and the arrow keys all of them.
 * @param {number[]} numbers
 * @param {object} options
 * @param {Link[]} options.chain
 * @param {(number: number) => Mark | undefined} [options.mark]
 * @param {(number: number) => unknown} [options.pick] without it, the grid is only a picture
 * @param {Child} [options.backdrop] is drawn behind the numbers
 */
export function numberGrid(numbers, { chain, mark, pick, backdrop }) {
  const places = new Map(chain.map(({ number }, index) => [number, index]));

  /** @param {number} number */
  function cell(number) {
    const place = places.get(number);
    const shown = place === undefined ? mark?.(number) : crossedMark(chain, place);
    const style = `cell ${shown?.style ?? ""}`;
    const content = [number, shown?.badge && h("small", { "data-badge": shown.badge })];
    if (!pick) return h("span", { class: style }, content);
    return h(
      "button",
      {
        class: style,
        "aria-label": shown && `${number}, ${shown.label}`,
        tabindex: shown && place === undefined ? 0 : -1,
        onclick: () => pick(number),
      },
      content,
    );
  }

  return h(
    "div",
    {
      class: `grid ${SHAPES[columnsFor(numbers) ?? 0] ?? (isLong(numbers) ? "long-numbers" : "")}`,
      role: "group",
      "aria-label": t.setup.board,
      onkeydown: moveFocus,
    },
    backdrop,
    numbers.map(cell),
  );
}

/** @type {Mark} */
export const LEGAL = { style: "legal", label: t.cross.marks.legal };

/** @type {Mark} */
export const BEST = { style: "legal best", label: t.cross.marks.best, badge: "★" };

/**
 * @param {Link[]} chain
 * @param {number} place
 * @returns {Mark}
 */
function crossedMark(chain, place) {
  const isLast = place === chain.length - 1;
  return {
    style: `crossed ${chain[place].side} ${isLast ? "last" : ""}`,
    label: isLast ? t.cross.marks.last : t.cross.marks.crossed,
    badge: String(place + 1),
  };
}

/** @param {number[]} numbers ascending */
const isLong = (numbers) => numbers[numbers.length - 1] > 9999;

/**
 * Nothing if the grid takes as many columns as fit.
 * @param {number[]} numbers ascending
 */
export function columnsFor(numbers) {
  if (numbers[numbers.length - 1] > 100) return undefined;
  if (numbers.length <= 16) return 4;
  return numbers.length <= 40 ? 8 : 10;
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveFocus(event) {
  const cells = [...event.currentTarget.querySelectorAll("button")];
  const from = cells.findIndex((cell) => cell === event.target);
  const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
  const to = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: from - columns,
    ArrowDown: from + columns,
    Home: 0,
    End: cells.length - 1,
  }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  cells[to]?.focus();
}

/**
 * @param {Link[]} chain
 * @param {string} label
 */
export function chainList(chain, label) {
  return h(
    "ol",
    { class: "chain", "aria-label": label },
    chain.map(({ number, side }) => h("li", {}, h("span", { class: side }, number))),
  );
}

/**
 * @param {number[]} numbers crossed out by each side in turn
 * @param {boolean} nearStarts
 * @returns {Link[]}
 */
export function alternating(numbers, nearStarts) {
  return numbers.map((number, index) => ({
    number,
    side: (index % 2 === 0) === nearStarts ? "near" : "far",
  }));
}

/**
 * @param {number[]} numbers all crossed out by one player
 * @returns {Link[]}
 */
export function alone(numbers) {
  return numbers.map((number) => ({ number, side: "near" }));
}

/**
 * @param {number[]} [numbers] crossed out by neither side
 * @returns {Link[]}
 */
export function given(numbers = []) {
  return numbers.map((number) => ({ number, side: "given" }));
}

/** @type {(a: number, b: number) => boolean} */
export const areLinked = (a, b) => a % b === 0 || b % a === 0;
