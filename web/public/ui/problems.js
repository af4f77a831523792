// The API's problems in a player's words. `detail` is for programmers, and is never shown.

import { ApiError } from "../api/http.js";
import { counted, duration, figure, listed, ownMoves } from "./words.js";

/** @import { Problem } from "../api/types.js" */
/** @typedef {string | ((problem: Problem, subject: string, retryAfter: number) => string)} Wording */

/** @type {Record<string, string>} */
const FIELDS = {
  addend: "The number added",
  crossed: "A crossed number",
  current_password: "The password",
  display_name: "The name",
  games: "The game",
  moves: "The game",
  note: "The note",
  numbers: "A number on the board",
  opponent_name: "The opponent’s name",
  password: "The password",
  played_at: "The date",
  plies: "The length of the win",
  secret: "The secret",
  title: "The title",
  up_to: "The board’s largest number",
  username: "The username",
};

const CUT_LINK = "This link is not complete. Ask for it again, and copy all of it.";
const BANNED = "This account has been banned.";

/** @type {Record<string, Wording>} */
const BY_REASON = {
  out_of_range: ({ minimum = 0, maximum }, subject) =>
    maximum === undefined
      ? `${subject} is out of range.`
      : `${subject} must be from ${figure(minimum)} to ${figure(maximum)}.`,
  wrong_length: ({ field, minimum = 0, maximum = 0 }, subject) => {
    const size = `${minimum > 1 ? `${minimum} to` : "at most"} ${figure(maximum)}`;
    if (field === "numbers") return `For this, the board can have ${size} numbers.`;
    return `${subject} can have ${size} ${field?.endsWith("moves") ? "moves" : "characters"}.`;
  },
  wrong_characters: ({ field }, subject) =>
    field === "username"
      ? "A username is 3 to 30 letters, digits, dashes or underscores, without accents or spaces."
      : `${subject} has a character that cannot be used.`,
  missing: (_, subject) => `${subject} is needed.`,
  no_legal_move: "Nothing can be crossed out in this position.",
  not_on_board: ({ number }) => `${number} is not on the board.`,
  already_crossed: ({ number }) => `${number} is already crossed out.`,
  not_linked: ({ number, last_crossed }) =>
    `${number} is neither a divisor nor a multiple of ${last_crossed}.`,
  opening_not_even: "The first number must be even.",
  opening_not_even_below_half: ({ maximum }) =>
    `The first number must be even, and at most ${maximum}.`,
  game_over: "The game had ended before that move.",
  rival_moves: ({ rivals = [] }) =>
    "A puzzle has one answer, but here " +
    `${listed(rivals.map(({ number, plies }) => `${number} wins in ${ownMoves(plies)}`))}.`,
  too_many_solutions: "There are too many ways to finish this win for it to be a puzzle.",
  search_exhausted: "The solver could not prove that this position has only one answer.",
  match_waiting: "The match has not started yet.",
  match_active: "The match has already started.",
  match_finished: "The match is over.",
  match_cancelled: "The match has been called off.",
  guest_not_rated: "A rated match is for players with a password. Set one under Account.",
  opponent_deleted: "Your opponent has left for good.",
  blocked_by_you: "You have blocked this player. You can undo that under Account.",
  not_welcome: "This player is not taking matches from you.",
  reserved: "That name is reserved. Choose another.",
  offensive: "That name could offend. Choose another.",
  removed: "A moderator removed that name from your account. Choose another.",
  account_banned: BANNED,
  no_such_match: "This match cannot be shown. It may be someone else’s, or the link may be cut.",
  no_such_invite: "No invitation has this link. Ask for it again, and copy all of it.",
  no_such_player: "That player is no longer here.",
  no_such_puzzle_id: "No puzzle has this link.",
  no_puzzle_for_date: "There is no puzzle for this date. Is your device’s clock right?",
  too_many_unfinished: "You have too many matches under way. Finish or cancel some first.",
  too_many_in_lobby: "You have too many matches waiting for an opponent. Cancel one first.",
  too_many_challenges: "This player has not answered your last offers yet.",
  too_many_aborts: (_, __, retryAfter) =>
    "You have left too many matches before they began. Rated matches open again in " +
    `${duration(60 * Math.ceil(retryAfter / 60))}. You can still play a bot or a friend.`,
  too_many_imports: ({ maximum = 0 }) =>
    `An account can keep ${counted(maximum, "game")} played elsewhere, and yours is full.`,
  too_many_imported_moves: ({ maximum = 0 }) =>
    `The games that you keep can have ${counted(maximum, "move")} in all. This one does not fit.`,
  needs_password: "This account has no password. Set one in the app where you sign in.",
};

/** @type {Record<string, Wording>} */
const BY_CODE = {
  invalid_request: (_, subject) => `${subject} could not be read.`,
  unauthenticated: "This browser has been signed out.",
  wrong_credentials: ({ field }) =>
    field === "current_password"
      ? "That is not your password."
      : "That does not match an account. Check the username and what you typed with it.",
  banned: BANNED,
  username_taken: "That username is taken. Choose another.",
  weak_password: "That password is too easy to guess. Try a few unrelated words.",
  not_your_turn: "It is not your turn.",
  stale_version: "The match changed just before your move, so the move was not made.",
  match_full: "Someone else has taken this seat.",
  match_begun: "A move has been made, so the match can only be resigned.",
  hints_disabled: "This match is played without hints.",
  false_clue: ({ field = "" }) =>
    field.includes("moves[")
      ? `The clue of move ${moveNumber(field)} is not true of that secret.`
      : "That digit is not in the total.",
  inconsistent_clues: "The clues cannot all be true.",
  no_such_puzzle: "This position is not a puzzle.",
  too_large: "That is too much to send at once.",
};

/** @param {unknown} error */
export function sentenceFor(error) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { status, problem, retryAfter } = error;
  const { code = "", reason = "", field = "" } = problem;
  if (field === "id" || field === "code") return CUT_LINK;
  const wording = BY_REASON[reason] ?? BY_CODE[code];
  if (typeof wording === "function") return wording(problem, subjectOf(field), retryAfter);
  if (wording) return wording;
  if (status === 0) return "The server cannot be reached. Check your connection.";
  if (status === 429) return `That was too many tries for now. Wait ${roughly(retryAfter)}.`;
  if (status >= 500) return "The server cannot do that just now. Try again in a moment.";
  return "That cannot be done here.";
}

/** @param {string} field such as `games[0].moves[2].addend` */
function subjectOf(field) {
  const name = FIELDS[/(\w+)(\[\d+])?$/.exec(field)?.[1] ?? ""] ?? "What you entered";
  return field.includes("moves[") ? `In move ${moveNumber(field)}, ${name.toLowerCase()}` : name;
}

/** @param {string} field */
const moveNumber = (field) => Number(/moves\[(\d+)]/.exec(field)?.[1]) + 1;

/** @param {number} seconds */
function roughly(seconds) {
  if (seconds > 3600) return "until tomorrow";
  return seconds > 60 ? counted(Math.ceil(seconds / 60), "minute") : "a minute";
}
