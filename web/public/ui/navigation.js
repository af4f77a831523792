// The page's addresses. All are in the fragment, which reaches neither a server nor its logs.

import { queryString } from "../api/http.js";
import { pathOf } from "../api/matches.js";
import { t } from "../words.js";
import { h } from "./dom.js";

/** @import { MatchRef } from "../api/matches.js" */
/** @import { Runner } from "./feedback.js" */
/** @typedef {Record<string, string | undefined>} Query */

/**
 * What a screen is given. When only the query of its address changes, it is shown again on the
 * same `root`, so that it keeps the focus.
 * @typedef {object} Screen
 * @property {HTMLElement} root
 * @property {string} id the first of `ids`
 * @property {string[]} ids those that the address has
 * @property {Query} query
 * @property {Runner} attempt runs what the visitor asks for, and goes to the address that it gives
 * @property {AbortSignal} signal aborts when the address changes
 * @property {(title: string, ...content: import("./dom.js").Child[]) => void} show does nothing once `signal` has aborted
 */

/**
 * @param {string} path
 * @param {Query} [query]
 */
export const link = (path, query = {}) => `#${path}${queryString(query)}`;

/** @param {MatchRef} match */
export const matchLink = (match) => `#${pathOf(match.kind)}/${match.id}`;

/**
 * To pass on.
 * @param {string} address
 */
export const fullLink = (address) => `${location.origin}/${address}`;

/** @type {(kind: string, query?: Query) => string} */
export const analysisLink = (kind, query) => link(`/analyse${pathOf(kind)}`, query);

/** @type {(kind: string, query: Query) => string} */
export const reviewLink = (kind, query) => link(`/review${pathOf(kind)}`, query);

/** A link in a message often takes in the punctuation that follows it, which is left out here. */
export function currentAddress() {
  const [path, search] = location.hash
    .slice(1)
    .replace(/[.,;:!?)\]]+$/, "")
    .split("?");
  return {
    path: path.replace(/(?:\W|%\w\w)+$/, ""),
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}

/**
 * Every change of a screen's state goes through its address, so that Back undoes it. Going to the
 * current address shows it anew.
 * @param {string} address
 */
export function go(address) {
  if (address === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

/**
 * For a screen that only leads on to another, so that Back does not land on it again.
 * @param {Screen} screen
 * @param {string} address
 */
export function redirect({ signal }, address) {
  if (!signal.aborted) location.replace(address);
}

/**
 * A heading, and a tab for each game.
 * @param {string} title
 * @param {string} current the kind of game on show
 * @param {(kind: string) => string} linkTo
 */
export function gameTabs(title, current, linkTo) {
  const tabs = Object.entries(t.games).map(([kind, name]) =>
    h("a", { href: linkTo(kind), "aria-current": kind === current && "page" }, name),
  );
  return h(
    "header",
    { class: "screen-header" },
    h("h1", {}, title),
    h("nav", { class: "tabs", "aria-label": t.common.game }, tabs),
  );
}
