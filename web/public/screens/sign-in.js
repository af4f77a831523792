// Signing in with a password, or with a recovery code when that is forgotten.

import { newRecoveryCode, signIn } from "../api/accounts.js";
import { hasCode } from "../api/http.js";
import { form, input, submit } from "../ui/forms.js";
import { card, foldOut } from "../ui/parts.js";

/** @import { Runner } from "../ui/feedback.js" */

export const usernameField = () =>
  input("Username", "username", {
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });

/** @type {(label: string, autocomplete: "new-password" | "current-password") => HTMLElement} */
export const passwordField = (label, autocomplete) =>
  input(label, "password", { type: "password", required: true, autocomplete });

/**
 * @param {Runner} attempt
 * @param {object} options
 * @param {string | false} options.warning what signing in would leave behind, if anything
 * @param {string} options.next where to go afterwards
 * @param {(code: string) => void} options.showRecoveryCode
 */
export function signInCard(attempt, { warning, next, showRecoveryCode }) {
  /** @type {Runner} */
  const afterWarning = async (action) => {
    if (!warning || confirm(`${warning} Go on?`)) await attempt(action);
  };

  /** @param {Record<string, string>} values */
  const withPassword = (values) => afterWarning(() => signIn("/tokens", values).then(() => next));

  /** @param {Record<string, string>} values */
  const withCode = ({ username, password, recovery_code }) =>
    afterWarning(async () => {
      // If the first try's answer was lost, the code is used up and the password is set.
      const answer = await signIn("/recoveries", { username, password, recovery_code }).catch(
        (error) =>
          hasCode(error, "wrong_credentials")
            ? signIn("/tokens", { username, password })
            : Promise.reject(error),
      );
      showRecoveryCode(answer.recovery_code ?? (await newRecoveryCode(password)).recovery_code);
    });

  return card(
    "Sign in",
    form(
      { class: "stack", id: "sign-in", "aria-label": "Sign in" },
      withPassword,
      usernameField(),
      passwordField("Password", "current-password"),
      submit("Sign in"),
    ),
    foldOut(
      "Forgot your password?",
      form(
        { class: "stack", "aria-label": "Recover your account" },
        withCode,
        usernameField(),
        input("Recovery code", "recovery_code", { required: true }),
        passwordField("New password", "new-password"),
        submit("Set the new password"),
      ),
    ),
  );
}
