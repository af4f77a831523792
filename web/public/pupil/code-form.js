// One box for any code: a pupil's own, their class's on the blackboard, or an invitation's.

import { me, signIn } from "../api/accounts.js";
import { h } from "../ui/dom.js";
import { Cancelled } from "../ui/feedback.js";
import { checkbox, form, input, submit } from "../ui/forms.js";
import { link } from "../ui/navigation.js";
import { t } from "../words.js";

const LENGTHS = { join: 6, invite: 9, signIn: 12 };

/**
 * @param {import("../ui/feedback.js").Runner} attempt
 * @param {string} label
 * @param {boolean} [mayStay] whether to offer to stay signed in
 */
export function codeForm(attempt, label, mayStay = false) {
  /** @param {Record<string, string>} values */
  const send = ({ code: typed, stay }) =>
    attempt(async () => {
      const code = typed
        .replace(/^.*\/invite\//, "")
        .replace(/[^\p{L}\d]/gu, "")
        .toUpperCase();
      if (code.length === LENGTHS.join) return link("/code", { join: code });
      if (code.length === LENGTHS.invite) return link(`/invite/${code}`);
      if (code.length !== LENGTHS.signIn) throw new Error(t.code.wrongLength(code.length));
      await checkNothingIsLost();
      await signIn("/tokens/pupil", { sign_in_code: code, stay_signed_in: Boolean(stay) });
      return "#/";
    });
  const typing = {
    required: true,
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    class: "code",
    "data-focus": mayStay,
  };
  return form(
    { class: "stack code-form", id: "code-form" },
    send,
    h("div", { class: "copy" }, input(label, "code", typing), submit(t.code.go)),
    mayStay && checkbox(t.code.stay, "stay"),
  );
}

/** A guest has no way back in, once another token has taken the place of theirs, and a teacher loses their cards. */
export async function checkNothingIsLost() {
  const profile = await me().catch(() => undefined);
  if (!profile || profile.class_id) return;
  if (!confirm(profile.guest ? t.account.leavesGuest : t.code.leavesAccount)) throw new Cancelled();
}
