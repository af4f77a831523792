// Blocking and reporting an opponent.

import { myBlocks, report, setBlocked } from "../api/accounts.js";
import { device } from "../api/storage.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/feedback.js";
import { form, input, openChoice, submit } from "../ui/forms.js";
import { button, foldOut, note } from "../ui/parts.js";
import { t } from "../words.js";
import { opponentIn } from "./words.js";

/** @import { Summary } from "../api/types.js" */
/** @import { Runner } from "../ui/feedback.js" */

const words = t.safety;

/**
 * Not in a class, which has its teacher.
 * @param {Summary} match
 */
const opponentOf = (match) =>
  match.class_id || (match.your_seat === undefined && !match.invited)
    ? undefined
    : opponentIn(match);

/**
 * Makes the function that draws these controls.
 * @param {Summary} first
 * @param {Runner} attempt
 * @param {() => void} draw
 */
export async function safetyControls(first, attempt, draw) {
  const blocks = opponentOf(first)?.username ? await myBlocks() : [];
  const blocked = new Set(blocks.map(({ id }) => id));

  /** @param {Summary} match */
  return (match) => {
    const { id, username } = opponentOf(match) ?? {};
    if (!id || !username) return undefined;
    const block = () =>
      attempt(async () => {
        await setBlocked(username, true);
        blocked.add(id);
        announce(words.blocked);
        draw();
      });
    // The API does not tell a player what they have reported.
    const reported = `reported in ${match.id}`;
    /** @param {Record<string, string>} values */
    const send = ({ reason, note }) =>
      attempt(async () => {
        await report({ username, reason, note, match_id: match.id });
        device.set(reported, true);
        announce(words.reported);
        draw();
      });
    return foldOut(
      words.title,
      note(words.about),
      blocked.has(id) ? h("p", {}, words.blocked) : button(words.block, block),
      device.get(reported)
        ? h("p", {}, words.reported)
        : form(
            { class: "stack" },
            send,
            openChoice(words.reason, "reason", words.reasons),
            input(words.note, "note", { maxlength: 1000 }),
            submit(words.report, ""),
          ),
    );
  };
}
