// Telling the visitor what happened: errors on screen, and news for screen readers.

import { ApiError, hasCode, hasReason, server } from "../api/http.js";
import { t } from "../words.js";
import { h } from "./dom.js";
import { go, link } from "./navigation.js";
import { sentenceFor } from "./problems.js";

const ANNOUNCEMENTS_KEPT = 4;

/** @type {unknown} */
let shownError;

/** The visitor thought better of what they had asked for, which is no problem to show. */
export class Cancelled extends Error {}

/** @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcements");
  if (!region) return;
  // Appending, so that news which comes in quick succession is all read out.
  region.append(h("p", {}, text));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}

/** @param {unknown} error */
const isOutage = (error) => error instanceof ApiError && error.isTemporary && error.status !== 429;

/** @param {unknown} error */
export function explain(error) {
  const href = link("/account", { then: location.hash });
  const offer = hasReason(error, "account_banned")
    ? t.problems.whatBanMeans
    : t.problems.signInAgain;
  const wayOn = [" ", h("a", { href }, offer)];
  const props = { "data-outage": isOutage(error) };
  return h("p", props, sentenceFor(error), hasCode(error, "unauthenticated") && wayOn);
}

/** @param {unknown} error */
export function showProblem(error) {
  shownError = error;
  const dismiss = h("button", { onclick: clearProblem, "aria-label": t.common.dismiss }, "×");
  document.getElementById("problem")?.replaceChildren(explain(error), dismiss);
  if (error instanceof ApiError && error.retryAfter > 0) {
    setTimeout(() => shownError === error && clearProblem(), 1000 * Math.max(error.retryAfter, 5));
  }
}

export function clearProblem() {
  shownError = undefined;
  document.getElementById("problem")?.replaceChildren();
}

/** A problem goes when the visitor starts to mend it, or the connection that it was about is back. */
export function clearProblemsWhenOver() {
  const clearOutage = () => isOutage(shownError) && clearProblem();
  server.addEventListener("answer", clearOutage);
  addEventListener("online", clearOutage);
  addEventListener("input", clearProblem);
}

/** @typedef {(action: () => Promise<string | void>) => Promise<void>} Runner */

/**
 * Makes a function that runs what the visitor asks for and shows its error, if any. It ignores
 * a request while another is running, or the screen is about to change.
 * @param {Element} root is marked as busy meanwhile, which shows a sign of waiting
 * @param {AbortSignal} signal an address that the action answers with is not gone to once this aborts
 * @returns {Runner}
 */
export function oneAtATime(root, signal) {
  return async (action) => {
    if (root.matches(".busy, .loading-screen")) return;
    root.classList.add("busy");
    clearProblem();
    try {
      const address = await action();
      if (address && !signal.aborted) go(address);
    } catch (error) {
      if (root.isConnected && !(error instanceof Cancelled)) showProblem(error);
    } finally {
      root.classList.remove("busy");
    }
  };
}

/**
 * Makes a change, tells a screen reader that it is saved, and goes to `next`.
 * @type {(attempt: Runner, change: () => Promise<unknown>, next: string) => Promise<void>}
 */
export const saveAndGo = (attempt, change, next) =>
  attempt(async () => {
    await change();
    announce(t.common.saved);
    return next;
  });
