// The dialog that asks for the password again, before a change that a borrowed browser must not make.

import { hasPassword } from "../api/accounts.js";
import { hasCode } from "../api/http.js";
import { h } from "../ui/dom.js";
import { Cancelled } from "../ui/feedback.js";
import { form, submit } from "../ui/forms.js";
import { actions, button } from "../ui/parts.js";
import { sentenceFor } from "../ui/problems.js";
import { passwordField } from "./sign-in.js";

const WHY = "This change needs your password, so that nobody else at this browser can make it.";
const NO_PASSWORD =
  "This account has no password to prove that it is yours. " +
  "Make the change in the app where you sign in, or set a password there.";

/** @type {import("../api/session.js").AskForProof} */
export async function askForPassword(prove) {
  if (!(await hasPassword())) throw new Error(NO_PASSWORD);
  const why = h("p", { id: "proof-why" }, WHY);
  const refusal = h("p", { class: "refusal", role: "alert" });
  const dialog = h(
    "dialog",
    { "aria-labelledby": "proof-title", "aria-describedby": why.id },
    form(
      { class: "card", id: "proof" },
      send,
      h("h2", { id: "proof-title" }, "Is it you?"),
      why,
      h("div", { class: "stack" }, passwordField("Password", "current-password"), refusal),
      actions(submit("Go on"), button("Cancel", cancel, "quiet")),
    ),
  );

  function cancel() {
    dialog.close();
  }

  /** @param {Record<string, string>} values */
  async function send({ password }) {
    if (dialog.matches(".busy")) return;
    dialog.classList.add("busy");
    refusal.textContent = "";
    try {
      await prove(password);
      dialog.close("proved");
    } catch (error) {
      refusal.textContent = refusalInWords(error);
      const typed = dialog.querySelector("input");
      typed?.focus();
      typed?.select();
    } finally {
      dialog.classList.remove("busy");
    }
  }

  document.body.append(dialog);
  dialog.showModal();
  addEventListener("hashchange", cancel);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  removeEventListener("hashchange", cancel);
  dialog.remove();
  if (dialog.returnValue !== "proved") throw new Cancelled();
}

/** @param {unknown} error */
function refusalInWords(error) {
  return hasCode(error, "wrong_credentials") ? "That is not your password." : sentenceFor(error);
}
