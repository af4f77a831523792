// Numbers, times and names, as the visitor's language writes them.

import { t } from "../words.js";
import { grammarOf } from "./grammar.js";

/** @import { Profile } from "../api/types.js" */

export const { n: figure, and: listed } = grammarOf(t.locale);

/** @param {number} number */
export const signed = (number) => number.toLocaleString(t.locale, { signDisplay: "always" });

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(t.locale, { style: "percent" });

/**
 * A player's own words are always in quotes, so that they cannot pass for the page's.
 * @param {string} text
 */
export function quoted(text) {
  const inner = text.replace(/["“”„‟«»]/g, "'");
  // Isolated, lest a right-to-left name reorder the sentence around it.
  return t.common.quote(/[^ -~À-ſ]/.test(inner) ? `\u2068${inner}\u2069` : inner);
}

/** @param {Partial<Profile>} person */
export const personName = (person) => quoted(person.display_name ?? person.username ?? "");

/**
 * Anyone can take any display name, so only this tells two players apart. A pupil's is made up.
 * @param {Partial<Profile>} person
 */
export const usernameBeside = ({ display_name, username = "" }) =>
  display_name && !username.startsWith("pupil-") ? username : undefined;

/** @param {Partial<Profile>} person */
export function fullName(person) {
  const username = usernameBeside(person);
  return username ? `${personName(person)} (${username})` : personName(person);
}

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * In the two largest units, rounded down: "6 days 23 hours".
 * @param {number} seconds
 */
export function duration(seconds) {
  const parts = UNITS.map(([unit, size], index) => ({
    unit,
    count: Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size),
  }));
  const largest = parts.findIndex(({ count }) => count > 0);
  const shown =
    largest < 0
      ? parts.slice(-1)
      : parts.slice(largest, largest + 2).filter(({ count }) => count > 0);
  const words = shown.map(({ count, unit }) =>
    count.toLocaleString(t.locale, { style: "unit", unit, unitDisplay: "long" }),
  );
  return new Intl.ListFormat(t.locale, { type: "unit", style: "narrow" }).format(words);
}

/**
 * As a clock shows it, rounded up: "4:07".
 * @param {number} ms
 */
export function clockFace(ms) {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Today on the visitor's own calendar, such as 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} date such as 2027-01-31, which is the same day everywhere
 * @param {"full" | "medium"} [dateStyle]
 */
export const dateInWords = (date, dateStyle = "medium") =>
  new Date(date).toLocaleDateString(t.locale, { dateStyle, timeZone: "UTC" });

/**
 * The day of a moment, on the visitor's own calendar.
 * @param {string} time
 * @param {"full" | "medium"} [dateStyle]
 */
export const dayOf = (time, dateStyle = "medium") =>
  new Date(time).toLocaleDateString(t.locale, { dateStyle });

/** @param {string} time */
export const moment = (time) =>
  new Date(time).toLocaleString(t.locale, { dateStyle: "medium", timeStyle: "short" });
