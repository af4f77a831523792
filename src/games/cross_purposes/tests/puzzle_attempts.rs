//! Confirming puzzles and attempting them, against plain minimax.

use serde_json::json;

use super::super::puzzle::Failure;
use super::super::{AttemptStatus, Board, PuzzleAttempt, SolutionLines, attempt, confirm, puzzle};
use super::minimax::Minimax;
use super::{board, random_board, reference_puzzle, seeded};
use crate::games::{Refusal, RefusalKind};

const BUDGET_MS: u32 = 1_000;

fn why_not(board: &Board, plies: u32) -> String {
    match confirm(board, plies, BUDGET_MS) {
        Err(refusal) if refusal.kind == RefusalKind::NoSuchPuzzle => refusal.detail,
        other => panic!("{other:?} for {plies} plies on {board:?}"),
    }
}

fn attempt_reference(moves: &[u32]) -> Result<PuzzleAttempt, Refusal> {
    let board = reference_puzzle();
    let solutions = confirm(&board, 3, BUDGET_MS)?.unwrap();
    attempt(&board, 3, &solutions, moves)
}

/// Tries every legal move at every turn of a puzzle.
struct Walk {
    board: Board,
    plies: u32,
    solutions: SolutionLines,
    minimax: Minimax,
    /// How often a move was too slow, lost, or was one of several that win in time.
    seen: [u32; 3],
}

impl Walk {
    fn check_all_after(&mut self, line: &[u32]) {
        let mut accepted = 0;
        for number in self.board.after(line).unwrap().legal_moves() {
            let mut line = [line, &[number]].concat();
            let own: Vec<u32> = line.iter().copied().step_by(2).collect();
            let answer = attempt(&self.board, self.plies, &self.solutions, &own).unwrap();
            let length = self.minimax.plies(&line);
            let expected = if length.is_multiple_of(2) {
                self.seen[1] += 1;
                (AttemptStatus::Failed, Some(Failure::Loses))
            } else if line.len() as u32 - 1 + length > self.plies {
                self.seen[0] += 1;
                (AttemptStatus::Failed, Some(Failure::TooSlow))
            } else if length == 1 {
                assert_eq!(line.len() as u32, self.plies);
                (AttemptStatus::Solved, None)
            } else {
                accepted += 1;
                line.push(self.longest_defence(&line));
                self.check_all_after(&line);
                (AttemptStatus::Continue, None)
            };
            assert_eq!((answer.status, answer.reason), expected, "{:?}", self.board);
            assert_eq!(answer.line, line, "{:?}", self.board);
        }
        self.seen[2] += u32::from(accepted > 1);
    }

    /// Of the replies that hold out longest, the smallest.
    fn longest_defence(&mut self, line: &[u32]) -> u32 {
        let largest_first = self
            .board
            .after(line)
            .unwrap()
            .legal_moves()
            .into_iter()
            .rev();
        let length = |&reply: &u32| self.minimax.plies(&[line, &[reply]].concat());
        largest_first.max_by_key(length).unwrap()
    }
}

