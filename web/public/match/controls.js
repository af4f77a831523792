// What a player can do in a match besides moving.

import { focusOn, h } from "../ui/dom.js";
import { matchLink } from "../ui/navigation.js";
import { actions, button, note } from "../ui/parts.js";
import { isMyTurn, standing } from "./words.js";

/** @import { Summary } from "../api/types.js" */
/** @typedef {import("./screen.js").Table<Summary>} Table */

/** @param {Table} table */
export function controls(table) {
  const { match, hint, act, askHint } = table;
  if (match.your_seat === undefined) return actions(button("New game", "#/", "quiet"));
  if (match.status === "finished") return afterTheMatch(table);

  /** @type {(level: "nudge" | "move", label: string) => HTMLElement | false} */
  const hintButton = (level, label) =>
    match.options.hints && button(label, isMyTurn(match) && (() => askHint(level)));
  // Seat 0 makes the first move, which in Triple Nine is the secret.
  const hasBegun = match.turn !== 0 || match.move_counts.some(Boolean);
  const resign = () => confirm("Resign the whole match?") && act("resign");
  const abort = () => confirm("Call the match off? Nobody wins it.") && act("abort");
  return h(
    "div",
    { class: "stack" },
    actions(
      hintButton("nudge", "Nudge me"),
      hintButton("move", "Best move"),
      hasBegun ? button("Resign", resign, "quiet") : button("Abort", abort, "quiet"),
    ),
    hint && h("p", { class: "hint callout" }, hint.explanation),
  );
}

/** @param {Table} table */
function afterTheMatch({ match, rematch, act }) {
  const canRepeat = match.players.every(({ username, bot }) => username || bot);
  const isOffered = rematch?.status === "waiting" && rematch.your_seat === undefined;
  const again =
    !rematch || rematch.status === "cancelled" || isOffered
      ? button(isOffered ? "Join the rematch" : "Rematch", () => act("rematch"), "primary")
      : button("Go to the rematch", matchLink(rematch), "primary");
  return h(
    "div",
    { class: "stack", id: "after-the-match" },
    actions(canRepeat && again, button("Review", goToReview), button("New game", "#/", "quiet")),
    isOffered && note("Your opponent offers a rematch."),
    rematch?.status === "cancelled" &&
      note(`The last rematch: ${standing(rematch).toLowerCase()}.`),
  );
}

function goToReview() {
  const review = document.querySelector(".review");
  if (!review) return;
  review.scrollIntoView();
  focusOn(review);
}
