// Puzzles, chains and the daily Triple Nine.

import { hasCode, request } from "./http.js";
import { allOf, asAnyone, asPlayer, asVisitor, currentToken, remove } from "./session.js";

/** @import { Attempt, ChainProgress, DailyGame, MyChain, MyPuzzles, OwnPuzzle, Position, Puzzle, Summary } from "./types.js" */

/** @type {(id: string) => Promise<Puzzle>} */
export const getPuzzle = (id) => asAnyone("GET", `/puzzles/${id}`);

/** @type {(date: string) => Promise<Puzzle>} */
export const getDailyPuzzle = (date) => request("GET", "/puzzles/daily", { query: { date } });

/** @type {(level?: string) => Promise<Puzzle>} */
export const nextPuzzle = (level) => asPlayer("GET", "/puzzles/next", { query: { level } });

/** @type {(body: Position & { plies: number, title: string }) => Promise<Puzzle>} */
export const publishPuzzle = (body) => asPlayer("POST", "/puzzles", { body });

/** @param {string} id */
export const withdrawPuzzle = (id) => remove(`/puzzles/${id}`);

/** @returns {Promise<OwnPuzzle[]>} */
export const publishedPuzzles = () => allOf("/me/published-puzzles");

/**
 * It counts for the visitor's level and streak, and for the task.
 * @type {(id: string, moves: number[], task_id?: string) => Promise<Attempt>}
 */
export const attemptPuzzle = (id, moves, task_id) =>
  asPlayer("POST", `/puzzles/${id}/attempts`, { body: { moves, task_id } });

/**
 * Where these moves lead. Nothing is recorded, unless only a class's token finds the puzzle.
 * @type {(id: string, moves: number[]) => Promise<Attempt>}
 */
export const replayPuzzle = (id, moves) =>
  request("POST", `/puzzles/${id}/attempts`, { body: { moves } }).catch((error) =>
    hasCode(error, "not_found") && currentToken()
      ? attemptPuzzle(id, moves)
      : Promise.reject(error),
  );

/** @returns {Promise<MyPuzzles | undefined>} */
export const myPuzzles = async () =>
  currentToken() ? asVisitor("GET", "/me/puzzles", { query: { limit: 200 } }) : undefined;

/**
 * It counts for the visitor's best, and for the task.
 * @type {(body: Position & { chain: number[], task_id?: string, hint?: boolean }) => Promise<ChainProgress>}
 */
export const extendChain = (body) => asPlayer("POST", "/cross-purposes/chains", { body });

/**
 * Nothing is recorded.
 * @type {(body: Position & { chain: number[] }) => Promise<ChainProgress>}
 */
export const judgeChain = (body) => request("POST", "/cross-purposes/chains", { body });

/** @type {(board: Position) => Promise<number | undefined>} */
export const myBestChain = async (board) =>
  currentToken()
    ? (await asAnyone("POST", "/cross-purposes/chains", { body: board })).my_best
    : undefined;

/** @returns {Promise<MyChain[]>} */
export const myChains = () => allOf("/me/chains");

/** @type {(date: string) => Promise<DailyGame>} */
export const getDailyGame = (date) => asAnyone("GET", "/triple-nine/daily", { query: { date } });

/** @type {(date: string) => Promise<Summary>} */
export const beginDailyGame = (date) => asPlayer("POST", "/triple-nine/daily", { body: { date } });
