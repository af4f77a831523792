// Past matches, what they add up to, and games that were played elsewhere.

import { request } from "./http.js";
import { pathOf } from "./matches.js";
import { asAnyone, asVisitor, change } from "./session.js";

/** @import { Options } from "./http.js" */
/** @import { CrossPurposesExplorer, Leaderboard, List, Period, Position, Summary, TripleNineExplorer } from "./types.js" */

/**
 * @param {Options["query"]} filters
 * @returns {Promise<List<Summary>>}
 */
export const findMatches = (filters) => asVisitor("GET", "/matches", { query: filters });

/** @type {typeof findMatches} */
export const myMatches = (filters) => findMatches({ player: "me", ...filters });

/**
 * @param {string} kind
 * @param {string} interval
 * @returns {Promise<List<Period>>}
 */
export const myProgress = (kind, interval) =>
  asVisitor("GET", "/players/me/progress", { query: { kind, interval } });

/**
 * @param {string} kind
 * @param {Options["query"]} query
 * @returns {Promise<Leaderboard>}
 */
export const getLeaderboard = (kind, query) =>
  asAnyone("GET", `${pathOf(kind)}/leaderboard`, { query });

/**
 * @param {Position} position whose crossed numbers are taken for a game's first moves
 * @returns {Promise<CrossPurposesExplorer>}
 */
export const exploreCrossPurposes = ({ numbers, up_to, opening, crossed }) =>
  request("GET", "/cross-purposes/explorer", {
    query: { numbers: numbers?.join(), up_to, opening, line: crossed?.join() },
  });

/** @type {(board_id: string) => Promise<CrossPurposesExplorer>} */
export const myCrossings = (board_id) =>
  asVisitor("GET", "/cross-purposes/explorer", { query: { board_id, player: "me" } });

/** @returns {Promise<TripleNineExplorer>} */
export const myAddends = () =>
  asVisitor("GET", "/triple-nine/explorer", { query: { player: "me" } });

/** @returns {Promise<TripleNineExplorer>} */
export const exploreTripleNine = () => request("GET", "/triple-nine/explorer");

/**
 * @param {string} kind
 * @param {object} body
 */
export const reviewGame = (kind, body) => request("POST", `${pathOf(kind)}/review`, { body });

/**
 * @param {string} kind
 * @param {object} body
 * @returns {Promise<Summary>}
 */
export const importGame = (kind, body) => change(`${pathOf(kind)}/imports`, body);
