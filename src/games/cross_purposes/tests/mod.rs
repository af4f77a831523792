mod advice;
mod distance;
mod forced_wins;
mod graded;
mod matching;
mod minimax;
mod play;
mod position;
mod puzzle;
mod puzzle_attempts;
mod strategy;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{Board, Solution, solve};

fn board(position: Value) -> Board {
    serde_json::from_value(position).unwrap()
}

fn reference_puzzle() -> Board {
    board(json!({"preset": "new-scientist-211", "crossed": [11]}))
}

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn solve_fully(board: &Board) -> Solution {
    solve(board, usize::MAX, &|| false)
}

fn related(a: u32, b: u32) -> bool {
    a != b && (a.is_multiple_of(b) || b.is_multiple_of(a))
}

/// A range, a sparse list or a dense one, with any opening rule and up to three moves played.
fn random_board(most_numbers: u32, rng: &mut impl Rng) -> Board {
    let size = rng.random_range(most_numbers / 2..=most_numbers);
    let opening = ["any", "any", "even", "even_below_half"].choose(rng);
    let is_smooth = |n: &u32| 30_240u32.is_multiple_of(*n) || n.is_multiple_of(11);
    let mut position = match rng.random_range(0..5) {
        0 => json!({"up_to": size}),
        1 => json!({"numbers": (1..=2 * size).sample(rng, size as usize)}),
        2 => json!({"numbers": (2..=3 * size).sample(rng, size as usize)}),
        _ => json!({"numbers": (2..=4 * size).filter(is_smooth).sample(rng, size as usize)}),
    };
    position["opening"] = json!(opening);
    let mut board = board(position);
    for _ in 0..rng.random_range(0..=3) {
        if let Some(&number) = board.legal_moves().choose(rng) {
            board.cross(number).unwrap();
        }
    }
    board
}
