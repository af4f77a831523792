// A puzzle: a position to win in so many moves, against the longest defence.

import { attemptPuzzle, getPuzzle, myPuzzles, nextPuzzle, replayPuzzle } from "../api/practice.js";
import { movesOfTask } from "../api/storage.js";
import { winnersMoves } from "../cross-purposes/advice.js";
import { alternating, chainList, given, LEGAL, numberGrid } from "../cross-purposes/grid.js";
import { writePosition } from "../cross-purposes/writing.js";
import { notice } from "../pupil/task.js";
import { focusOn, h } from "../ui/dom.js";
import { announce } from "../ui/feedback.js";
import { analysisLink, fullLink, go, link, redirect } from "../ui/navigation.js";
import {
  actions,
  button,
  card,
  columns,
  copyField,
  note,
  prompt,
  screenHeader,
  tag,
} from "../ui/parts.js";
import { t } from "../words.js";
import { puzzleName } from "./puzzle-name.js";

/** @import { Attempt, Puzzle } from "../api/types.js" */

const words = t.puzzle;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function puzzleScreen(screen) {
  const { root, id, query, show, attempt } = screen;
  if (id === "next") return redirect(screen, `#/puzzles/${(await nextPuzzle()).id}`);
  const { task } = query;
  const moves = task ? movesOfTask(task).read() : (query.moves?.match(/\d+/g)?.map(Number) ?? []);
  // Only a click counts, and never a link that has someone else's moves.
  const [puzzle, state, mine] = await Promise.all([
    getPuzzle(id),
    replayPuzzle(id, moves),
    myPuzzles().catch(() => undefined),
  ]);

  /** @param {number[]} played */
  function addressAfter(played) {
    if (task) movesOfTask(task).write(played);
    return link(`/puzzles/${id}`, task ? { task } : { moves: played.join() });
  }

  /** @param {number} number */
  const pick = (number) =>
    attempt(async () => {
      await attemptPuzzle(id, [...moves, number], task);
      return addressAfter([...moves, number]);
    });

  const chain = [...given(puzzle.crossed), ...alternating(state.line, true)];
  const { status } = state;
  const [heading, advice] = verdictOn(puzzle, state);
  const hasSolved = mine?.items.some(
    (tried) => tried.puzzle_id === id && tried.status === "solved",
  );
  const waysOn = () =>
    actions(
      !task && button(words.next, "#/puzzles/next", status === "solved" ? "primary" : ""),
      button(
        t.common.tryAgain,
        task ? () => go(addressAfter([])) : addressAfter([]),
        status === "failed" ? "primary" : "",
      ),
      !task &&
        button(
          t.nav.analyse,
          analysisLink(
            "cross_purposes",
            writePosition({ ...puzzle, crossed: chain.map(({ number }) => number) }),
          ),
          "quiet",
        ),
    );
  const board = h(
    "section",
    { class: "card" },
    prompt(heading, advice),
    numberGrid(puzzle.numbers, {
      chain,
      mark: (number) => (state.legal_moves?.includes(number) ? LEGAL : undefined),
      pick: status === "continue" ? pick : undefined,
    }),
    status !== "continue" && waysOn(),
    hasSolved && moves.length === 0 && note(words.solvedBefore),
  );
  const aside = card(
    t.cross.chain,
    chain.length > 0 && chainList(chain, t.cross.chain),
    note(t.cross.rules, " ", words.howMovesCount),
    !task && mine && note(words.streak(mine.streak, mine.best_streak)),
    !task && copyField(words.link, fullLink(`#/puzzles/${id}`)),
  );
  show(
    puzzleName(puzzle),
    screenHeader(
      puzzleName(puzzle),
      !task && puzzle.level && tag(t.practice.myLevel(mine?.level ?? 1), "urgent"),
    ),
    task && notice(t.homework.solvePuzzle, status === "solved"),
    query.published && h("p", { class: "callout good" }, words.isPublished),
    columns("", [board], [aside]),
  );
  if (moves.length > 0) announce(`${heading}. ${advice}`);
  // The board has become a picture, so the keyboard goes on from the verdict.
  if (status !== "continue" && root.contains(document.activeElement))
    focusOn(root.querySelector(".prompt") ?? root);
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} state
 */
export function verdictOn({ plies }, { status, reason, line, refutation = 0 }) {
  const last = line.at(-1) ?? 0;
  if (status === "solved") return [words.solved, t.cross.nothingLeft(last)];
  if (reason === "too_slow") return [words.tooSlow, words.stillWins(last, winnersMoves(plies))];
  if (status === "failed") return [words.loses, words.refuted(last, refutation)];
  return [
    words.winIn(winnersMoves(plies - line.length)),
    last ? words.rightSoFar(last) : words.onlyOne,
  ];
}
