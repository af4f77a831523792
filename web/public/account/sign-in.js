// Making an account, and signing in with a password or with a recovery code.

import { keepAccount, newRecoveryCode, recover, signIn } from "../api/accounts.js";
import { h } from "../ui/dom.js";
import { personName } from "../ui/formats.js";
import { form, input, submit } from "../ui/forms.js";
import { card, foldOut, note } from "../ui/parts.js";
import { t } from "../words.js";
import { passwordField, showRecoveryCode, usernameField } from "./fields.js";

/** @import { Screen } from "../ui/navigation.js" */

const words = t.account;

/**
 * @param {Screen} screen
 * @param {import("../api/types.js").Profile | undefined} guest
 * @param {string} next where to go afterwards
 */
export function keepCard(screen, guest, next) {
  /** @param {Record<string, string>} values */
  const keep = ({ username, password }) =>
    screen.attempt(async () => {
      await keepAccount({ username, password });
      showRecoveryCode(screen, { username, code: await newRecoveryCode(password), next });
    });
  return card(
    words.create,
    h("p", {}, guest ? words.aboutKeeping : words.aboutAccount),
    form(
      { class: "stack", id: "keep", "aria-label": words.create },
      keep,
      usernameField(),
      passwordField(words.password, "new-password"),
      note(guest?.display_name ? words.allSeeName(personName(guest)) : words.allSeeUsername),
      submit(words.createMine),
    ),
  );
}

/**
 * @param {Screen} screen
 * @param {string | false} warning what signing in would leave behind, if anything
 * @param {string} next
 */
export function signInCard(screen, warning, next) {
  /** @type {Screen["attempt"]} */
  const afterWarning = async (action) => {
    if (!warning || confirm(warning)) await screen.attempt(action);
  };
  /** @param {Record<string, string>} values */
  const withPassword = (values) => afterWarning(() => signIn("/tokens", values).then(() => next));
  /** @param {Record<string, string>} values */
  const withCode = ({ username, password, recovery_code }) =>
    afterWarning(async () =>
      showRecoveryCode(screen, {
        username,
        code: await recover({ username, password, recovery_code }),
        next,
      }),
    );

  return card(
    words.signIn,
    form(
      { class: "stack", id: "sign-in", "aria-label": words.signIn },
      withPassword,
      usernameField(),
      passwordField(words.password, "current-password"),
      submit(words.signIn),
    ),
    foldOut(
      words.forgot,
      form(
        { class: "stack", "aria-label": words.recover },
        withCode,
        usernameField(),
        input(words.recoveryCode, "recovery_code", { required: true }),
        passwordField(words.newPassword, "new-password"),
        submit(words.setPassword),
      ),
    ),
    h("a", { href: "#/code" }, words.iAmPupil),
  );
}
