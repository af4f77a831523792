// A match of Cross Purposes that was played on paper.

import { numbersOf } from "../api/solvers.js";
import { typedMatchScreen } from "../history/typed-match.js";
import { note } from "../ui/parts.js";
import { t } from "../words.js";
import { alternating, chainList } from "./grid.js";
import { readChain, readPosition } from "./notation.js";
import { review } from "./review.js";
import { describeBoard } from "./writing.js";

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function typedScreen(screen) {
  const { query } = screen;
  const { crossed, ...position } = readPosition(query);
  const games = query.first ? [readChain(query.first, position), crossed] : [crossed];
  const numbers = await numbersOf(position);
  /** @type {import("../history/typed-match.js").Typed<import("../api/types.js").CrossPurposesReview>} */
  const typed = {
    kind: "cross_purposes",
    body: { ...position, games: games.map((crossed) => ({ crossed })) },
    read: [
      note(describeBoard(position)),
      ...games.map((chain, place) =>
        chainList(alternating(chain, place === 0), t.match.game(place + 1)),
      ),
    ],
    seats: t.typed.crossSeats,
    second: { ...query, first: crossed.join(", "), crossed: "" },
    isFinished: ({ games }) => games.every(({ winner }) => winner !== undefined),
    review: (judged) => review(judged, { ...position, preset: undefined, numbers }),
  };
  await typedMatchScreen(screen, typed);
}
