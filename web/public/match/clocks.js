// Counting down by the server's time.

import { serverTime } from "../api/clock.js";
import { h } from "../ui/dom.js";
import { clockFace, duration } from "../ui/formats.js";
import { every } from "../ui/live.js";
import { t } from "../words.js";
import { isMyTurn } from "./words.js";

/** @import { Summary } from "../api/types.js" */

const TICK_MS = 100;
const LOW_MS = 20_000;

/**
 * It stands at `mostMs` for as long as `until` is further off, as during a first move's free time.
 * @param {string | undefined} until
 * @param {number} [mostMs]
 */
export function countdown(until, mostMs = Infinity) {
  const face = h("span", {
    class: "clock",
    role: "timer",
    "data-until": until,
    "data-most": mostMs,
  });
  setFace(face);
  return face;
}

/** @param {HTMLElement} face */
function setFace(face) {
  const { until, most } = face.dataset;
  const left = Math.min(until ? Date.parse(until) - serverTime() : Infinity, Number(most));
  const text = face.matches(".clock") ? clockFace(left) : turnLeft(left, face.matches(".mine"));
  if (face.textContent !== text) face.textContent = text;
  face.classList.toggle("low", left < LOW_MS);
}

/** @type {(ms: number, isMine: boolean) => string} */
const turnLeft = (ms, isMine) =>
  (isMine ? t.match.youHaveLeft : t.match.theyHaveLeft)(
    duration(Math.max(Math.round(ms / 1000), 0)),
  );

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export function runClocks(root, signal) {
  every(TICK_MS, signal, () => {
    for (const face of root.querySelectorAll("[data-until]"))
      if (face instanceof HTMLElement) setFace(face);
  });
}

/**
 * @param {Summary} match
 * @param {number} seat
 */
export function clock({ players, turn, deadline, your_seat, status }, seat) {
  const { clock_ms } = players[seat];
  if (clock_ms === undefined) return undefined;
  const face = countdown(turn === seat ? deadline : undefined, clock_ms);
  face.toggleAttribute("data-my-clock", status === "active" && seat === your_seat);
  return face;
}

/**
 * For a match with no clock.
 * @param {Summary} match
 */
export function timeLeft(match) {
  const { deadline, options, players } = match;
  if (!deadline || options.clock_seconds || players.some(({ bot }) => bot)) return undefined;
  const face = h("small", {
    class: isMyTurn(match) && "mine",
    "data-until": deadline,
    "data-most": 1000 * options.turn_seconds,
  });
  setFace(face);
  return face;
}
