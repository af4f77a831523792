// A match that has not begun, or never will.

import { h } from "../ui/dom.js";
import { inviteLink } from "../ui/navigation.js";
import { actions, button, copyField } from "../ui/parts.js";
import { terms } from "./facts.js";
import { nameOf } from "./words.js";

/** @import { Summary } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {Record<string, string>} */
const WHY_CANCELLED = {
  declined: "This match was declined",
  expired: "Nobody joined this match in time",
  aborted: "This match was called off before its first move",
};

/** @type {(heading: string, ...content: (Child | Child[])[]) => HTMLElement} */
export const room = (heading, ...content) =>
  h("section", { class: "card narrow" }, h("h2", {}, heading), ...content);

/** @param {Summary} match */
export const cancelledRoom = (match) =>
  room(whyCancelled(match), button("New game", "#/", "primary"));

/** @param {Summary} match */
function whyCancelled(match) {
  const { cancel_reason = "", cancelled_by } = match;
  if (cancel_reason === "aborted" && cancelled_by !== undefined) {
    return `${nameOf(match, cancelled_by)} called this match off before its first move`;
  }
  return WHY_CANCELLED[cancel_reason] ?? "This match was cancelled";
}

/** @param {Summary} match */
export const whoInvites = (match) => `${nameOf(match, match.players[0].seat)} wants to play`;

/** @param {import("./screen.js").Table<Summary>} table */
export function waitingRoom({ match, act }) {
  if (match.status === "cancelled") return cancelledRoom(match);
  if (match.your_seat === undefined) {
    const decline = match.invited && button("Decline", () => act("decline"), "quiet");
    const join = button("Join", () => act("join"), "primary");
    return room(whoInvites(match), terms(match), actions(join, decline));
  }
  const { invite_code: code } = match;
  return room(
    code ? "Send this link to a friend" : "Waiting for your opponent",
    h("p", {}, "The game starts here when they join.", code && " They need no account."),
    code && copyField("Invite link", inviteLink(code)),
    terms(match),
    actions(button("Cancel the match", () => act("cancel"), "quiet")),
  );
}
