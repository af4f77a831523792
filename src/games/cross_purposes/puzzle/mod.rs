//! Puzzles: positions in which exactly one move wins in a given number of plies, and none sooner.

mod attempt;
mod confirm;
mod generate;
mod graded;
mod lines;

pub use attempt::{AttemptStatus, Failure, PuzzleAttempt, attempt};
pub use confirm::{check_puzzle, confirm};
pub use generate::{Puzzle, puzzle};
pub use graded::{GradedPuzzle, HIGHEST_LEVEL, graded_puzzle};
pub use lines::SolutionLines;
