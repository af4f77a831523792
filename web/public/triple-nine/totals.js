// The totals from 100 to 999 as nine hundred-squares, in which a total shrinks away when ruled out.

import { h, svg } from "../ui/dom.js";
import { t } from "../words.js";

const HUNDREDS = [100, 200, 300, 400, 500, 600, 700, 800, 900];
const MOST_LISTED = 60;

/** @param {number[]} totals those still possible */
export function totalsGrid(totals) {
  const possible = new Set(totals);
  return h(
    "div",
    { class: "stack" },
    totals.length <= MOST_LISTED &&
      h(
        "ul",
        { class: "total-list", "aria-label": t.clues.possibleTotals(totals.length) },
        totals.map((total) => h("li", {}, total)),
      ),
    h(
      "div",
      { class: "hundreds" },
      HUNDREDS.map((start) => hundredSquare(start, possible)),
    ),
  );
}

/**
 * @param {number} start
 * @param {Set<number>} possible
 */
function hundredSquare(start, possible) {
  const totals = Array.from({ length: 100 }, (_, offset) => start + offset);
  const left = totals.filter((total) => possible.has(total)).length;
  const label = t.clues.hundred(start, start + 99, left);

  /** @type {(total: number, offset: number) => SVGElement} */
  const square = (total, offset) =>
    svg(
      "g",
      {
        class: possible.has(total) ? "total possible" : "total",
        transform: `translate(${(offset % 10) * 20 + 10} ${Math.floor(offset / 10) * 20 + 10})`,
      },
      svg("rect", { x: -9, y: -9, width: 18, height: 18, rx: 3 }),
      svg("text", {}, String(total).slice(1)),
    );

  return h(
    "figure",
    {},
    h("figcaption", { "aria-hidden": true }, h("strong", {}, `${start}…`), t.clues.left(left)),
    svg("svg", { viewBox: "0 0 200 200", role: "img", "aria-label": label }, totals.map(square)),
  );
}
