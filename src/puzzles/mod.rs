//! Published and daily puzzles, and players' attempts at them. None of it touches a match.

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
