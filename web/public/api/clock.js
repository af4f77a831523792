// The server's time, on a device whose own clock may be wrong.

/** The `Date` header has whole seconds, and the server renews it twice in each. */
const MOST_BEHIND_MS = 1500;

/** @type {number | undefined} */
let offsetMs;

export const serverTime = () => Date.now() + (offsetMs ?? 0);

/**
 * Each answer shows that the server's time is at least its `Date`. Keeping the best such bound makes
 * a countdown converge, where taking each as it comes would make it jump by up to a second.
 * @param {Response} response that has just arrived
 * @param {number} sentAt
 */
export function noteServerTime(response, sentAt) {
  const date = Date.parse(response.headers.get("Date") ?? "");
  if (!date) return;
  const [least, most] = [date - Date.now(), date + MOST_BEHIND_MS - sentAt];
  // Beyond `most`, the device's clock has been changed.
  if (offsetMs === undefined || offsetMs < least || offsetMs > most) offsetMs = least;
}
