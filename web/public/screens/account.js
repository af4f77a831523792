// The visitor's name, keeping their account, and whom they have blocked.

import {
  keepAccount,
  myBlocks,
  myProfile,
  newRecoveryCode,
  setBlocked,
  setDisplayName,
  signOut,
} from "../api/accounts.js";
import { hasCode, hasReason } from "../api/http.js";
import { currentToken, rememberToken } from "../api/session.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/feedback.js";
import { form, input, submit } from "../ui/forms.js";
import { go } from "../ui/navigation.js";
import { actions, button, card, copyField, note, screenHeader } from "../ui/parts.js";
import { personName, WHO_SEES_A_GUEST } from "../ui/words.js";
import { passwordField, signInCard, usernameField } from "./sign-in.js";

/** @import { Profile } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Runner } from "../ui/feedback.js" */
/** @import { Screen } from "../ui/navigation.js" */

const HERE = "#/account";
const LEAVES_GUEST = "Signing in leaves this browser’s guest, and its matches, behind.";
const LEAVES_BANNED =
  "This browser will forget the banned account. A guest’s is then lost for good.";

/** @param {Screen} screen */
export async function accountScreen({ query: { then }, show, attempt }) {
  const back = then?.startsWith("#/") ? then : undefined;
  /** @param {Child[]} cards */
  const showCards = (...cards) =>
    show("Account", screenHeader("Account"), h("div", { class: "columns even" }, cards));

  /** @param {string | false} warning */
  const signIn = (warning) =>
    signInCard(attempt, { warning, next: back ?? "#/matches", showRecoveryCode });

  /** @type {Profile | undefined} */
  let profile;
  try {
    profile = currentToken() ? await myProfile() : undefined;
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
    const startAfresh = () => (rememberToken(undefined), go(back ?? "#/"));
    return hasReason(error, "account_banned")
      ? showCards(bannedCard(startAfresh), signIn(LEAVES_BANNED))
      : showCards(signedOutCard(startAfresh), signIn(false));
  }

  /** @param {string} password */
  const replaceCode = async (password) =>
    showRecoveryCode((await newRecoveryCode(password)).recovery_code);

  /** @param {string} code */
  function showRecoveryCode(code) {
    announce("Here is your recovery code.");
    showCards(
      card(
        "Write this code down",
        h("p", {}, "If you forget your password, it is the only way back in. It works once."),
        note("Any code that you had before no longer works."),
        copyField("Recovery code", code),
        button("I have written it down", () => go(back ?? HERE)),
      ),
    );
  }

  const isGuest = profile?.guest ?? true;
  showCards(
    nameCard(profile, attempt),
    isGuest ? keepCard(profile, attempt, replaceCode) : recoveryCard(profile, attempt, replaceCode),
    isGuest && signIn(profile !== undefined && LEAVES_GUEST),
    profile && blocksCard((await myBlocks()).items, attempt),
    profile && leaveCard(isGuest, attempt),
  );
}

/** @param {() => void} startAfresh */
function bannedCard(startAfresh) {
  return card(
    "This account has been banned",
    h(
      "p",
      {},
      "Nobody can play on it while the ban lasts. If the ban is lifted, " +
        "this browser is signed in again, with your name, past matches and ratings.",
    ),
    button("Forget this account", () => confirm(`${LEAVES_BANNED} Go on?`) && startAfresh()),
  );
}

/** @param {() => void} startAfresh */
function signedOutCard(startAfresh) {
  return card(
    "This browser has been signed out",
    h(
      "p",
      {},
      "That happens after 90 days away, when a password is changed, or when an account is closed. " +
        "With a password, sign in to get your matches back. A guest’s cannot be reached again.",
    ),
    button("Start as a new guest", startAfresh),
  );
}

/**
 * @param {Profile | undefined} profile
 * @param {Runner} attempt
 */
function nameCard(profile, attempt) {
  /** @param {Record<string, string>} values */
  const save = ({ name }) =>
    attempt(async () => {
      await setDisplayName(name);
      announce("Your name is saved.");
      return HERE;
    });
  const isPublic = profile?.guest === false;
  return card(
    "Your name",
    profile &&
      h("p", {}, `${isPublic ? "Everyone sees" : "Opponents see"} you as ${personName(profile)}.`),
    note(isPublic ? `You sign in as ${profile.username}.` : WHO_SEES_A_GUEST),
    form(
      { class: "stack", id: `name-${profile?.id}` },
      save,
      input("Display name", "name", { value: profile?.display_name, autocomplete: "nickname" }),
      submit("Save name", ""),
    ),
  );
}

/**
 * @param {Profile | undefined} profile
 * @param {Runner} attempt
 * @param {(password: string) => Promise<void>} replaceCode
 */
function keepCard(profile, attempt, replaceCode) {
  /** @param {Record<string, string>} values */
  const keep = ({ username, password }) =>
    attempt(async () => {
      // If the first try's answer was lost, the retry is refused although the password is set.
      await keepAccount(username, password).catch(async (error) => {
        if (!currentToken() || (await myProfile()).guest) throw error;
      });
      await replaceCode(password);
    });
  return card(
    "Keep your account",
    h(
      "p",
      {},
      "As a guest, only this browser has your matches. A password lets you play anywhere.",
    ),
    form(
      { class: "stack", id: "keep", "aria-label": "Keep your account" },
      keep,
      usernameField(),
      passwordField("Password", "new-password"),
      note(
        profile?.display_name
          ? `Everyone will see your username, and the name ${personName(profile)}.`
          : "Everyone will see your username.",
      ),
      submit("Keep my account"),
    ),
  );
}

/** @type {typeof keepCard} */
function recoveryCard(profile, attempt, replaceCode) {
  return card(
    "Recovery code",
    h(
      "p",
      {},
      profile?.has_recovery_code
        ? "You have a code, which gets you back in if you forget your password. A new one replaces it."
        : "You have no code. Get one now, so that you can get back in if you forget your password.",
    ),
    form(
      { class: "stack", id: "new-code" },
      ({ password }) => attempt(() => replaceCode(password)),
      passwordField("Password", "current-password"),
      submit("Get a new code", ""),
    ),
  );
}

/**
 * @param {Profile[]} blocked
 * @param {Runner} attempt
 */
function blocksCard(blocked, attempt) {
  const rows = blocked.map((player) => {
    const unblock = () => attempt(() => setBlocked(player.username, false).then(() => HERE));
    return h("li", {}, h("div", {}, personName(player), button("Unblock", unblock)));
  });
  return rows.length > 0 && card("Blocked players", h("ul", { class: "rows" }, rows));
}

/**
 * @param {boolean} isGuest
 * @param {Runner} attempt
 */
function leaveCard(isGuest, attempt) {
  const leave = (/** @type {Parameters<typeof signOut>[0]} */ path) =>
    attempt(() => signOut(path).then(() => HERE));
  const erase = () => confirm("Delete your account for good?") && leave("/me");
  return card(
    "Leave",
    note("Deleting resigns your running matches, and takes your name off the finished ones."),
    actions(
      !isGuest && button("Sign out", () => leave("/tokens/current")),
      button("Delete my account", erase, "quiet"),
    ),
  );
}
