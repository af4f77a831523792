// Tournaments of either game.

import { pathOf } from "./matches.js";
import { allOf, asAnyone, asPlayer, asVisitor, change } from "./session.js";

/** @import { Round, Standing, Tournament } from "./classroom-types.js" */

/** @returns {Promise<Tournament[]>} the newest that are listed, or the visitor's */
export const listTournaments = async () =>
  (await asAnyone("GET", "/tournaments", { query: { limit: 200 } })).items;

/** @type {(id: string) => Promise<Tournament>} */
export const getTournament = (id) => asVisitor("GET", `/tournaments/${id}`);

/** @type {(kind: string, body: object) => Promise<Tournament>} */
export const createTournament = (kind, body) => change(`${pathOf(kind)}/tournaments`, body);

/** @type {(id: string, player: string, isIn: boolean) => Promise<void>} */
export const setEntered = (id, player, isIn) =>
  asPlayer(isIn ? "PUT" : "DELETE", `/tournaments/${id}/players/${player}`);

/** @param {Tournament} tournament */
export const startRound = ({ id, round }) => change(`/tournaments/${id}/rounds`, undefined, round);

/** @param {Tournament} tournament */
export const endRound = ({ id, round }) =>
  asVisitor("POST", `/tournaments/${id}/rounds/${round}/end`);

/** @param {Tournament} tournament */
export const finishTournament = ({ id }) => asVisitor("POST", `/tournaments/${id}/finish`);

/** @type {(id: string, number: number) => Promise<Round>} */
export const getRound = (id, number) => asVisitor("GET", `/tournaments/${id}/rounds/${number}`);

/** @type {(id: string) => Promise<Standing[]>} */
export const standingsOf = (id) => allOf(`/tournaments/${id}/standings`);
