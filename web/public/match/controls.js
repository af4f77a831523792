// What a player can do in a match besides moving.

import { createMatch, removeImport } from "../api/matches.js";
import { focusOn, h } from "../ui/dom.js";
import { matchLink } from "../ui/navigation.js";
import { actions, button, note } from "../ui/parts.js";
import { t } from "../words.js";
import { isMyTurn, opponentIn } from "./words.js";

/** @import { Summary } from "../api/types.js" */
/** @typedef {import("./screen.js").Table<Summary>} Table */

const words = t.match;

/**
 * @param {Table} table
 * @param {string} [advice] the hint in words
 */
export function controls(table, advice) {
  const { match, act, askHint } = table;
  if (match.your_seat === undefined) return actions(wayBack(match));
  if (match.status === "finished") return afterTheMatch(table);

  /** @type {(level: "nudge" | "move", label: string) => HTMLElement | false} */
  const hintButton = (level, label) =>
    match.options.hints && button(label, isMyTurn(match) && (() => askHint(level)));
  // Seat 0 makes the first move, which in Triple Nine is the secret.
  const mayAbort = match.turn === 0 && !match.move_counts.some(Boolean) && !match.tournament_id;
  const resign = () => confirm(words.sureToResign) && act("resign");
  const abort = () => confirm(words.sureToAbort) && act("abort");
  return h(
    "div",
    { class: "stack" },
    actions(
      hintButton("nudge", words.nudge),
      hintButton("move", words.bestMove),
      mayAbort ? button(words.abort, abort, "quiet") : button(words.resign, resign, "quiet"),
    ),
    advice && h("p", { class: "hint callout" }, advice),
    match.task_id && match.options.hints && note(t.homework.hintIsSeen),
  );
}

/** @param {Summary} match */
export const wayBack = ({ tournament_id }) =>
  tournament_id
    ? button(words.toTournament, `#/tournaments/${tournament_id}`, "primary")
    : button(t.nav.home, "#/", "quiet");

/** @param {Table} table */
function afterTheMatch(table) {
  const { match, rematch, attempt } = table;
  const remove = () =>
    confirm(words.sureToRemove) && attempt(() => removeImport(match).then(() => "#/matches"));
  return h(
    "div",
    { class: "stack", id: "after-the-match" },
    actions(
      again(table),
      match.imported && button(words.remove, remove),
      button(t.review.title, goToReview),
      wayBack(match),
    ),
    isOffered(rematch) && note(words.rematchOffered),
    rematch?.status === "cancelled" && note(words.rematchCancelled),
  );
}

/** @param {Summary} [rematch] */
const isOffered = (rematch) => rematch?.status === "waiting" && rematch.your_seat === undefined;

/** @param {Summary} match */
export const mayHaveRematch = ({ players, tournament_id, daily, your_seat }) =>
  your_seat !== undefined &&
  !tournament_id &&
  !daily &&
  players.every(({ username, bot }) => username || bot);

/** @param {Table} table */
function again({ match, rematch, act, attempt }) {
  if (!mayHaveRematch(match)) return undefined;
  const { kind, task_id, options, your_seat: seat } = match;
  const bot = opponentIn(match)?.bot;
  /** @type {(label: string, terms: object) => HTMLElement} */
  const anew = (label, terms) =>
    button(label, () => attempt(async () => matchLink(await createMatch(kind, terms))), "primary");
  if (task_id) return anew(t.common.tryAgain, { task_id });
  // A rematch swaps the seats, which would leave someone who practises guessing to watch the bot guess.
  if (bot && match.result?.outcome === "practice")
    return anew(words.rematch, { ...options, seat, bot });
  return !rematch || rematch.status === "cancelled" || isOffered(rematch)
    ? button(
        isOffered(rematch) ? words.joinRematch : words.rematch,
        () => act("rematch"),
        "primary",
      )
    : button(words.toRematch, matchLink(rematch), "primary");
}

function goToReview() {
  const review = document.querySelector(".review");
  if (!review) return;
  review.scrollIntoView();
  focusOn(review);
}
