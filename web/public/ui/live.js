// Keeping a screen up to date for as long as it is shown.

import { myMatchChanges } from "../api/events.js";
import { follow } from "../api/follow.js";
import { showProblem } from "./feedback.js";

/** @param {import("../api/follow.js").Follower} follower */
export function followWhileShown(follower) {
  const { signal } = follower;
  let change = new AbortController();
  document.addEventListener("visibilitychange", () => change.abort(), { signal });
  const visibility = () => ({
    isHidden: document.hidden,
    changed: (change = new AbortController()).signal,
  });
  follow(follower, visibility).catch((error) => signal.aborted || showProblem(error));
}

/**
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {() => unknown} task
 */
export function every(ms, signal, task) {
  if (signal.aborted) return;
  const timer = setInterval(() => document.hidden || task(), ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Draws now, and again now and then, and when one of the visitor's matches changes. A later drawing
 * that fails leaves the screen as it is.
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} draw
 */
export async function keepFresh(seconds, signal, draw) {
  let [isDrawing, isStale] = [true, false];
  async function refresh() {
    isStale = true;
    if (isDrawing) return;
    isDrawing = true;
    while (isStale && !signal.aborted) {
      isStale = false;
      await draw().catch(() => {});
    }
    isDrawing = false;
  }
  myMatchChanges.addEventListener("match", refresh, { signal });
  await draw();
  isDrawing = false;
  if (isStale) refresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  every(1000 * seconds, signal, refresh);
}
