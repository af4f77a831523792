//! What a player does alone: published and daily puzzles, and attempts at them.

mod attempts;
mod daily;
mod publish;
mod puzzle;
mod store;

pub use attempts::{AttemptedPuzzle, attempted, record_attempt, streaks};
pub use daily::{check_date, generate_daily};
pub use publish::{already_published, publish};
pub use puzzle::{Draft, StoredPuzzle};
pub use store::{Origin, by_date, by_id, insert, setter_of};
