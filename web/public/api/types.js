// The parts of the API's JSON that this page reads. /openapi.json has the whole of it.

/**
 * @template Item
 * @typedef {{ items: Item[], next_cursor?: string }} List
 */

/**
 * @typedef {object} Problem
 * @property {string} [code]
 * @property {string} [reason]
 * @property {string} [field]
 * @property {string} [detail]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [number]
 * @property {number} [last_crossed]
 * @property {number[]} [suspect_moves]
 * @property {{ number: number, plies: number }[]} [rivals]
 */

/**
 * @typedef {{ id: string, username: string, display_name?: string, guest?: boolean, has_recovery_code?: boolean }} Profile
 * @typedef {Partial<Profile> & { seat: number, hints_used: number, bot?: string, deleted?: boolean, rating?: number, rating_change?: number }} Player
 * @typedef {{ explanation: string, best_move?: number }} Hint
 * @typedef {Profile & { rank: number, rating: number, matches: number, provisional: boolean }} RankedPlayer
 * @typedef {List<RankedPlayer> & { you?: RankedPlayer }} Leaderboard
 * @typedef {{ date: string, matches: number, wins: number, losses: number, draws: number, rating?: number, accuracy?: number }} Period
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} kind
 * @property {"waiting" | "active" | "finished" | "cancelled"} status
 * @property {number} version
 * @property {{ game_count: number, hints: boolean, rated: boolean, private: boolean, turn_seconds: number, clues?: string }} options
 * @property {Player[]} players
 * @property {number} [your_seat]
 * @property {number} [turn]
 * @property {string} [deadline]
 * @property {string} [invited]
 * @property {string} [invite_code]
 * @property {string} [rematch_id]
 * @property {string} [board_name]
 * @property {number[]} move_counts
 * @property {string} created_at
 * @property {boolean} [imported]
 * @property {string} [played_at]
 * @property {string} [cancel_reason]
 * @property {number} [cancelled_by]
 * @property {{ outcome: string, winner?: number, reason: string }} [result]
 */

/**
 * Cross Purposes.
 * @typedef {{ numbers?: number[], up_to?: number, preset?: string, opening?: string, crossed?: number[] }} Position
 * @typedef {{ name: string, numbers: number[], opening: string }} Preset
 * @typedef {{ first: number, crossed: number[], legal_moves: number[], winner?: number }} CrossPurposesGame
 * @typedef {Summary & { board: Position, games: CrossPurposesGame[] }} CrossPurposesMatch
 * @typedef {{ seat: number, number: number, outcome_before: Outcome, outcome_after: Outcome, threw_away_win: boolean, better_move?: number, faster_move?: number }} ReviewedCrossing
 * @typedef {{ winner?: number, moves: ReviewedCrossing[] }} CrossPurposesGameReview
 * @typedef {{ games: CrossPurposesGameReview[] }} CrossPurposesReview
 * @typedef {"win" | "loss"} Outcome
 * @typedef {{ number: number, outcome: Outcome, plies?: number }} RatedMove
 * @typedef {{ chain: number[], upper_bound: number, proven: boolean }} LongestChain
 * @typedef {{ outcome: Outcome, first_move?: number, pairs: { a: number, b: number }[] }} Strategy
 * @typedef {{ games: number, moves: { number: number, games: number, wins: number, losses: number, outcome: Outcome }[] }} CrossPurposesExplorer
 */

/**
 * @typedef {object} Solution
 * @property {Outcome} outcome
 * @property {number} [best_move]
 * @property {number} [plies]
 * @property {number} [plies_at_least]
 * @property {number[]} [line]
 * @property {number} legal_move_count
 * @property {number} winning_move_count
 * @property {RatedMove[]} moves
 * @property {string} explanation
 */

/**
 * Puzzles.
 * @typedef {{ id: string, numbers: number[], opening: string, crossed: number[], plies: number, title?: string, date?: string }} Puzzle
 * @typedef {{ status: "continue" | "solved" | "failed", line: number[], reason?: string, legal_moves?: number[] }} Attempt
 * @typedef {{ puzzle_id: string, plies: number, title?: string, date?: string, status: Attempt["status"], solved_at_first_attempt: boolean }} MyPuzzle
 * @typedef {List<MyPuzzle> & { streak: number, best_streak: number }} MyPuzzles
 */

/**
 * Triple Nine.
 * @typedef {{ addend: number, nines?: number, digit?: number, overflow?: boolean }} Addition
 * @typedef {Summary & { games: TripleNineGame[] }} TripleNineMatch
 * @typedef {{ possible_totals: number[], best_addend?: number, explanation: string }} Advice
 * @typedef {{ guesser: number, secret?: number, solved: boolean, par: number, cost: number, luck: number, moves: ReviewedAddition[] }} TripleNineGameReview
 * @typedef {{ games: TripleNineGameReview[] }} TripleNineReview
 * @typedef {Addition & { total?: number, possible_after: number, best_addend: number, verdict: string }} ReviewedAddition
 */

/**
 * @typedef {object} TripleNineGame
 * @property {number} keeper
 * @property {number} guesser
 * @property {"secret" | "addition" | "clue"} [awaiting]
 * @property {Addition[]} moves
 * @property {number} [secret]
 * @property {number} [total]
 */

/**
 * @typedef {object} TripleNineExplorer
 * @property {number} games
 * @property {{ addend: number, games: number, mean_moves?: number, expected_moves: number }[]} openings
 * @property {{ secret: number, games: number, mean_moves?: number }[]} secrets
 */

export {};
