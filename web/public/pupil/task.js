// A task of homework, as its pupil meets it.

import { me } from "../api/accounts.js";
import { assignmentsOf } from "../api/classes.js";
import { createMatch } from "../api/matches.js";
import { writePosition } from "../cross-purposes/writing.js";
import { TASK_ICONS, taskTitle } from "../teaching/tasks.js";
import { h } from "../ui/dom.js";
import { link, matchLink } from "../ui/navigation.js";
import { button, tile } from "../ui/parts.js";
import { entry, t } from "../words.js";

/** @import { Task } from "../api/classroom-types.js" */
/** @import { Summary } from "../api/types.js" */

/**
 * @param {Task} task
 * @param {Summary[]} running the pupil's matches, of which one may be a try at it
 * @param {import("../ui/feedback.js").Runner} attempt
 */
export function taskTile(task, running, attempt) {
  const { id, type, board = {}, mark } = task;
  const begun = running.find(({ task_id }) => task_id === id);
  const kind = type === "beat_bot" ? "cross_purposes" : "triple_nine";
  const addresses = {
    puzzle: () => link(`/puzzles/${task.puzzle_id}`, { task: id }),
    chain: () => link("/chain", { ...writePosition(board), task: id, goal: String(task.length) }),
  };
  const begin = () => attempt(async () => matchLink(await createMatch(kind, { task_id: id })));
  const status = mark?.status ?? "open";
  return tile({
    picture: entry(TASK_ICONS, type) ?? "puzzle",
    title: taskTitle(task),
    text: t.pupil.statuses[status],
    action: entry(addresses, type)?.() ?? (begun ? matchLink(begun) : begin),
    state: status === "done" ? "done" : "urgent",
  });
}

/**
 * What the homework asks, and whether it is done.
 * @param {string} id
 */
export async function taskNotice(id) {
  const assignments = await assignmentsOf((await me())?.class_id ?? "");
  const task = assignments.flatMap(({ tasks }) => tasks).find((task) => task.id === id);
  return () => task && notice(taskTitle(task), task.mark?.status === "done");
}

/** @type {(title: string, isDone: boolean) => HTMLElement} */
export const notice = (title, isDone) =>
  h(
    "div",
    { class: `callout ${isDone ? "good" : ""}` },
    h("p", {}, isDone ? t.pupil.taskDone : t.pupil.task(title)),
    isDone && button(t.pupil.toHomework, "#/"),
  );