#[test]
fn confirmations_and_attempts_agree_with_minimax() {
    let (rng, mut seen) = (&mut seeded(23), [0; 3]);
    for most_numbers in [10, 14, 18].repeat(400) {
        let board = random_board(most_numbers, rng);
        let mut minimax = Minimax::new(&board);
        let legal = board.legal_moves();
        let lengths: Vec<_> = legal.iter().map(|&n| (n, minimax.plies(&[n]))).collect();
        for plies in (1..=15).step_by(2).filter(|_| !legal.is_empty()) {
            let mut in_time = lengths.clone();
            in_time.retain(|&(_, length)| length % 2 == 1 && length <= plies);
            if matches!(in_time[..], [(_, length)] if length == plies) {
                let mut walk = Walk {
                    solutions: confirm(&board, plies, BUDGET_MS).unwrap().unwrap(),
                    minimax: Minimax::new(&board),
                    board: board.clone(),
                    plies,
                    seen,
                };
                walk.check_all_after(&[]);
                seen = walk.seen;
            } else {
                let why = why_not(&board, plies);
                assert_eq!(why.matches(" wins in ").count(), in_time.len(), "{why}");
                for (number, length) in in_time {
                    assert!(
                        why.contains(&format!(" {number} wins in {length}")),
                        "{why}"
                    );
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_generated_puzzle_is_confirmed_and_can_be_solved() {
    for (size, plies) in [(8, 3), (16, 5), (24, 7), (30, 9), (36, 11)] {
        let made = puzzle(size, plies, 1, 200).unwrap();
        let board = board(json!({"numbers": made.numbers, "crossed": made.crossed}));
        let solutions = confirm(&board, plies, BUDGET_MS).unwrap().unwrap();
        let begun = attempt(&board, plies, &solutions, &made.solution[..1]).unwrap();
        assert_eq!(begun.status, AttemptStatus::Continue);
    }
}

#[test]
fn a_refusal_says_what_is_wrong_with_the_puzzle() {
    let reference = reference_puzzle();
    assert_eq!(
        why_not(&reference, 5),
        "Exactly one move must win in 5 plies, and none sooner. Here 33 wins in 3, 55 wins in 5, \
         77 wins in 5."
    );
    assert_eq!(
        why_not(&reference, 1),
        "The position is won, but no move wins within 1 ply. Raise `plies`."
    );
    assert!(why_not(&reference, 4).contains("is odd"));
    assert!(why_not(&reference.after(&[33]).unwrap(), 3).starts_with("Every move loses"));
    let crowded = board(json!({"up_to": 1_000, "crossed": [1]}));
    assert!(why_not(&crowded, 1).ends_with("631 wins in 1, and 53 more."));

    let over = reference.after(&[33, 3, 51]).unwrap();
    for (board, plies) in [(&over, 1), (&reference, 0), (&reference, 51)] {
        let refusal = confirm(board, plies, BUDGET_MS);
        assert_eq!(refusal.unwrap_err().kind, RefusalKind::Invalid);
    }
}

#[test]
fn a_puzzle_with_too_many_solutions_to_store_is_refused() {
    // The defence runs through 2, 3, 5 and 7, and any multiple of 210 answers each of them.
    let with_multiples = |count| {
        let primes = [11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
        let multiples = primes.map(|prime| 210 * prime).into_iter().take(count);
        let numbers: Vec<u32> = multiples.chain([97, 194, 2, 3, 5, 7]).collect();
        board(json!({"numbers": numbers, "crossed": [97]}))
    };
    let solutions = json!(confirm(&with_multiples(11), 9, BUDGET_MS).unwrap());
    assert_eq!(solutions.as_array().unwrap().len(), 11 * 10 * 9);
    assert!(why_not(&with_multiples(12), 9).contains("more than 1000 ways"));
}

#[test]
fn a_small_budget_gives_no_answer_and_never_a_wrong_one() {
    let board = board(json!({"preset": "juniper-green-100", "crossed": [58, 2]}));
    let answers = [0, 1, 2, 4, 8, 16, 32, BUDGET_MS].map(|ms| confirm(&board, 13, ms).unwrap());
    let [none, .., full] = &answers;
    assert!(none.is_none() && full.is_some());
    assert!(
        answers
            .iter()
            .all(|answer| answer.is_none() || answer == full)
    );
}

#[test]
fn an_attempt_explains_itself() {
    let answer = |moves: &[u32]| json!(attempt_reference(moves).unwrap());
    assert_eq!(
        answer(&[]),
        json!({"status": "continue", "line": [], "legal_moves": [33, 55, 77],
            "explanation": "Win in 3 plies."})
    );
    assert_eq!(
        answer(&[33]),
        json!({"status": "continue", "line": [33, 3], "legal_moves": [15, 51],
            "explanation": "33 is right. The defence crosses out 3. Now win in 1 ply."})
    );
    assert_eq!(
        answer(&[33, 51]),
        json!({"status": "solved", "line": [33, 3, 51],
            "explanation": "Solved: the defence has nothing left to cross out."})
    );
    assert_eq!(
        answer(&[55, 15, 33]),
        json!({"status": "failed", "line": [55], "reason": "too_slow", "refutation": 5,
            "explanation": "55 still wins, but too slowly: the puzzle allows 3 plies in all."})
    );
}

#[test]
fn an_illegal_move_is_refused_by_its_place() {
    for (moves, why) in [
        (&[11][..], "moves[0]: 11 is already crossed out"),
        (
            &[33, 5],
            "moves[1]: 5 is neither a divisor nor a multiple of 3",
        ),
        (
            &[33, 51, 2],
            "moves[2]: the move before it solved the puzzle",
        ),
    ] {
        let Refusal { kind, detail, .. } = attempt_reference(moves).unwrap_err();
        assert_eq!((kind, &*detail), (RefusalKind::IllegalMove, why));
    }
}
