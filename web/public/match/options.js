// The choices that make a new match, and what they mean to the API.

import { device } from "../api/storage.js";
import { duration } from "../ui/formats.js";
import { choice, field, select } from "../ui/forms.js";
import { t } from "../words.js";

/** @type {Record<string, import("../api/types.js").Position>} */
export const BOARDS = {
  "1-20": { up_to: 20, opening: "even" },
  ...Object.fromEntries(Object.keys(t.boards.named).map((preset) => [preset, { preset }])),
};

/** @type {Record<keyof typeof t.nine.modes, object>} */
const MODES = {
  both: { seat: 1 },
  keeper: { seat: 1, clues: "keeper" },
  practice: { game_count: 1 },
};

export const CHAIN_SIZES = [10, 20, 30, 40, 50, 100];

/** Minutes on each clock, and the seconds that a move adds. */
const CLOCKS = [
  [3, 2],
  [5, 3],
  [10, 5],
  [20, 10],
];

export const boardChoice = () =>
  choice(
    t.setup.board,
    "choice",
    { "1-20": t.boards.upTo(20), ...t.boards.named },
    "juniper-green-40",
  );

/** @param {string} kind */
export const gameChoice = (kind) =>
  kind === "cross_purposes" ? boardChoice() : choice(t.setup.mode, "choice", t.nine.modes);

export const botChoice = (chosen = "medium") => choice(t.setup.bot, "bot", t.setup.levels, chosen);

/** @param {string} [chosen] */
export function clockChoice(chosen) {
  /** @type {[string, string][]} */
  const clocks = CLOCKS.map(([minutes, added]) => [
    `${minutes}+${added}`,
    t.terms.clock(duration(60 * minutes), added),
  ]);
  return field(t.setup.clock, select("clock", [["", t.setup.noClock], ...clocks], chosen));
}

export const prefersPrivate = () => Boolean(device.get("private"));

/** @param {boolean} isPreferred */
export const preferPrivate = (isPreferred) => device.set("private", isPreferred);

/** @param {Record<string, string | undefined>} values of the choices above */
export function optionsOf({ choice = "", clock }) {
  const [minutes, increment_seconds] = clock?.split("+").map(Number) ?? [];
  return {
    ...(BOARDS[choice] ?? Reflect.get(MODES, choice)),
    ...(minutes ? { clock_seconds: 60 * minutes, increment_seconds } : {}),
  };
}
