// A pupil's way in: their code, and their name if they are new to the class.

import { signIn } from "../api/accounts.js";
import { hasReason } from "../api/http.js";
import { tab } from "../api/storage.js";
import { h } from "../ui/dom.js";
import { form, input, submit } from "../ui/forms.js";
import { backLink, note } from "../ui/parts.js";
import { t } from "../words.js";
import { checkNothingIsLost, codeForm } from "./code-form.js";

const words = t.code;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function codeScreen({ query: { join }, show, attempt }) {
  /** @param {Record<string, string>} values */
  const joinClass = ({ name }) =>
    attempt(async () => {
      await checkNothingIsLost();
      const { sign_in_code } = await signIn("/classes/join", { join_code: join, name }).catch(
        (error) => {
          throw hasReason(error, "repeated") && error.followsLoss
            ? new Error(words.mayHaveJoined)
            : error;
        },
      );
      tab.set("new code", sign_in_code);
      // So that Back does not show the next child the class's code.
      location.replace("#/");
    });
  const naming = () => [
    h("h1", {}, words.whoAreYou),
    form(
      { class: "stack code-form", id: "join" },
      joinClass,
      input(words.name, "name", { required: true, maxlength: 60, "data-focus": true }),
      submit(words.join),
    ),
    backLink(words.another, "#/code"),
  ];
  const coding = () => [
    h("h1", {}, words.title),
    codeForm(attempt, words.label, true),
    note(words.where),
  ];
  show(words.title, h("section", { class: "card narrow centred" }, join ? naming() : coding()));
}
