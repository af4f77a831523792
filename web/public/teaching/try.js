// One pupil's work on one task, where the first try shows what they did not yet see.

import { getAssignment, resultsOf } from "../api/classes.js";
import { getPuzzle, replayPuzzle } from "../api/practice.js";
import { numbersOf } from "../api/solvers.js";
import { alone, alternating, chainList, given, numberGrid } from "../cross-purposes/grid.js";
import { verdictOn } from "../practice/puzzle.js";
import { h } from "../ui/dom.js";
import { listed } from "../ui/formats.js";
import { matchLink } from "../ui/navigation.js";
import { actions, backLink, button, card, columns, note, screenHeader, tags } from "../ui/parts.js";
import { t } from "../words.js";
import { markWords } from "./results.js";
import { taskTitle } from "./tasks.js";

/** @import { Task, TaskMark } from "../api/classroom-types.js" */
/** @import { Link } from "../cross-purposes/grid.js" */
/** @import { Child } from "../ui/dom.js" */

const words = t.homework;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function tryScreen({ ids: [id, pupilId, number], show }) {
  const [{ title, tasks }, pupils] = await Promise.all([getAssignment(id), resultsOf(id)]);
  const [pupil, place] = [pupils.find((each) => each.id === pupilId), Number(number) - 1];
  const [task, mark] = [tasks[place], pupil?.tasks[place]];
  if (!pupil || !task || !mark) throw new Error(t.problems.noSuchAddress);
  show(
    title,
    backLink(title, `#/homework/${id}`),
    screenHeader(pupil.name),
    columns(
      "side-first",
      [
        card(
          taskTitle(task),
          tags(markWords(mark)),
          mark.best_length !== undefined && h("p", {}, words.bestLength(mark.best_length)),
        ),
      ],
      [mark.status !== "open" && card(words.firstTry, await firstTry(task, mark))],
    ),
  );
}

/** @type {(task: Task, mark: TaskMark) => Promise<Child[]>} */
async function firstTry(
  { type, puzzle_id, board },
  { first_try: moves = [], first_match_id, match_id, status },
) {
  if (puzzle_id) {
    const [puzzle, state] = await Promise.all([
      getPuzzle(puzzle_id),
      replayPuzzle(puzzle_id, moves),
    ]);
    const verdict =
      state.status === "continue" ? words.leftUnfinished : verdictOn(puzzle, state)[1];
    return [
      h("p", {}, verdict),
      ...drawn(puzzle.numbers, [...given(puzzle.crossed), ...alternating(state.line, true)]),
      note(words.pupilIsBlue),
    ];
  }
  if (type === "chain" && board) {
    return drawn(await numbersOf(board), [...given(board.crossed), ...alone(moves)]);
  }
  const kind = type === "beat_bot" ? "cross_purposes" : "triple_nine";
  return [
    moves.length > 0 && h("p", {}, words.played(listed(moves))),
    actions(
      first_match_id &&
        button(words.firstMatch, matchLink({ kind, id: first_match_id }), "primary"),
      match_id &&
        match_id !== first_match_id &&
        button(
          status === "done" ? words.winningMatch : words.latestMatch,
          matchLink({ kind, id: match_id }),
        ),
    ),
  ];
}

/** @type {(numbers: number[], chain: Link[]) => HTMLElement[]} */
const drawn = (numbers, chain) => [chainList(chain, t.cross.chain), numberGrid(numbers, { chain })];
