// One class: what a teacher does in a lesson, and the pupils.

import { addPupils, assignmentsOf, getClass, pupilsOf } from "../api/classes.js";
import { listTournaments } from "../api/tournaments.js";
import { tournamentList } from "../tournaments/words.js";
import { h } from "../ui/dom.js";
import { dateInWords, dayOf, figure } from "../ui/formats.js";
import { form, submit } from "../ui/forms.js";
import { link } from "../ui/navigation.js";
import {
  backLink,
  button,
  card,
  columns,
  foldOut,
  note,
  row,
  rows,
  screenHeader,
  scrolling,
  table,
  tile,
} from "../ui/parts.js";
import { t } from "../words.js";
import { cardsLink } from "./cards.js";
import { namesField, readNames } from "./names.js";

/** @import { Assignment, Pupil } from "../api/classroom-types.js" */

const words = t.classes;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function classScreen({ id, show, attempt }) {
  const [{ name, you_teach }, pupils, assignments, tournaments] = await Promise.all([
    getClass(id),
    pupilsOf(id),
    assignmentsOf(id),
    listTournaments(),
  ]);
  if (!you_teach) throw new Error(t.problems.reasons.not_teacher);
  const here = `#/classes/${id}`;
  const own = tournaments.filter(({ class_id }) => class_id === id);

  /** @param {Record<string, string>} values */
  const add = ({ names }) =>
    attempt(async () => cardsLink(id, await addPupils(id, readNames(names))));
  const lesson = [
    tile({
      picture: "teach",
      title: t.joining.title,
      text: t.joining.inShort,
      action: `${here}/join`,
    }),
    tile({ picture: "me", title: t.cards.title, text: t.cards.inShort, action: `${here}/cards` }),
    tile({
      picture: "practise",
      title: t.homework.set,
      text: t.homework.inShort,
      action: `${here}/homework`,
    }),
    tile({
      picture: "compete",
      title: t.tournaments.create,
      text: t.tournaments.inShort,
      action: link("/tournaments/new", { class: id }),
    }),
  ];
  show(
    name,
    backLink(words.title, "#/classes"),
    screenHeader(name, button(words.settings, `${here}/settings`)),
    h("div", { class: "tiles" }, lesson),
    columns(
      "",
      [
        card(
          words.pupilCount(pupils.length),
          pupils.length > 0 && roster(here, pupils),
          foldOut(
            words.addPupils,
            form({ class: "stack" }, add, ...namesField(), submit(words.add)),
          ),
        ),
      ],
      [
        card(
          t.homework.title,
          assignments.length > 0 ? rows(assignments.map(assignmentRow)) : note(t.homework.noneYet),
        ),
        own.length > 0 && card(t.nav.tournaments, tournamentList(own)),
      ],
    ),
  );
}

/** @type {(here: string, pupils: Pupil[]) => HTMLElement} */
function roster(here, pupils) {
  const lines = pupils.map(
    ({ id, name, last_active_on: seen, matches = 0, puzzles_solved = 0, level = 1 }) => [
      [
        h("a", { href: `${here}/pupils/${id}`, dir: "auto" }, name),
        h("small", {}, seen ? words.seenOn(dateInWords(seen)) : words.neverSeen),
      ],
      figure(matches),
      figure(puzzles_solved),
      figure(level),
    ],
  );
  return scrolling(
    words.pupils,
    table([words.pupil, t.nav.matches, t.practice.puzzles, words.level], lines),
  );
}

/** @param {Assignment} assignment */
const assignmentRow = ({ id, title, due_at, tasks }) =>
  row(`#/homework/${id}`, h("strong", { dir: "auto" }, title), [
    t.homework.taskCount(tasks.length),
    due_at && t.homework.due(dayOf(due_at)),
  ]);
