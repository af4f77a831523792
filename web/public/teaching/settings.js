// A class's name, its teachers, and erasing it.

import { me } from "../api/accounts.js";
import { addTeacher, eraseClass, getClass, removeTeacher, renameClass } from "../api/classes.js";
import { h } from "../ui/dom.js";
import { saveAndGo } from "../ui/feedback.js";
import { dayOf, fullName, quoted } from "../ui/formats.js";
import { form, input, submit } from "../ui/forms.js";
import { backLink, button, card, columns, note, row, rows, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";

const words = t.classes;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function settingsScreen({ id, show, attempt }) {
  const [{ name, teachers, expires_at }, profile] = await Promise.all([getClass(id), me()]);
  /** @type {(change: () => Promise<unknown>, next?: string) => unknown} */
  const act = (change, next = `#/classes/${id}/settings`) => saveAndGo(attempt, change, next);

  const colleagues = teachers.map((teacher) => {
    const remove = () =>
      confirm(words.sureToRemoveTeacher(fullName(teacher))) &&
      act(
        () => removeTeacher(id, teacher.username),
        teacher.id === profile?.id ? "#/classes" : undefined,
      );
    return row(
      undefined,
      fullName(teacher),
      [],
      teachers.length > 1 && button(words.removeTeacher, remove, "quiet"),
    );
  });
  const erase = () =>
    confirm(words.sureToErase(quoted(name))) && act(() => eraseClass(id), "#/classes");
  const renaming = form(
    { class: "copy" },
    (values) => act(() => renameClass(id, values.name)),
    input(words.name, "name", { value: name, required: true, maxlength: 60 }),
    submit(t.common.save, ""),
  );
  const adding = form(
    { class: "copy", id: `after-${teachers.length}` },
    ({ username }) => act(() => addTeacher(id, username.trim())),
    input(words.colleague, "username", { required: true, autocapitalize: "none" }),
    submit(words.add, ""),
  );
  show(
    words.settings,
    backLink(name, `#/classes/${id}`),
    screenHeader(words.settings),
    columns(
      "even",
      [
        card(words.name, renaming),
        card(words.teachers, rows(colleagues), adding, note(words.aboutColleagues)),
      ],
      [
        card(
          words.erasing,
          h("p", {}, words.expires(dayOf(expires_at))),
          button(words.erase, erase),
        ),
      ],
    ),
  );
}
