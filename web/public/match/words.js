// A match in words.

import { duration, personName } from "../ui/formats.js";
import { entry, t } from "../words.js";

/** @import { Options, Summary } from "../api/types.js" */

/** @param {string} kind */
export const gameName = (kind) => entry(t.games, kind) ?? t.match.otherGame;

/** @param {string} [level] */
export const botName = (level) => entry(t.bots, level) ?? t.match.opponent;

/**
 * The API's `board_name` is a preset's, or English such as "1 to 60" and "16 numbers".
 * @param {{ board_name?: string }} match
 */
export function boardName({ board_name: name }) {
  if (!name) return undefined;
  const figure = Number(/\d+(?= numbers?$|$)/.exec(name)?.[0]);
  return (
    entry(t.boards.named, name) ??
    (name.startsWith("1 to ") ? t.boards.upTo : t.boards.listed)(figure)
  );
}

/**
 * Nothing for the visitor, of whom a catalogue speaks as "you".
 * @param {Summary} match
 * @param {number} seat
 */
export function who(match, seat) {
  if (seat === match.your_seat) return undefined;
  const player = match.players.find((player) => player.seat === seat);
  if (player?.bot) return botName(player.bot);
  if (player?.deleted) return t.match.formerPlayer;
  return player?.display_name || player?.username ? personName(player) : t.match.opponent;
}

/** @type {(match: Summary, seat: number) => string} */
export const nameOf = (match, seat) => who(match, seat) ?? t.match.you;

/**
 * The seat that is drawn first, in blue: the visitor's own, or else a person's.
 * @param {Summary} match
 */
export const nearSeat = (match) => match.your_seat ?? (match.players[0]?.bot ? 1 : 0);

/** @param {Summary} match */
export const opponentIn = (match) => match.players.find(({ seat }) => seat !== match.your_seat);

/** @param {Summary} match */
export const isMyTurn = (match) => match.status === "active" && match.turn === match.your_seat;

/**
 * How a match stands, in a few words. A player's own result never depends on a name.
 * @param {Summary} match
 * @param {string} [how] the reason of its result, to say that too
 */
export function standing(match, how) {
  const { status, result, your_seat, turn = 0 } = match;
  const words = t.match;
  if (status === "cancelled")
    return entry(words.cancellations, match.cancel_reason) ?? words.cancellations.cancelled;
  if (status === "waiting") return your_seat === undefined ? words.invited : words.notStarted;
  if (!result) return isMyTurn(match) ? words.yourTurn : words.waitingFor(nameOf(match, turn));
  if (result.winner === undefined) return result.outcome === "drawn" ? words.draw : words.over;
  const ending = entry(words.endings, how) ?? words.endings.played_out;
  if (your_seat === undefined) return ending.other(nameOf(match, result.winner));
  return result.winner === your_seat ? ending.won : ending.lost;
}

/** @param {Summary} match */
export const headline = (match) => standing(match, match.result?.reason);

/**
 * The rules, and how this match is won.
 * @param {{ kind: string, options: Options }} match
 */
export function howToWin({ kind, options: { game_count, clues } }) {
  if (kind === "cross_purposes") return [t.cross.rules, game_count > 1 && t.cross.twoGames];
  return [
    t.nine.rules,
    clues === "keeper" && t.nine.keeperPicks,
    game_count > 1 ? t.nine.twoGames : t.nine.oneGame,
  ];
}

/** @param {{ board_name?: string, options: Options }} match */
export function termsOf(match) {
  const { rated, hints, turn_seconds, game_count, clock_seconds, increment_seconds } =
    match.options;
  const [board, words] = [boardName(match), t.terms];
  return [
    ...(board ? [words.board(board)] : []),
    words.games(game_count),
    clock_seconds
      ? words.clock(duration(clock_seconds), increment_seconds ?? 0)
      : words.turn(duration(turn_seconds)),
    hints ? words.hints : words.noHints,
    ...(rated ? [words.rated] : []),
  ];
}
