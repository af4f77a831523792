// Keeping up with a match or a tournament. Each answer is the whole view, so nothing is missed between two.

import { ApiError, backOff, pause, requestOnce, server } from "./http.js";
import { currentToken } from "./session.js";

/** Short enough for the proxies that cut a quiet connection after 30 seconds. */
const WAIT_S = 25;
const REST_WHILE_HIDDEN_S = 20;

/**
 * @typedef {object} Follower
 * @property {() => { path: string, version: number } | false} target what is awaited, if anything
 * @property {(view: any) => unknown} onView
 * @property {AbortSignal} signal ends the following
 */

/**
 * Only what is on show gets a long poll, since a browser opens just six connections to a host.
 * @param {Follower} follower
 * @param {() => { isHidden: boolean, changed: AbortSignal }} visibility
 */
export async function follow({ target, onView, signal }, visibility) {
  let failures = 0;
  for (let awaited = target(); awaited && !signal.aborted; awaited = target()) {
    const { isHidden, changed } = visibility();
    const stop = AbortSignal.any([signal, changed]);
    // After a failure, ask for an answer at once, to learn that the connection is back.
    const query = isHidden || failures ? {} : { after_version: awaited.version, wait: WAIT_S };
    try {
      await onView(
        await requestOnce("GET", awaited.path, { query, token: currentToken(), signal: stop }),
      );
      failures = 0;
      if (isHidden) await pause(REST_WHILE_HIDDEN_S, stop);
    } catch (error) {
      if (stop.aborted) continue;
      if (!(error instanceof ApiError && (error.isTemporary || error.status >= 500))) throw error;
      server.dispatchEvent(new Event("lost"));
      await pause(error.retryAfter || backOff(failures), stop);
      failures++;
    }
  }
}
