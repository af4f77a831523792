// What a puzzle is called.

import { winnersMoves } from "../cross-purposes/advice.js";
import { dateInWords, quoted } from "../ui/formats.js";
import { t } from "../words.js";

/** @param {Pick<import("../api/types.js").Puzzle, "title" | "date" | "level" | "plies">} puzzle */
export function puzzleName({ title, date, level, plies }) {
  if (date) return t.puzzle.ofDate(dateInWords(date));
  if (level) return t.puzzle.ofLevel(level);
  return title ? quoted(title) : t.puzzle.winIn(winnersMoves(plies));
}
