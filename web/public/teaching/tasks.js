// A task of homework in words.

import { boardWords } from "../cross-purposes/writing.js";
import { botName } from "../match/words.js";
import { t } from "../words.js";

/** @import { Task } from "../api/classroom-types.js" */

/** @type {Record<string, import("../ui/icons.js").IconName>} */
export const TASK_ICONS = {
  puzzle: "puzzle",
  beat_bot: "play",
  chain: "chain",
  guess_within: "calculator",
};

/** @param {Omit<Task, "id">} task */
export function taskTitle({ type, board = {}, bot, moves = 0, length = 0 }) {
  const words = t.homework;
  if (type === "beat_bot") return words.beatBot(botName(bot), boardWords(board));
  if (type === "chain") return words.makeChain(length, boardWords(board));
  return type === "guess_within" ? words.guessWithin(moves) : words.solvePuzzle;
}
