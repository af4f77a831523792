// An invitation: its terms, and a button that takes the seat. Loading it takes nothing.

import { changeProfile, myProfile } from "../api/accounts.js";
import { acceptInvite, readInvite } from "../api/matches.js";
import { h } from "../ui/dom.js";
import { form, input, submit } from "../ui/forms.js";
import { matchLink, redirect } from "../ui/navigation.js";
import { button, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { terms } from "./facts.js";
import { cancelledRoom, room, whoInvites } from "./waiting-room.js";
import { gameName } from "./words.js";

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function inviteScreen(screen) {
  const { id: code, show, attempt } = screen;
  const match = await readInvite(code);
  if (match.your_seat !== undefined) return redirect(screen, matchLink(match));
  const profile = await myProfile();
  const known = profile?.display_name ?? "";

  /** @param {Record<string, string>} values */
  const join = ({ name = known }) =>
    attempt(async () => {
      if (name !== known) await changeProfile({ display_name: name });
      redirect(screen, matchLink(await acceptInvite(code)));
    });
  const invitation = () =>
    room(
      whoInvites(match),
      terms(match),
      form(
        { class: "stack" },
        join,
        !profile?.class_id &&
          input(t.waiting.yourName, "name", { value: known, autocomplete: "nickname" }),
        (profile?.guest ?? true) && !profile?.class_id && note(t.account.whoSeesGuest),
        submit(t.waiting.join),
      ),
    );
  const taken = () =>
    room(
      t.waiting.seatTaken,
      h("p", {}, t.waiting.ifThatWasYou),
      button(t.nav.home, "#/", "primary"),
    );
  const closed = () => (match.status === "cancelled" ? cancelledRoom(match) : taken());
  show(
    t.waiting.invitation,
    screenHeader(gameName(match.kind)),
    match.status === "waiting" ? invitation() : closed(),
  );
}
