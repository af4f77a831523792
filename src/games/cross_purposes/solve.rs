//! The solver's answer: who wins, with which moves, and how soon.

use serde::Serialize;
use utoipa::ToSchema;

use super::budget::Budget;
use super::distance::Search;
use super::{Board, explain, matching};

/// How the game ends for a seat if both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CrossPurposesOutcome)]
pub enum Verdict {
    Win,
    Loss,
}

impl Verdict {
    pub(super) fn of(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

/// A position solved for the seat to move. `outcome` and the winning moves are exact whatever
/// the budget.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesSolution)]
pub struct Solution {
    pub outcome: Verdict,
    /// The fastest win or the slowest loss found. It always wins a won position. Absent if
    /// there is no legal move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub best_move: Option<u32>,
    /// How many crossings remain when the winner hurries and the loser stalls.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub plies: Option<u32>,
    /// In place of `plies` when the budget ran out before it was proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub plies_at_least: Option<u32>,
    /// The rest of the game with best play on both sides. Given with `plies`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub line: Option<Vec<u32>>,
    pub legal_move_count: u32,
    pub winning_move_count: u32,
    /// The moves that win, ascending, up to `limit`.
    pub winning_moves: Vec<u32>,
    /// The legal moves, best first, up to `limit`.
    pub moves: Vec<RatedMove>,
    /// The advice in plain words.
    pub explanation: String,
}

/// Where a legal move leads for the seat that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesRatedMove)]
pub struct RatedMove {
    pub number: u32,
    pub outcome: Verdict,
    /// How many crossings the game lasts with best play, this one included.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub plies: Option<u32>,
    /// In place of `plies` when the budget ran out before it was proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub plies_at_least: Option<u32>,
}

/// Solves `board`, listing at most `limit` moves.
pub fn solve(board: &Board, limit: usize, out_of_time: &dyn Fn() -> bool) -> Solution {
    solve_within(board, limit, &mut Budget::until(out_of_time))
}

pub(super) fn solve_within(board: &Board, limit: usize, budget: &mut Budget) -> Solution {
    let judged = matching::judge(board);
    let winning: Vec<u32> = judged.iter().filter(|m| m.1).map(|m| m.0).collect();
    let mut search = Search::new(board);
    let mut rated: Vec<_> = judged
        .iter()
        .map(|&(n, wins)| (n, wins, 2 - u32::from(wins), false))
        .collect();
    'deepen: while rated.iter().any(|m| !m.3) {
        for (number, _, plies, proven) in rated.iter_mut().filter(|m| !m.3) {
            match search.ends(search.graph.vertex(*number), *plies, false, budget) {
                Ok(true) => *proven = true,
                Ok(false) => *plies += 2,
                Err(_) => break 'deepen,
            }
        }
    }
    rated.sort_by_key(|&(_, wins, plies, proven)| {
        (
            !wins,
            if wins { plies } else { u32::MAX - plies },
            proven != wins,
        )
    });
    let line = match rated.first() {
        None => Some(Vec::new()),
        Some(&(n, _, plies, true)) => search.line(search.graph.vertex(n), plies, budget).ok(),
        Some(_) => None,
    };
    let plies = rated.first().map_or(0, |m| m.2);
    let mut solution = Solution {
        outcome: Verdict::of(!winning.is_empty()),
        best_move: rated.first().map(|m| m.0),
        plies: line.is_some().then_some(plies),
        plies_at_least: line.is_none().then_some(plies),
        line,
        legal_move_count: judged.len() as u32,
        winning_move_count: winning.len() as u32,
        winning_moves: winning.into_iter().take(limit).collect(),
        moves: rated
            .iter()
            .take(limit)
            .map(|&(number, wins, plies, proven)| RatedMove {
                number,
                outcome: Verdict::of(wins),
                plies: proven.then_some(plies),
                plies_at_least: (!proven).then_some(plies),
            })
            .collect(),
        explanation: String::new(),
    };
    solution.explanation = explain::best_move(&solution);
    solution
}
