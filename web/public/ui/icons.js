// Small line drawings, always beside words that say the same.

import { svg } from "./dom.js";

const PATHS = {
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  play: "M4 4h16v16H4zM12 4v16M4 12h16M14 18l4-4",
  practise: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  compete: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 14v6M8 20h8",
  teach: "M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 9h6M7 12h3",
  me: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21q1-7 8-7t8 7",
  puzzle: "M8 9a4 4 0 1 1 6 3.5q-2 1-2 3M12 20v.1",
  steps: "M3 20h6v-6h6V8h6V3",
  chain: "M10 14l4-4M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  calculator: "M5 2h14v20H5zM8 6h8v3H8zM9 14v.1M15 14v.1M9 18v.1M15 18v.1",
  done: "M4 13l5 6L20 5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
