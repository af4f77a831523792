// Wording that several screens share.

/** @type {Record<string, string>} */
export const GAME_NAMES = { cross_purposes: "Cross Purposes", triple_nine: "Triple Nine" };

export const WHO_SEES_A_GUEST =
  "Only those whom you play or invite see your name. It becomes public if you set a password.";

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${figure(count)} ${noun}${count === 1 ? "" : noun.endsWith("ch") ? "es" : "s"}`;

/**
 * @param {(string | number)[]} items
 * @param {"conjunction" | "disjunction"} [type] joined by "and", or by "or"
 */
export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(items.map(String));

/** @param {number} plies of a win, in which both players' moves count */
export const ownMoves = (plies) => counted((plies + 1) / 2, "move");

/**
 * A player's own words are always in quotes, so that they cannot pass for the page's.
 * @param {string} text
 */
export function quoted(text) {
  const inner = text.replace(/["“”„‟«»]/g, "'");
  // Isolated, lest a right-to-left name reorder the sentence around it.
  return /[^ -~]/.test(inner) ? `“\u2068${inner}\u2069”` : `“${inner}”`;
}

/** @param {{ display_name?: string, username?: string }} person */
export const personName = (person) => quoted(person.display_name ?? person.username ?? "");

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
  const shown = parts.slice(largest, largest + 2).filter(({ count }) => count > 0);
  return shown.map(({ count, unit }) => counted(count, unit)).join(" ") || "0 seconds";
}

/** Today on the visitor's own calendar, such as 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} date such as 2027-01-31
 * @param {"full" | "medium"} [dateStyle]
 */
export const dateInWords = (date, dateStyle = "medium") =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle, timeZone: "UTC" });
