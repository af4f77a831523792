//! Builds the table of the guesser's mixed strategy.
//!
//! Many openings start out. In each round every line in turn makes its stored moves the best for
//! the priorities, which are balanced again after it, and then the least played lines are dropped.

use std::time::Instant;

use crate::mixture::Mixture;
use crate::stored::store;

const TABLE: &str = "src/games/triple_nine/mixed/table.txt";

/// Whether a round chooses the second moves again, which takes ten times as long as the third
/// moves alone, and how many lines it leaves.
const ROUNDS: [(bool, usize); 9] = [
    (false, 94),
    (false, 88),
    (true, 82),
    (false, 76),
    (false, 70),
    (true, 64),
    (false, 64),
    (false, 64),
    (false, 64),
];
/// Steps at the end with the stored moves fixed, so that the secrets' means settle.
const SETTLING_STEPS: usize = 600;

pub fn run() {
    let started = Instant::now();
    // Openings outside this range get few games. The step must bring in every last digit, or else
    // odd and even secrets fare differently.
    let mut mixture = Mixture::new((53..=332).step_by(3));
    for (with_second_moves, lines_left) in ROUNDS {
        let slowest = mixture.improve_lines(with_second_moves);
        mixture.keep_most_played(lines_left);
        println!(
            "{lines_left} lines: slowest secret {slowest:.4} ({:.0?})",
            started.elapsed()
        );
    }
    let slowest = (0..SETTLING_STEPS).fold(0.0, |_, _| mixture.balance());
    println!(
        "settled: slowest secret {slowest:.4} ({:.0?})",
        started.elapsed()
    );
    store(TABLE, &mixture.into_table().to_string());
}
