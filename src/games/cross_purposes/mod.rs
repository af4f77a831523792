//! Cross Purposes: cross out a divisor or a multiple of the last number, or lose.
//!
//! A maximum matching says who wins; only how soon needs search. `docs/cross-purposes.md`
//! explains both.

mod advisor;
mod board;
mod bot;
mod budget;
mod distance;
mod explain;
mod forced_wins;
mod graph;
mod hint;
mod judgement;
mod longest_chain;
mod matching;
mod notation;
mod opening;
mod play;
mod position;
mod presets;
mod puzzle;
mod ranking;
mod review;
mod solution;
mod solve;
mod strategy;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use bot::can_be_beaten;
pub use forced_wins::{ForcedWins, Reading, forced_wins};
pub use hint::Hint;
pub use judgement::winning_moves;
pub use longest_chain::{LongestChain, longest_chain};
pub use opening::Opening;
pub use play::{CrossPurposes, Crossing, View};
pub use position::{Limits, Position};
pub use presets::{Preset, presets};
pub use puzzle::{
    AttemptStatus, Failure, GradedPuzzle, HIGHEST_LEVEL, Puzzle, PuzzleAttempt, SolutionLines,
    attempt, check_puzzle, confirm, graded_puzzle, puzzle,
};
pub use review::{Review, ReviewedMove};
pub use solution::{RatedMove, Solution, Verdict};
pub use solve::solve;
pub use strategy::{Strategy, strategy};
