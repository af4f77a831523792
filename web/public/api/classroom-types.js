// The parts of the API's JSON that this page reads of classes and tournaments.

/** @import { Options, Position, Profile } from "./types.js" */

/**
 * @typedef {{ id: string, name: string, teachers: Profile[], pupil_count: number, you_teach: boolean, join_code?: string, join_code_expires_at?: string, expires_at: string }} SchoolClass
 * @typedef {{ id: string, name: string, last_active_on?: string, matches?: number, wins?: number, puzzles_solved?: number, level?: number }} Pupil
 * @typedef {{ id: string, name: string, sign_in_code: string }} Card
 * @typedef {{ status: "open" | "tried" | "done", tries: number, late: boolean, helped: boolean, first_try?: number[], match_id?: string, first_match_id?: string, best_length?: number }} TaskMark
 * @typedef {{ type: string, puzzle_id?: string, bot?: string, moves?: number, length?: number }} TaskTerms
 * @typedef {TaskTerms & Position} NewTask
 * @typedef {TaskTerms & { id: string, board?: Position, mark?: TaskMark }} Task
 * @typedef {{ id: string, class_id: string, title: string, due_at?: string, tasks: Task[] }} Assignment
 * @typedef {{ id: string, name: string, tasks: TaskMark[] }} PupilResults
 */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [class_id]
 * @property {boolean} you_run
 * @property {string} system
 * @property {"open" | "running" | "finished" | "cancelled"} status
 * @property {number} version
 * @property {number} round
 * @property {number} rounds
 * @property {number} unfinished_matches
 * @property {number} player_count
 * @property {boolean} entered
 * @property {Options} options
 * @property {Position} [board]
 * @property {string} [board_name]
 * @property {string} [next_round_at]
 */

/**
 * @typedef {Partial<Profile> & { id: string, rank: number, points: number, buchholz: number, sonneborn_berger: number, withdrawn: boolean }} Standing
 * @typedef {{ match_id: string, players: string[], points?: number[] }} Pairing
 * @typedef {{ number: number, finished: boolean, pairings: Pairing[], byes: string[] }} Round
 */

export {};
