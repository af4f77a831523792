// What several of the account's forms have.

import { h } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { go } from "../ui/navigation.js";
import { button, card, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";

const words = t.account;

export const usernameField = () =>
  input(words.username, "username", {
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });

/** @type {(label: string, autocomplete: "new-password" | "current-password", name?: string) => HTMLElement} */
export const passwordField = (label, autocomplete, name = "password") =>
  input(label, name, { type: "password", required: true, autocomplete });

/**
 * The server shows a recovery code only once, so it takes the whole screen.
 * @param {import("../ui/navigation.js").Screen} screen
 * @param {{ username: string, code: string, next: string }} recovery
 */
export function showRecoveryCode({ show }, { username, code, next }) {
  /** @type {(label: string, text: string) => HTMLElement[]} */
  const line = (label, text) => [h("dt", {}, label), h("dd", { class: "code" }, text)];
  show(
    t.nav.account,
    screenHeader(t.nav.account),
    h(
      "div",
      { class: "narrow", id: "recovery" },
      card(
        words.writeDown,
        h("p", { role: "alert" }, words.aboutCode),
        h(
          "dl",
          { class: "to-keep" },
          line(words.username, username),
          line(words.recoveryCode, code),
        ),
        note(words.oldCodeVoid),
        button(words.written, () => go(next), "primary"),
      ),
    ),
  );
}
