// What is left to do today, and the practice that never runs out.

import { getDailyGame, getDailyPuzzle, myPuzzles } from "../api/practice.js";
import { winnersMoves } from "../cross-purposes/advice.js";
import { today } from "../ui/formats.js";
import { tag, tile, tiles } from "../ui/parts.js";
import { t } from "../words.js";

/** @import { MyPuzzles } from "../api/types.js" */

const words = t.practice;

/**
 * @param {(mine?: MyPuzzles) => HTMLElement[]} [more] tiles to follow today's two
 * @param {ReturnType<typeof myPuzzles>} [asked] if the screen has asked for them too
 */
export async function todaysTiles(more = () => [], asked = myPuzzles()) {
  const date = today();
  const [puzzle, game, mine] = await Promise.all([
    getDailyPuzzle(date),
    getDailyGame(date),
    asked.catch(() => undefined),
  ]);
  const isSolved = mine?.items.some(
    ({ puzzle_id, status }) => puzzle_id === puzzle.id && status === "solved",
  );
  const isPlayed = game.par !== undefined;
  const dailies = [
    tile({
      picture: "puzzle",
      title: words.dailyPuzzle,
      text: isSolved ? words.solved : t.puzzle.winIn(winnersMoves(puzzle.plies)),
      action: `#/puzzles/${puzzle.id}`,
      state: isSolved ? "done" : "",
    }),
    tile({
      picture: "calculator",
      title: t.daily.title,
      text: isPlayed ? words.played : game.match_id ? words.begun : words.sameSecret,
      action: "#/daily",
      state: isPlayed ? "done" : "",
    }),
  ];
  const left = Number(!isSolved) + Number(!isPlayed);
  const streak = mine?.day_streak ? tag(words.dayStreak(mine.day_streak), "urgent") : undefined;
  return tiles(words.leftToday(left), [...dailies, ...more(mine)], streak);
}

/** @param {MyPuzzles} [mine] */
export const exerciseTiles = (mine) => [
  tile({
    picture: "steps",
    title: words.puzzles,
    text: words.myLevel(mine?.level ?? 1),
    action: "#/puzzles/next",
  }),
  tile({ picture: "chain", title: t.chain.title, text: words.aboutChains, action: "#/chain" }),
];
