//! Makes positions in which exactly one reply wins in a given number of plies.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use utoipa::ToSchema;

use super::budget::Budget;
use super::solve::solve_within;
use super::{Limits, Position};
use crate::games::Refusal;

/// A position in which exactly one reply wins in `plies`, and none sooner. `numbers` and
/// `crossed` are a position for the solver or for a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesPuzzle)]
pub struct Puzzle {
    /// The board, ascending.
    pub numbers: Vec<u32>,
    /// The one number already crossed out.
    pub crossed: Vec<u32>,
    /// How many crossings the win takes, both players' counted.
    pub plies: u32,
    /// The winning line after `crossed`, against the longest defence.
    pub solution: Vec<u32>,
    /// Send it again, with the same `size` and `plies`, to get the same puzzle.
    pub seed: u64,
}

pub fn puzzle(size: u32, plies: u32, seed: u64, budget_ms: u32) -> Result<Puzzle, Refusal> {
    if !(8..=36).contains(&size) {
        return Err(Refusal::Invalid(format!(
            "`size` must be from 8 to 36, not {size}"
        )));
    }
    if !(3..=11).contains(&plies) || plies.is_multiple_of(2) {
        return Err(Refusal::Invalid(format!(
            "`plies` must be 3, 5, 7, 9 or 11, not {plies}"
        )));
    }
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let budget = &mut Budget::of_ms(budget_ms);
    while budget.spend(1_000).is_ok() {
        let mut numbers = vec![rng.random_range(2..=50u32)];
        while numbers.len() < size as usize {
            let new = rng.random_range(2..=100u32);
            let linked = numbers
                .choose(rng)
                .is_some_and(|&n| n % new == 0 || new % n == 0);
            if linked && !numbers.contains(&new) {
                numbers.push(new);
            }
        }
        let crossed = vec![numbers[0]];
        numbers.sort_unstable();
        let position = Position {
            numbers: Some(numbers.clone()),
            crossed: Some(crossed.clone()),
            ..Position::default()
        };
        let solved = solve_within(&position.check(Limits::MATCH)?, 2, budget);
        if let (Some(solution), [best, second]) = (solved.line, &solved.moves[..])
            && best.plies == Some(plies)
            && second.plies.is_some_and(|other| other != plies)
        {
            return Ok(Puzzle {
                numbers,
                crossed,
                plies,
                solution,
                seed,
            });
        }
    }
    Err(Refusal::NoSuchPuzzle(format!(
        "found no puzzle of {size} numbers that is won in {plies} plies; raise `size` or `budget_ms`"
    )))
}
