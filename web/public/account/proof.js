// The dialog that asks for the password again, before a change that a borrowed browser must not make.

import { myWaysIn } from "../api/accounts.js";
import { h } from "../ui/dom.js";
import { Cancelled } from "../ui/feedback.js";
import { form, submit } from "../ui/forms.js";
import { actions, button } from "../ui/parts.js";
import { sentenceFor } from "../ui/problems.js";
import { t } from "../words.js";
import { passwordField } from "./fields.js";

const words = t.proof;

/** @type {import("../api/session.js").AskForProof} */
export async function askForPassword(prove) {
  if (!(await myWaysIn()).has_password) throw new Error(words.noPassword);
  const why = h("p", { id: "proof-why" }, words.why);
  const refusal = h("p", { class: "refusal", role: "alert" });
  const dialog = h(
    "dialog",
    { "aria-labelledby": "proof-title", "aria-describedby": why.id },
    form(
      { class: "card", id: "proof" },
      send,
      h("h2", { id: "proof-title" }, words.title),
      why,
      h("div", { class: "stack" }, passwordField(t.account.password, "current-password"), refusal),
      actions(submit(words.goOn), button(t.common.cancel, cancel, "quiet")),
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
      refusal.textContent = sentenceFor(error);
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
