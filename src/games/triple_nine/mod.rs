//! Triple Nine: bring a hidden total to exactly 999 by adding to it.

mod advice;
mod advisor;
mod bots;
mod clue;
mod deduction;
mod facts;
mod hint;
mod limits;
pub mod mixed;
mod notation;
mod position;
mod review;
mod rules;
pub mod solver;
#[cfg(test)]
mod tests;
mod view;
mod wording;

pub use advice::{Advice, solve};
pub use clue::Clue;
pub use deduction::check_move_count;
pub use hint::Hint;
pub use limits::{ADDENDS, MOVE_LIMIT, SECRETS, TARGET};
pub use notation::WrittenGame;
pub use position::{Position, RARITY_STEP};
pub use review::{Review, ReviewedMove, expected_moves_opening_with};
pub use rules::{Action, ClueMode, Move, TripleNine};
pub use view::{Awaiting, View, ViewMove};
