// A match that has not begun, or never will.

import { h } from "../ui/dom.js";
import { fullName, moment, quoted } from "../ui/formats.js";
import { fullLink } from "../ui/navigation.js";
import { actions, button, copyField, note } from "../ui/parts.js";
import { entry, t } from "../words.js";
import { wayBack } from "./controls.js";
import { terms } from "./facts.js";
import { who } from "./words.js";

/** @import { Summary } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */

const words = t.waiting;

/** @type {(heading: string, ...content: (Child | Child[])[]) => HTMLElement} */
export const room = (heading, ...content) =>
  h("section", { class: "card narrow" }, h("h2", {}, heading), ...content);

/** @param {Summary} match */
export const cancelledRoom = (match) => room(whyCancelled(match), actions(wayBack(match)));

/** @param {Summary} match */
function whyCancelled(match) {
  const { cancel_reason, cancelled_by } = match;
  if (cancel_reason === "aborted" && cancelled_by !== undefined)
    return words.abortedBy(who(match, cancelled_by));
  return entry(words.whyCancelled, cancel_reason) ?? words.whyCancelled.cancelled;
}

/** @param {Summary} match */
export const whoInvites = (match) => words.wantsToPlay(fullName(match.players[0]));

/** @param {import("./screen.js").Table<Summary>} table */
export function waitingRoom({ match, act }) {
  if (match.status === "cancelled") return cancelledRoom(match);
  if (match.your_seat === undefined) {
    const decline = match.invited && button(words.decline, () => act("decline"), "quiet");
    return room(
      whoInvites(match),
      terms(match),
      actions(
        button(words.join, () => act("join"), "primary"),
        decline,
      ),
    );
  }
  const [heading, ...content] = whatIsAwaited(match);
  return room(
    heading,
    content,
    match.expires_at && note(words.expires(moment(match.expires_at))),
    terms(match),
    actions(button(words.cancel, () => act("cancel"), "quiet")),
  );
}

/**
 * @param {Summary} match
 * @returns {[heading: string, ...Child[]]}
 */
function whatIsAwaited({ options, invite_code: code, invited = "", class_id }) {
  if (options.listed) return [words.inQueue, h("p", {}, words.aboutQueue)];
  if (!code)
    return [
      class_id ? words.forOpponent : words.forPlayer(quoted(invited)),
      h("p", {}, words.startsHere),
    ];
  return [
    words.sendLink,
    h("p", {}, words.startsHere, " ", !class_id && words.noAccountNeeded),
    copyField(words.link, fullLink(`#/invite/${code}`)),
    h("p", {}, words.orCode, " ", h("strong", { class: "code" }, code)),
  ];
}
