// How the visitor's own first moves have gone, weakest first.

import { myAddends, myCrossings, myMatches } from "../api/history.js";
import { getMatch } from "../api/matches.js";
import { currentToken } from "../api/session.js";
import { numbersOf } from "../api/solvers.js";
import { playedMoves } from "../cross-purposes/played.js";
import { writePosition } from "../cross-purposes/writing.js";
import { boardName } from "../match/words.js";
import { playedOpenings } from "../triple-nine/played.js";
import { choice, choices } from "../ui/forms.js";
import { analysisLink, gameTabs, go, link } from "../ui/navigation.js";
import { card, note } from "../ui/parts.js";
import { entry, t } from "../words.js";

/** @import { CrossPurposesMatch, Summary } from "../api/types.js" */

const words = t.openings;

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function openingsScreen({ query, show }) {
  const game = query.game === "triple_nine" ? query.game : "cross_purposes";
  const content = !currentToken()
    ? [note(words.none)]
    : await (game === "triple_nine" ? addends() : crossings(query.board));
  show(
    words.title,
    gameTabs(words.title, game, (game) => link("/openings", { game })),
    card(words.weakestFirst, content),
  );
}

async function addends() {
  const mine = await myAddends();
  return playedOpenings({
    ...mine,
    openings: mine.openings.toSorted((a, b) => b.expected_moves - a.expected_moves),
  });
}

/** @param {string} [wanted] a board's id */
async function crossings(wanted) {
  const { items } = await myMatches({ kind: "cross_purposes", status: "finished", limit: 200 });
  /** @type {Record<string, Summary[]>} */
  const byBoard = {};
  for (const match of items.filter(({ imported }) => !imported))
    (byBoard[match.board_id ?? ""] ??= []).push(match);
  const boards = Object.entries(byBoard).sort(([, a], [, b]) => b.length - a.length);
  const [example] = entry(byBoard, wanted) ?? boards[0]?.[1] ?? [];
  if (!example?.board_id) return [note(words.none)];

  /** @type {[CrossPurposesMatch, Awaited<ReturnType<typeof myCrossings>>]} */
  const [{ board }, { moves }] = await Promise.all([
    getMatch(example),
    myCrossings(example.board_id),
  ]);
  const position = { ...board, preset: undefined, numbers: await numbersOf(board) };
  const names = boards.map(([id, matches]) => [
    id,
    words.board(boardName(matches[0]) ?? "", matches.length),
  ]);
  const weakestFirst = moves.toSorted(
    (a, b) => b.losses / b.games - a.losses / a.games || b.losses - a.losses,
  );
  /** @param {number} number */
  const after = (number) =>
    analysisLink(
      "cross_purposes",
      writePosition({ ...position, crossed: [...(board.crossed ?? []), number] }),
    );
  return [
    choices(
      t.setup.board,
      (values) => go(link("/openings", values)),
      choice(t.setup.board, "board", Object.fromEntries(names), example.board_id),
    ),
    ...(moves.length > 0 ? playedMoves(weakestFirst, after) : [note(words.neverFirst)]),
  ];
}
