// One call to the API: JSON in and out, problems as errors, and another try when that can help.

import { noteServerTime } from "./clock.js";

/** @import { Problem } from "./types.js" */

const TRIES = 4;
const TIME_LIMIT_S = 20;
const LONGEST_RETRY_AFTER_S = 5;

/** Has an `answer` event each time the server answers, and `lost` when something that follows it gets none. */
export const server = new EventTarget();

/** The requests whose last try got no answer, and so may have taken effect. */
const unanswered = new Set();

/** A refusal by the server, or no answer from it. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 if no answer came
   * @param {Problem} problem
   * @param {number} [retryAfter] in seconds
   */
  constructor(status, problem, retryAfter = 0) {
    super(problem.detail);
    this.status = status;
    this.problem = problem;
    this.retryAfter = retryAfter;
    /** Whether an earlier try may have taken effect, and so be the cause of this refusal. */
    this.followsLoss = false;
  }

  get isTemporary() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is ApiError}
 */
export const hasCode = (error, code) => error instanceof ApiError && error.problem.code === code;

/** @type {(error: unknown, reason: string) => boolean} */
export const hasReason = (error, reason) =>
  error instanceof ApiError && error.problem.reason === reason;

/**
 * @typedef {object} Options
 * @property {object} [body]
 * @property {Record<string, string | number | boolean | undefined>} [query] empty values are left out
 * @property {string} [token]
 * @property {string} [key] the Idempotency-Key, which makes it safe to send a change twice
 * @property {AbortSignal} [signal]
 */

/**
 * Sends a request, and repeats it if the failure was temporary.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  for (let tried = 1; ; tried++) {
    try {
      return await requestOnce(method, path, options);
    } catch (error) {
      const mayPass = error instanceof ApiError && error.isTemporary;
      if (!mayPass || error.retryAfter > LONGEST_RETRY_AFTER_S || tried === TRIES) throw error;
      await pause(error.retryAfter || 0.2 * 2 ** tried);
    }
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<any>}
 */
export async function requestOnce(method, path, { body, query = {}, token, key, signal }) {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);

  // A connection can die without an error, as when a phone changes networks.
  const limit = AbortSignal.timeout(1000 * (TIME_LIMIT_S + Number(query.wait ?? 0)));
  const [name, sentAt] = [`${method} ${path}`, Date.now()];
  try {
    const response = await fetch(`/v1${path}${queryString(query)}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, limit]) : limit,
    });
    if (!response.ok) throw await refusal(response);
    noteServerTime(response, sentAt);
    const answer = response.status === 204 ? undefined : await response.json();
    unanswered.delete(name);
    server.dispatchEvent(new Event("answer"));
    return answer;
  } catch (error) {
    if (signal?.aborted) throw error;
    const failure = error instanceof ApiError ? error : new ApiError(0, {});
    if (failure.status === 0 || failure.status >= 500) unanswered.add(name);
    else if (!failure.isTemporary) failure.followsLoss = unanswered.delete(name);
    throw failure;
  }
}

/** @param {Response} response */
async function refusal(response) {
  // A proxy's error page is not JSON.
  const problem = await response.json().catch(() => ({}));
  return new ApiError(response.status, problem, Number(response.headers.get("Retry-After")) || 0);
}

/** @param {NonNullable<Options["query"]>} query */
export function queryString(query) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, String(value));
  return search.size > 0 ? `?${String(search).replaceAll("%2C", ",")}` : "";
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP does not have. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * @param {number} seconds
 * @param {AbortSignal} [signal] ends the pause early
 */
export function pause(seconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    signal?.addEventListener("abort", resolve);
  });
}

/**
 * Seconds to wait before another try. The random part keeps a classroom from coming back all at once.
 * @param {number} failures
 */
export const backOff = (failures) => Math.min(2 ** failures, 8) * (0.5 + Math.random() / 2);
