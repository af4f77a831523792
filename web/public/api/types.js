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
 * @typedef {{ id: string, username: string, display_name?: string, guest?: boolean, class_id?: string, challenges_from?: string, has_recovery_code?: boolean, recovery_code?: string }} Profile
 * @typedef {{ id: string, device_name?: string, created_at?: string, last_used_on: string, current: boolean }} Device
 * @typedef {{ id: string, issuer: string, subject: string, confirmed: boolean, created_at: string }} Identity
 * @typedef {{ game_count: number, hints: boolean, rated: boolean, listed: boolean, private: boolean, turn_seconds: number, clock_seconds?: number, increment_seconds?: number, clues?: string }} Options
 * @typedef {Partial<Profile> & { seat: number, hints_used: number, clock_ms?: number, bot?: string, deleted?: boolean, rating?: number, rating_change?: number }} Player
 * @typedef {Partial<Solution> & CrossingNudge & AdditionHint} Hint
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
 * @property {Options} options
 * @property {Player[]} players
 * @property {number} [your_seat]
 * @property {number} [turn]
 * @property {string} [deadline]
 * @property {string} [invited]
 * @property {string} [invite_code]
 * @property {string} [rematch_id]
 * @property {string} [board_name]
 * @property {string} [board_id]
 * @property {string} [tournament_id]
 * @property {number} [round]
 * @property {string} [class_id]
 * @property {string} [task_id]
 * @property {string} [daily]
 * @property {number[]} move_counts
 * @property {string} created_at
 * @property {string} [finished_at]
 * @property {string} [expires_at]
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
 * @typedef {{ relation?: "divisor" | "multiple", reply_count?: number }} CrossingNudge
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
 */

/**
 * Practice.
 * @typedef {{ id: string, numbers: number[], opening: string, crossed: number[], plies: number, title?: string, date?: string, level?: number }} Puzzle
 * @typedef {{ status: "continue" | "solved" | "failed", line: number[], reason?: string, refutation?: number, legal_moves?: number[] }} Attempt
 * @typedef {{ puzzle_id: string, plies: number, title?: string, date?: string, level?: number, status: Attempt["status"], solved_at_first_attempt: boolean }} MyPuzzle
 * @typedef {List<MyPuzzle> & { streak: number, best_streak: number, level: number, day_streak: number }} MyPuzzles
 * @typedef {{ id: string, plies: number, title?: string, tried: number, solved: number }} OwnPuzzle
 * @typedef {{ legal_moves: number[], longest: number, best_from_here: number, proven: boolean, best_move?: number, my_best?: number }} ChainProgress
 * @typedef {{ board: Position, length: number }} MyChain
 * @typedef {{ date: string, games: number, distribution: { moves: number, games: number }[], match_id?: string, par?: number }} DailyGame
 */

/**
 * Triple Nine.
 * @typedef {{ addend: number, nines?: number, digit?: number, overflow?: boolean }} Addition
 * @typedef {Summary & { games: TripleNineGame[] }} TripleNineMatch
 * @typedef {{ possible_totals: number[], best_addend?: number, worst_case_moves: number, expected_moves: number }} Advice
 * @typedef {Partial<Advice> & { total_count?: number, lowest_total?: number, highest_total?: number, hundreds_digits?: number[], tens_digits?: number[], units_digits?: number[], may_solve?: boolean, most_totals_left?: number, allowed_digits?: number[], digit_choices?: { digit: number, total_count: number }[] }} AdditionHint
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
