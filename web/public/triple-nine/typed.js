// A match of Triple Nine that was played on a calculator.

import { typedMatchScreen } from "../history/typed-match.js";
import { t } from "../words.js";
import { clueList, readMoves } from "./clues.js";
import { review } from "./review.js";

/** @param {import("../ui/navigation.js").Screen} screen */
export default async function typedScreen(screen) {
  const { first, moves = "", secret } = screen.query;
  const last = { moves: readMoves(moves), secret: secret ? Number(secret) : undefined };
  const games = first ? [{ moves: readMoves(first) }, last] : [last];
  /** @type {import("../history/typed-match.js").Typed<import("../api/types.js").TripleNineReview>} */
  const typed = {
    kind: "triple_nine",
    body: { games },
    read: games.map(({ moves }, place) => clueList(moves, t.match.game(place + 1))),
    seats: t.typed.nineSeats,
    likelySeat: first ? undefined : 1,
    second: { first: moves },
    isFinished: ({ games }) => games.every(({ solved }) => solved),
    review,
  };
  await typedMatchScreen(screen, typed);
}
