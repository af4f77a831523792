// How a class is getting on with its homework: a row for each pupil, and a column for each task.

import { getAssignment, removeAssignment, resultsOf } from "../api/classes.js";
import { h } from "../ui/dom.js";
import { saveTable } from "../ui/download.js";
import { dayOf, figure, quoted } from "../ui/formats.js";
import { keepFresh } from "../ui/live.js";
import {
  actions,
  backLink,
  button,
  card,
  note,
  screenHeader,
  scrolling,
  table,
} from "../ui/parts.js";
import { t } from "../words.js";
import { taskTitle } from "./tasks.js";

/** @import { PupilResults, TaskMark } from "../api/classroom-types.js" */

const FRESH_FOR_S = 5;
const SIGNS = { open: "–", tried: "…", done: "✓" };

const words = t.homework;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function resultsScreen({ id, signal, show, attempt }) {
  const { title, due_at, tasks, class_id } = await getAssignment(id);
  const toClass = `#/classes/${class_id}`;
  const remove = () =>
    confirm(words.sureToDelete(quoted(title))) &&
    attempt(() => removeAssignment(id).then(() => toClass));

  /** @type {(pupil: PupilResults, place: number) => HTMLElement} */
  function cell({ id: pupil, name, tasks: marks }, place) {
    const mark = marks[place];
    const label = words.markOf(quoted(name), place + 1, markWords(mark).join(", "));
    if (mark.status === "open")
      return h("span", { class: "mark", role: "img", "aria-label": label }, SIGNS.open);
    const flags = [mark.late && "◷", mark.helped && "?"].filter(Boolean).join("");
    const props = {
      class: `mark ${mark.status}`,
      href: `#/homework/${id}/${pupil}/${place + 1}`,
      "aria-label": label,
      title: label,
    };
    return h("a", {
      ...props,
      "data-signs": `${SIGNS[mark.status]} ${figure(mark.tries)}${flags}`,
    });
  }

  await keepFresh(FRESH_FOR_S, signal, async () => {
    const pupils = await resultsOf(id);
    const lines = pupils.map((pupil) => [
      h("bdi", {}, pupil.name),
      ...tasks.map((_, place) => cell(pupil, place)),
    ]);
    const save = () =>
      saveTable(title, [
        [t.classes.pupil, ...tasks.map((task, place) => `${place + 1}. ${taskTitle(task)}`)],
        ...pupils.map(({ name, tasks: marks }) => [
          name,
          ...marks.map((mark) => markWords(mark).join(", ")),
        ]),
      ]);
    const list = tasks.map((task, place) => {
      const done = pupils.filter(({ tasks: marks }) => marks[place].status === "done").length;
      return h("li", {}, taskTitle(task), h("small", {}, words.doneBy(done, pupils.length)));
    });
    const grid = table([t.classes.pupil, ...tasks.map((_, place) => figure(place + 1))], lines);
    show(
      title,
      backLink(t.classes.toClass, toClass),
      screenHeader(title, due_at && note(words.due(dayOf(due_at, "full")))),
      h(
        "div",
        { class: "columns side-first" },
        card(
          words.taskCount(tasks.length),
          h("ol", { class: "steps" }, list),
          actions(button(t.common.spreadsheet, save), button(words.delete, remove, "quiet")),
        ),
        card(
          words.results,
          note(words.key),
          h("div", { class: "results" }, scrolling(words.results, grid)),
        ),
      ),
    );
  });
}

/** @param {TaskMark} mark */
export const markWords = ({ status, tries, late, helped }) => [
  ...(status === "open"
    ? [words.notBegun]
    : [(status === "done" ? words.doneIn : words.notDoneIn)(tries)]),
  ...(late ? [words.late] : []),
  ...(helped ? [words.helped] : []),
];
