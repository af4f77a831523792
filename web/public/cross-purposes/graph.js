// The divisibility graph of a small board, with a line of play drawn on it.

import { svg } from "../ui/dom.js";
import { t } from "../words.js";
import { areLinked } from "./grid.js";
import { layOut } from "./layout.js";

/** @import { Edge, Point } from "./layout.js" */

export const LARGEST_GRAPH = 40;
const RADIUS = 17;

/**
 * @param {number[]} numbers
 * @param {number[]} crossed
 * @param {number[]} line what follows `crossed`
 */
export function divisibilityGraph(numbers, crossed, line) {
  const width = Math.min(220 + 12 * numbers.length, 560);
  const frame = { width, height: width * 0.9, radius: RADIUS };
  /** @type {Edge[]} */
  const edges = [];
  numbers.forEach((a, i) =>
    numbers.slice(0, i).forEach((b, j) => areLinked(a, b) && edges.push([i, j])),
  );
  const points = layOut(numbers.length, edges, frame);

  const path = [...crossed.slice(-1), ...line].map((number) => points[numbers.indexOf(number)]);
  const spent = new Set(crossed.slice(0, -1));

  /** @param {Edge} edge */
  function link([a, b]) {
    const isSpent = spent.has(numbers[a]) || spent.has(numbers[b]);
    return svg("path", {
      class: isSpent ? "edge spent" : "edge",
      d: segment(points[a], points[b], 0),
    });
  }

  /** @type {(number: number, index: number) => SVGElement} */
  function vertex(number, index) {
    const step = line.indexOf(number) + 1;
    const state = step
      ? "on-line"
      : spent.has(number)
        ? "spent"
        : crossed.includes(number)
          ? "last"
          : "";
    return svg(
      "g",
      { class: `vertex ${state}`, transform: `translate(${points[index].x} ${points[index].y})` },
      svg("circle", { r: RADIUS }),
      svg("text", { "font-size": Math.min(16, 52 / String(number).length) }, number),
      step > 0 &&
        svg(
          "g",
          { class: "step", transform: "translate(14 -14)" },
          svg("circle", { r: 8 }),
          svg("text", {}, step),
        ),
    );
  }

  const label = t.analysis.graph(line.join(", "));
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${width} ${frame.height}`, role: "img", "aria-label": label },
    svg(
      "marker",
      { id: "arrow", viewBox: "0 0 6 6", refX: 4, refY: 3, orient: "auto" },
      svg("path", { d: "M0 0L6 3L0 6z" }),
    ),
    svg("g", {}, edges.map(link)),
    svg(
      "g",
      {},
      path.slice(1).map((to, index) =>
        svg("path", {
          class: "line",
          d: segment(path[index], to, RADIUS + 4),
          "marker-end": "url(#arrow)",
        }),
      ),
    ),
    svg("g", {}, numbers.map(vertex)),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} gap how far short of `to` it stops
 */
function segment(from, to, gap) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return `M${from.x} ${from.y}L${to.x - gap * Math.cos(angle)} ${to.y - gap * Math.sin(angle)}`;
}
