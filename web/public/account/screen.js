// The visitor's name, who may see and challenge them, and leaving.

import {
  changeProfile,
  endEverywhere,
  leaveDevice,
  myBlocks,
  myProfile,
  setBlocked,
} from "../api/accounts.js";
import { hasCode, hasReason } from "../api/http.js";
import { rememberToken } from "../api/session.js";
import { preferPrivate, prefersPrivate } from "../match/options.js";
import { h } from "../ui/dom.js";
import { Cancelled, saveAndGo } from "../ui/feedback.js";
import { fullName, personName } from "../ui/formats.js";
import { checkbox, choice, form, input, submit } from "../ui/forms.js";
import { go } from "../ui/navigation.js";
import { actions, button, card, note, row, rows, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { keepCard, signInCard } from "./sign-in.js";

/** @import { Profile } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Runner } from "../ui/feedback.js" */

const HERE = "#/account";

const words = t.account;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function accountScreen(screen) {
  const { query, show, attempt } = screen;
  const back = query.then?.startsWith("#/") ? query.then : undefined;
  /** @param {Child[]} cards */
  const showCards = (...cards) =>
    show(t.nav.account, screenHeader(t.nav.account), h("div", { class: "columns even" }, cards));
  /** @param {string | false} warning */
  const signIn = (warning) => signInCard(screen, warning, back ?? "#/matches");

  /** @type {Profile | undefined} */
  let profile;
  try {
    profile = await myProfile();
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
    const startAfresh = () => (rememberToken(undefined), go(back ?? "#/"));
    const forget = () => confirm(words.leavesBanned) && startAfresh();
    return hasReason(error, "account_banned")
      ? showCards(
          card(words.banned, h("p", {}, words.aboutBan), button(words.forget, forget)),
          signIn(words.leavesBanned),
        )
      : showCards(
          card(
            words.signedOut,
            h("p", {}, words.aboutSignedOut),
            button(words.startAfresh, startAfresh),
          ),
          signIn(false),
        );
  }
  if (profile?.class_id) throw new Error(t.problems.codes.pupil_account);

  const isGuest = profile?.guest ?? true;
  showCards(
    isGuest && keepCard(screen, profile, back ?? HERE),
    isGuest && signIn(profile !== undefined && words.leavesGuest),
    nameCard(profile, attempt),
    profile && privacyCard(profile, attempt),
    profile && blocksCard(await myBlocks(), attempt),
    profile && leaveCard(isGuest, attempt),
  );
}

/** @type {(attempt: Runner, change: () => Promise<unknown>) => unknown} */
const save = (attempt, change) => saveAndGo(attempt, change, HERE);

/** @type {(profile: Profile | undefined, attempt: Runner) => HTMLElement} */
function nameCard(profile, attempt) {
  const isPublic = profile?.guest === false;
  return card(
    words.yourName,
    profile &&
      h("p", {}, (isPublic ? words.allSeeYouAs : words.opponentsSeeYouAs)(personName(profile))),
    note(isPublic ? words.signInAs(profile.username) : words.whoSeesGuest),
    form(
      { class: "stack", id: `name-${profile?.id}` },
      ({ name }) => save(attempt, () => changeProfile({ display_name: name })),
      input(words.displayName, "name", { value: profile?.display_name, autocomplete: "nickname" }),
      submit(words.saveName, ""),
    ),
  );
}

/** @type {(profile: Profile, attempt: Runner) => HTMLElement} */
function privacyCard({ challenges_from }, attempt) {
  /** @param {Record<string, string>} values */
  const send = (values) =>
    save(attempt, () =>
      changeProfile({ challenges_from: values.challenges_from }).then(() =>
        preferPrivate("private" in values),
      ),
    );
  return card(
    words.privacy,
    form(
      { class: "stack", "aria-label": words.privacy },
      send,
      choice(words.whoMayChallenge, "challenges_from", words.challengers, challenges_from),
      checkbox(words.privateMatches, "private", prefersPrivate()),
      note(words.aboutPrivate),
      submit(t.common.save, ""),
    ),
  );
}

/** @type {(blocked: Profile[], attempt: Runner) => Child} */
function blocksCard(blocked, attempt) {
  const lines = blocked.map((player) =>
    row(
      undefined,
      fullName(player),
      [],
      button(words.unblock, () => save(attempt, () => setBlocked(player.username, false))),
    ),
  );
  return lines.length > 0 && card(words.blocked, rows(lines));
}

/** @type {(isGuest: boolean, attempt: Runner) => HTMLElement} */
function leaveCard(isGuest, attempt) {
  /** @param {unknown} error */
  async function withClasses(error) {
    if (!hasReason(error, "last_teacher")) throw error;
    if (!confirm(words.sureToEraseClasses)) throw new Cancelled();
    await endEverywhere("/me", { delete_classes: true });
  }
  const erase = () =>
    confirm(words.sureToDelete) &&
    attempt(() =>
      endEverywhere("/me")
        .catch(withClasses)
        .then(() => HERE),
    );
  return card(
    words.leave,
    note(words.aboutDeleting),
    actions(
      !isGuest && button(t.common.signOut, () => attempt(() => leaveDevice().then(() => HERE))),
      button(words.delete, erase, "quiet"),
    ),
  );
}
