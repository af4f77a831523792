// Matches as rows of a list.

import { h } from "../ui/dom.js";
import { dateInWords, fullName, moment, signed } from "../ui/formats.js";
import { matchLink } from "../ui/navigation.js";
import { row, rows, tag } from "../ui/parts.js";
import { entry, t } from "../words.js";
import { boardName, gameName, isMyTurn, nameOf, opponentIn, standing } from "./words.js";

/** @import { Summary } from "../api/types.js" */

/** @param {Summary[]} matches */
export const matchList = (matches) => rows(matches.map(matchRow));

/** @param {Summary} match */
export function matchTitle(match) {
  const [game, opponent] = [gameName(match.kind), opponentIn(match)];
  if (match.your_seat === undefined && match.players.length === 2)
    return t.match.between(game, nameOf(match, 0), nameOf(match, 1));
  if (match.daily) return t.daily.of(dateInWords(match.daily));
  if (!opponent) return game;
  return t.match.against(
    game,
    opponent.username ? fullName(opponent) : nameOf(match, opponent.seat),
  );
}

/** @param {Summary} match */
function matchRow(match) {
  const isTheirs = match.status === "active" && !isMyTurn(match) && match.your_seat !== undefined;
  const state = tag(isTheirs ? t.match.theirTurn : standing(match), styleOf(match));
  return row(matchLink(match), h("strong", {}, matchTitle(match)), factsOf(match), state);
}

/** @param {Summary} match */
function factsOf(match) {
  const { played_at, created_at, move_counts, result, your_seat = 0 } = match;
  const change = match.players.find(({ seat }) => seat === your_seat)?.rating_change;
  const moves = move_counts.filter(Boolean);
  return [
    played_at ? dateInWords(played_at) : moment(created_at),
    boardName(match),
    moves.length > 0 && t.match.moveCounts(moves),
    entry(t.match.shortEndings, result?.reason),
    match.options.rated && t.terms.rated + (change === undefined ? "" : `\u00a0${signed(change)}`),
    match.imported && t.terms.imported,
  ];
}

/** @param {Summary} match */
function styleOf(match) {
  const { status, your_seat, result } = match;
  if (isMyTurn(match) || (status === "waiting" && your_seat === undefined)) return "urgent";
  if (result?.winner === undefined || your_seat === undefined) return "";
  return result.winner === your_seat ? "good" : "bad";
}
