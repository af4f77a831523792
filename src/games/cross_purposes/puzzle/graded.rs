//! Ten levels of puzzle. In each, one first move wins and every other loses.
//!
//! A level is harder by the length of its win, by its choice of first moves, and by how many of the
//! wrong ones are tempting: they lose only beyond a careful person's sight.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::generate::{Recipe, anneal};
use super::{SolutionLines, confirm};
use crate::games::cross_purposes::budget::WorkBudget;
use crate::games::cross_purposes::{Board, Limits, Position};

/// A board's size, the plies of its win, its first moves, and the tempting ones among those.
const LEVELS: [(usize, u32, usize, usize); 10] = [
    (6, 1, 2, 0),
    (8, 3, 2, 0),
    (10, 3, 3, 0),
    (12, 5, 3, 1),
    (14, 5, 4, 2),
    (18, 7, 4, 2),
    (20, 7, 5, 3),
    (24, 9, 5, 3),
    (26, 9, 6, 4),
    (30, 11, 6, 4),
];
pub const HIGHEST_LEVEL: usize = LEVELS.len();
/// Annealing that is stuck is quicker to begin again.
const MS_FOR_A_START: u32 = 25;
const MOST_STARTS: usize = 200;

pub struct GradedPuzzle {
    pub board: Board,
    pub plies: u32,
    pub solutions: SolutionLines,
}

/// `None` for a level that there is not, or after seconds of bad luck.
pub fn graded_puzzle(level: usize, seed: u64) -> Option<GradedPuzzle> {
    let &(size, plies, replies, tempting) = LEVELS.get(level.checked_sub(1)?)?;
    let recipe = Recipe {
        size,
        plies,
        replies: replies..=replies,
        tempting: Some(tempting),
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..MOST_STARTS).find_map(|_| {
        let (draft, _) = anneal(&recipe, &mut rng, &mut WorkBudget::of_ms(MS_FOR_A_START)).ok()?;
        let position = Position {
            numbers: Some(draft.ascending()),
            crossed: Some(vec![draft.crossed()]),
            ..Position::default()
        };
        let board = position.check(Limits::MATCH).ok()?;
        let solutions = confirm(&board, plies, MS_FOR_A_START).ok()??;
        Some(GradedPuzzle {
            board,
            plies,
            solutions,
        })
    })
}
