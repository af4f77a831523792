// Starting and playing matches of either game.

import { asVisitor, change, remove } from "./session.js";

/** @import { Hint, Summary } from "./types.js" */
/** @typedef {Pick<Summary, "kind" | "id">} MatchRef */

/** @param {string} kind `triple_nine` is at `/triple-nine` */
export const pathOf = (kind) => `/${kind.replaceAll("_", "-")}`;

/** @param {MatchRef} match */
export const matchPath = (match) => `${pathOf(match.kind)}/matches/${match.id}`;

/**
 * @param {string} kind
 * @param {object} options
 * @returns {Promise<Summary>}
 */
export const createMatch = (kind, options) => change(`${pathOf(kind)}/matches`, options);

/** @type {typeof createMatch} */
export const quickMatch = (kind, options) => change(`${pathOf(kind)}/quick-match`, options);

/**
 * @param {string} code
 * @returns {Promise<Summary>}
 */
export const readInvite = (code) => asVisitor("GET", `/invites/${code}`);

/** @type {typeof readInvite} */
export const acceptInvite = (code) => change(`/invites/${code}/accept`);

/**
 * @param {string} id
 * @returns {Promise<Summary>}
 */
export const getSummary = (id) => asVisitor("GET", `/matches/${id}`);

/** @param {MatchRef} match */
export const getMatch = (match) => asVisitor("GET", matchPath(match));

/** @param {MatchRef} match */
export const getReview = (match) => asVisitor("GET", `${matchPath(match)}/review`);

/**
 * The version keeps a move from landing on a position that the player has not seen.
 * @template {Summary} Match
 * @param {Match} match
 * @param {"moves" | "secret" | "additions" | "clues"} route
 * @param {object} move
 * @returns {Promise<Match>}
 */
export const sendMove = (match, route, move) =>
  change(`${matchPath(match)}/${route}`, { ...move, expected_version: match.version });

/**
 * @param {Summary} match
 * @param {"nudge" | "move"} level
 * @returns {Promise<Hint>}
 */
export const askForHint = (match, level) =>
  change(`${matchPath(match)}/hints`, { level }, match.version);

/**
 * @param {Summary} match
 * @param {"join" | "decline" | "cancel" | "abort" | "resign" | "rematch"} action
 * @returns {Promise<Summary>}
 */
export const actOn = (match, action) =>
  change(`/matches/${match.id}/${action}`, undefined, match.version);

/** @param {MatchRef} imported */
export const removeImport = ({ id }) => remove(`/matches/${id}`);
