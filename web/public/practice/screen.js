// All that a player can do alone, and what they have done.

import { myChains, myPuzzles, publishedPuzzles, withdrawPuzzle } from "../api/practice.js";
import { currentToken } from "../api/session.js";
import { boardWords, writePosition } from "../cross-purposes/writing.js";
import { h } from "../ui/dom.js";
import { keepFresh } from "../ui/live.js";
import { link } from "../ui/navigation.js";
import { button, card, note, row, rows, screenHeader, tag } from "../ui/parts.js";
import { t } from "../words.js";
import { puzzleName } from "./puzzle-name.js";
import { exerciseTiles, todaysTiles } from "./today.js";

/** @import { MyChain, MyPuzzles, OwnPuzzle } from "../api/types.js" */
/** @import { Screen } from "../ui/navigation.js" */

const MOST_SHOWN = 8;
const FRESH_FOR_S = 30;
const STYLES = { solved: "good", failed: "bad", continue: "" };

const words = t.practice;

/** @param {Screen} screen */
export default async function practiceScreen({ signal, show, attempt }) {
  await keepFresh(FRESH_FOR_S, signal, async () => {
    const asked = myPuzzles();
    const [today, mine, chains, published] = await Promise.all([
      todaysTiles(exerciseTiles, asked),
      asked,
      currentToken() ? myChains() : [],
      currentToken() ? publishedPuzzles() : [],
    ]);
    show(
      t.nav.practise,
      screenHeader(t.nav.practise),
      today,
      h(
        "div",
        { class: "columns even" },
        mine && triedCard(mine),
        chainsCard(chains),
        publishedCard(published, attempt),
      ),
    );
  });
}

/** @param {MyPuzzles} mine */
function triedCard({ items, streak, best_streak }) {
  const tried = items
    .slice(0, MOST_SHOWN)
    .map((puzzle) =>
      row(
        `#/puzzles/${puzzle.puzzle_id}`,
        puzzleName(puzzle),
        [],
        tag(words.statuses[puzzle.status], STYLES[puzzle.status]),
      ),
    );
  return (
    tried.length > 0 && card(words.tried, note(t.puzzle.streak(streak, best_streak)), rows(tried))
  );
}

/** @param {MyChain[]} chains */
function chainsCard(chains) {
  const best = chains
    .slice(0, MOST_SHOWN)
    .map(({ board, length }) =>
      row(
        link("/chain", writePosition(board)),
        boardWords(board),
        [],
        tag(t.boards.listed(length)),
      ),
    );
  return best.length > 0 && card(words.bestChains, rows(best));
}

/**
 * @param {OwnPuzzle[]} published
 * @param {Screen["attempt"]} attempt
 */
function publishedCard(published, attempt) {
  const own = published.map((puzzle) => {
    const withdraw = () =>
      confirm(words.sureToWithdraw) &&
      attempt(() => withdrawPuzzle(puzzle.id).then(() => "#/practice"));
    const name = h("a", { href: `#/puzzles/${puzzle.id}` }, puzzleName(puzzle));
    return row(
      undefined,
      name,
      [words.solvedBy(puzzle.solved, puzzle.tried)],
      button(words.withdraw, withdraw, "quiet"),
    );
  });
  return own.length > 0 && card(words.published, rows(own));
}
