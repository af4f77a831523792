//! The computer opponents.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Board;
use super::budget::Budget;
use super::solve::solve_within;
use crate::games::Level;

pub(super) fn choose(board: &Board, level: Level, rng: &mut impl Rng) -> Option<u32> {
    let thinks = match level {
        Level::Easy => false,
        Level::Medium => rng.random_bool(0.5),
        Level::Perfect => true,
    };
    if thinks {
        solve_within(board, 0, &mut Budget::of_ms(20)).best_move
    } else {
        board.legal_moves().choose(rng).copied()
    }
}
