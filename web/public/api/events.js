// The stream of the visitor's matches. `EventSource` cannot send a token, so this reads it itself.

import { noteServerTime } from "./clock.js";
import { backOff, pause, server } from "./http.js";

/** The server writes something at least every five seconds. */
const LONGEST_SILENCE_MS = 15_000;

/** Has a `match` event, with the summary as its `detail`, for each change. */
export const myMatchChanges = new EventTarget();

/**
 * Reconnects until the token is refused.
 * @param {string} token
 * @param {AbortSignal} signal
 */
export async function listen(token, signal) {
  for (let failures = 0; !signal.aborted; failures++) {
    const silence = new AbortController();
    let timer = setTimeout(() => silence.abort(), LONGEST_SILENCE_MS);
    try {
      const sentAt = Date.now();
      const response = await fetch("/v1/me/events", {
        headers: { Authorization: `Bearer ${token}` },
        signal: AbortSignal.any([signal, silence.signal]),
      });
      if (response.status === 401) return;
      if (response.ok && response.body) {
        failures = 0;
        noteServerTime(response, sentAt);
        server.dispatchEvent(new Event("answer"));
        for await (const line of linesOf(response.body)) {
          clearTimeout(timer);
          timer = setTimeout(() => silence.abort(), LONGEST_SILENCE_MS);
          if (!line.startsWith("data: ")) continue;
          myMatchChanges.dispatchEvent(
            new CustomEvent("match", { detail: JSON.parse(line.slice(6)) }),
          );
        }
      }
    } catch {
      // Leaving the page breaks a stream too, so one failure is no news.
      if (failures > 0 && !signal.aborted) server.dispatchEvent(new Event("lost"));
    } finally {
      clearTimeout(timer);
    }
    await pause(backOff(failures), signal);
  }
}

/** @param {NonNullable<Response["body"]>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
