// Putting homework together, task by task. The draft outlasts a reload.

import { getClass, setHomework } from "../api/classes.js";
import {
  getDailyPuzzle,
  judgeChain,
  nextPuzzle,
  getPuzzle,
  publishedPuzzles,
} from "../api/practice.js";
import { listInTab, tab } from "../api/storage.js";
import { given, numberGrid } from "../cross-purposes/grid.js";
import { BOARDS, boardChoice, botChoice, CHAIN_SIZES } from "../match/options.js";
import { puzzleName } from "../practice/puzzle-name.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/feedback.js";
import { today } from "../ui/formats.js";
import { field, form, input, select, submit } from "../ui/forms.js";
import { redirect } from "../ui/navigation.js";
import { backLink, button, card, columns, note, screenHeader } from "../ui/parts.js";
import { t } from "../words.js";
import { taskTitle } from "./tasks.js";

/** @import { Task } from "../api/classroom-types.js" */
/** @import { OwnPuzzle, Puzzle } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {Omit<Task, "id"> & { puzzle?: Puzzle }} Drafted */

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** The API's limits. */
const [MOST_TASKS, FEWEST_MOVES, MOST_MOVES] = [20, 6, 49];

const words = t.homework;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function setHomeworkScreen(screen) {
  const { id, show, attempt } = screen;
  const [{ name }, published] = await Promise.all([getClass(id), publishedPuzzles()]);
  /** @type {ReturnType<typeof listInTab<Drafted>>} */
  const draft = listInTab(`homework for ${id}`);

  /** @type {(title: string, make: (values: Record<string, string>) => Promise<Drafted>, ...fields: Child[]) => HTMLElement} */
  function adding(title, make, ...fields) {
    /** @param {Record<string, string>} values */
    const add = (values) =>
      attempt(async () => {
        if (draft.read().length === MOST_TASKS) throw new Error(words.tooManyTasks(MOST_TASKS));
        const task = await make(values);
        draft.write([...draft.read(), task]);
        announce(words.added(taskTitle(task)));
        draw();
      });
    return form(
      { class: "task-form", "aria-label": title },
      add,
      h("h3", {}, title),
      ...fields,
      submit(t.classes.add, ""),
    );
  }

  /** @param {Record<string, string>} values */
  const send = ({ title, due }) =>
    attempt(async () => {
      const tasks = draft.read().map(({ type, board, puzzle_id, bot, moves, length }) => ({
        type,
        ...board,
        puzzle_id,
        bot,
        moves,
        length,
      }));
      if (tasks.length === 0) throw new Error(words.addTaskFirst);
      // The end of that day where the teacher is.
      const set = await setHomework(id, {
        title,
        tasks,
        due_at: due ? new Date(`${due}T23:59:59`).toISOString() : undefined,
      });
      draft.write([]);
      for (const name of ["title", "due"]) tab.set(`${name} for ${id}`, undefined);
      redirect(screen, `#/homework/${set.id}`);
    });

  /** @param {string} name */
  const remembered = (name) => ({
    value: tab.get(`${name} for ${id}`),
    oninput: (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) =>
      tab.set(`${name} for ${id}`, currentTarget.value),
  });

  /** @type {(task: Drafted, place: number) => HTMLElement} */
  function drafted(task, place) {
    const remove = () => (draft.write(draft.read().toSpliced(place, 1)), draw());
    const { puzzle } = task;
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("span", {}, taskTitle(task), h("small", {}, puzzle && puzzleName(puzzle))),
        button(words.remove, remove, "quiet", words.removeTask(place + 1)),
      ),
      puzzle && numberGrid(puzzle.numbers, { chain: given(puzzle.crossed) }),
    );
  }

  function draw() {
    const tasks = draft.read();
    const choosing = card(
      words.choose,
      adding(words.types.puzzle, puzzleTask, puzzleChoice(published)),
      adding(
        words.types.chain,
        chainTask,
        sizeChoice(),
        input(words.length, "length", {
          type: "number",
          min: 2,
          max: 100,
          value: 10,
          required: true,
        }),
      ),
      adding(
        words.types.beat_bot,
        async ({ choice, bot }) => ({ type: "beat_bot", board: BOARDS[choice], bot }),
        boardChoice(),
        botChoice("easy"),
      ),
      adding(
        words.types.guess_within,
        async ({ moves }) => ({ type: "guess_within", moves: Number(moves) }),
        input(words.moves, "moves", {
          type: "number",
          min: FEWEST_MOVES,
          max: MOST_MOVES,
          value: 12,
          required: true,
        }),
      ),
    );
    const sending = form(
      { class: "stack", "aria-label": words.set },
      send,
      input(words.name, "title", { required: true, maxlength: 80, ...remembered("title") }),
      input(words.dueOn, "due", { type: "date", min: today(), ...remembered("due") }),
      submit(words.give),
    );
    show(
      words.set,
      backLink(name, `#/classes/${id}`),
      screenHeader(words.set),
      columns(
        "even",
        [choosing],
        [
          card(
            words.taskCount(tasks.length),
            tasks.length > 0
              ? h("ol", { class: "rows draft" }, tasks.map(drafted))
              : note(words.addTaskFirst),
            sending,
          ),
        ],
      ),
    );
  }
  draw();
}

/** @param {OwnPuzzle[]} published */
function puzzleChoice(published) {
  /** @type {[string, string][]} */
  const options = [
    ...LEVELS.map(
      (level) => /** @type {[string, string]} */ ([`level ${level}`, t.puzzle.ofLevel(level)]),
    ),
    ["today", t.practice.dailyPuzzle],
    ...published.map(
      (puzzle) => /** @type {[string, string]} */ ([`own ${puzzle.id}`, puzzleName(puzzle)]),
    ),
  ];
  return field(words.whichPuzzle, select("puzzle", options, "level 2"));
}

/** @type {(values: Record<string, string>) => Promise<Drafted>} */
async function puzzleTask(values) {
  const [source, which] = values.puzzle.split(" ");
  const puzzle = await (source === "level"
    ? nextPuzzle(which)
    : source === "own"
      ? getPuzzle(which)
      : getDailyPuzzle(today()));
  return { type: "puzzle", puzzle_id: puzzle.id, puzzle };
}

const sizeChoice = () =>
  field(
    t.setup.board,
    select(
      "size",
      CHAIN_SIZES.map((size) => [String(size), t.boards.upTo(size)]),
      "20",
    ),
  );

/** @type {(values: Record<string, string>) => Promise<Drafted>} */
async function chainTask({ size, length }) {
  const board = { up_to: Number(size) };
  const { longest } = await judgeChain({ ...board, chain: [] });
  if (Number(length) > longest) throw new Error(words.chainTooLong(longest));
  return { type: "chain", board, length: Number(length) };
}
