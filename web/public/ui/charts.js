// Figures as pictures.

import { t } from "../words.js";
import { h, svg } from "./dom.js";

/**
 * One bar, of parts laid end to end.
 * @param {[length: number, style: string][]} parts
 * @param {number} longest the length that fills the width
 */
export function bar(parts, longest) {
  let end = 0;
  const pieces = parts.map(([width, style]) =>
    svg("rect", { class: style, x: (end += width) - width, width, height: 1 }),
  );
  const frame = { viewBox: `0 0 ${longest} 1`, preserveAspectRatio: "none" };
  return svg("svg", { class: "bar", "aria-hidden": true, ...frame }, pieces);
}

const PLOT = { left: 44, right: 290, top: 12, bottom: 92 };

/**
 * A value after each of a run of matches. They are evenly spaced, so that sixty in a day read as well
 * as two a day for a month.
 * @param {string} title
 * @param {{ label: string, value: number }[]} points oldest first, and at least one
 * @param {(value: number) => string} write
 */
export function lineChart(title, points, write) {
  const [first, last] = [points[0], points[points.length - 1]];
  const caption = h("figcaption", {}, title, h("strong", {}, write(last.value)));
  if (first === last) return h("figure", { class: "chart" }, caption);
  const values = points.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const toX = scale(0, points.length - 1, PLOT.left, PLOT.right);
  const toY = scale(least, most, PLOT.bottom, PLOT.top);

  /** @param {number} value */
  const level = (value) => [
    svg("path", { class: "rule", d: `M${PLOT.left} ${toY(value)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 8, y: toY(value), "text-anchor": "end" }, write(value)),
  ];
  const label = t.history.trend(title, write(first.value), write(last.value));
  return h(
    "figure",
    { class: "chart" },
    caption,
    svg(
      "svg",
      { viewBox: "0 0 300 120", role: "img", "aria-label": label },
      [...new Set([least, most])].flatMap(level),
      svg("text", { x: PLOT.left, y: 110 }, first.label),
      svg("text", { x: PLOT.right, y: 110, "text-anchor": "end" }, last.label),
      svg("polyline", {
        points: values.map((value, place) => `${toX(place)},${toY(value)}`).join(" "),
      }),
      svg("circle", { cx: PLOT.right, cy: toY(last.value), r: 3 }),
    ),
  );
}

/** @type {(least: number, most: number, from: number, to: number) => (value: number) => number} */
const scale = (least, most, from, to) => (value) =>
  from + (to - from) * (most === least ? 0.5 : (value - least) / (most - least));
