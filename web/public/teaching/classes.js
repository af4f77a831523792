// A teacher's classes, and making one from a pasted list.

import { myProfile } from "../api/accounts.js";
import { addPupils, createClass, myClasses, renameClass } from "../api/classes.js";
import { h } from "../ui/dom.js";
import { form, input, submit } from "../ui/forms.js";
import { link } from "../ui/navigation.js";
import { button, card, columns, note, row, rows, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { cardsLink } from "./cards.js";
import { namesField, readNames } from "./names.js";

/** @import { SchoolClass } from "../api/classroom-types.js" */

const words = t.classes;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function classesScreen({ show, attempt }) {
  const profile = await myProfile();
  if (profile?.class_id) throw new Error(t.problems.codes.pupil_account);
  const how = card(
    words.howItWorks,
    h(
      "ol",
      { class: "steps" },
      words.steps.map((step) => h("li", {}, step)),
    ),
    note(words.privacy),
  );
  if (!profile || profile.guest) {
    const signUp = button(words.signUp, link("/account", { then: "#/classes" }), "primary");
    return show(
      words.title,
      screenHeader(words.title),
      columns("even", [how], [card(words.accountFirst, h("p", {}, words.aboutAccount), signUp)]),
    );
  }
  const classes = await myClasses();

  /** @type {SchoolClass | undefined} so that mending a refused list does not make a second class */
  let made;
  /** @param {Record<string, string>} values */
  const create = ({ name, names: pasted }) =>
    attempt(async () => {
      made = await (made ? renameClass(made.id, name) : createClass(name));
      const names = readNames(pasted);
      return names.length > 0
        ? cardsLink(made.id, await addPupils(made.id, names))
        : `#/classes/${made.id}`;
    });
  const list = classes.map(({ id, name, pupil_count }) =>
    row(`#/classes/${id}`, h("strong", { dir: "auto" }, name), [words.pupilCount(pupil_count)]),
  );
  const making = form(
    { class: "stack", "aria-label": words.newClass },
    create,
    input(words.name, "name", { required: true, maxlength: 60 }),
    ...namesField(),
    note(words.orJoinCode),
    submit(words.create),
  );
  show(
    words.title,
    screenHeader(words.title),
    columns(
      "even",
      [list.length > 0 ? card(words.mine, rows(list)) : how],
      [card(words.newClass, making)],
    ),
  );
}
