//! A finished game, each move judged.

use serde::Serialize;
use utoipa::ToSchema;

use super::budget::Budget;
use super::play::seat_at;
use super::solve::solve_within;
use super::{Board, Verdict, View};
use crate::games::Seat;

/// One game of Cross Purposes, each move judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesGameReview)]
pub struct Review {
    /// The seat that made the first crossing.
    pub first: Seat,
    /// Absent if the game was resigned or timed out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub winner: Option<Seat>,
    pub moves: Vec<ReviewedMove>,
}

/// A move, with the outcome for the seat that played it before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesReviewedMove)]
pub struct ReviewedMove {
    pub seat: Seat,
    pub number: u32,
    pub outcome_before: Verdict,
    pub outcome_after: Verdict,
    /// Whether the move turned a won position into a lost one.
    pub threw_away_win: bool,
    /// A move that would have kept the win. Given when `threw_away_win` is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub better_move: Option<u32>,
}

pub(super) fn judge(setup: &Board, game: &View) -> Review {
    let mut budget = Budget::of_ms(200);
    let mut judge_move = |ply: usize| {
        let number = game.crossed[ply];
        let before = solve_within(&setup.after(&game.crossed[..ply])?, usize::MAX, &mut budget);
        let outcome_after = Verdict::of(before.winning_moves.contains(&number));
        let threw_away_win = before.outcome != outcome_after;
        Some(ReviewedMove {
            seat: seat_at(game.first, ply),
            number,
            outcome_before: before.outcome,
            outcome_after,
            threw_away_win,
            better_move: before.best_move.filter(|_| threw_away_win),
        })
    };
    Review {
        first: game.first,
        winner: game.winner,
        moves: (0..game.crossed.len()).map_while(&mut judge_move).collect(),
    }
}
