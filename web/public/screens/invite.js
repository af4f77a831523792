// An invitation: its terms, and a button that takes the seat. Loading it takes nothing.

import { myProfile, setDisplayName } from "../api/accounts.js";
import { acceptInvite, readInvite } from "../api/matches.js";
import { currentToken } from "../api/session.js";
import { terms } from "../match/facts.js";
import { cancelledRoom, room, whoInvites } from "../match/waiting-room.js";
import { h } from "../ui/dom.js";
import { form, input, submit } from "../ui/forms.js";
import { matchLink } from "../ui/navigation.js";
import { button, note, screenHeader } from "../ui/parts.js";
import { GAME_NAMES, WHO_SEES_A_GUEST } from "../ui/words.js";

/** @import { Summary } from "../api/types.js" */
/** @import { Screen } from "../ui/navigation.js" */

/** @param {Screen} screen */
export async function inviteScreen({ id: code, signal, show, attempt }) {
  // Replacing the address keeps Back from landing on the invitation again.
  const enter = (/** @type {Summary} */ match) =>
    signal.aborted || location.replace(matchLink(match));
  const match = await readInvite(code);
  if (match.your_seat !== undefined) return void enter(match);
  const profile = currentToken() ? await myProfile() : undefined;
  const known = profile?.display_name ?? "";

  /** @param {Record<string, string>} values */
  const join = ({ name }) =>
    attempt(async () => {
      if (name !== known) await setDisplayName(name);
      enter(await acceptInvite(code));
    });
  const invitation = () =>
    room(
      whoInvites(match),
      terms(match),
      form(
        { class: "stack" },
        join,
        input("Your name, if you like", "name", { value: known, autocomplete: "nickname" }),
        (profile?.guest ?? true) && note(WHO_SEES_A_GUEST),
        submit("Join"),
      ),
    );
  const taken = () =>
    room(
      "Someone else has taken this seat",
      h("p", {}, "If that was you, open the link in the browser that you joined with."),
      button("Start a game", "#/", "primary"),
    );
  const closed = () => (match.status === "cancelled" ? cancelledRoom(match) : taken());
  const content = match.status === "waiting" ? invitation() : closed();
  show("Invitation", screenHeader(GAME_NAMES[match.kind]), content);
}
