//! What a player does alone: graded, daily and published puzzles, chains, and the daily Triple Nine.

mod attempts;
mod chains;
mod daily;
mod daily_game;
mod day_streak;
mod graded;
mod level;
mod publish;
mod puzzle;
mod setter;
mod store;

pub use attempts::{AttemptedPuzzle, attempted, record_attempt, streaks};
pub use chains::{BestChain, advise_chain, best_chains, keep_chain};
pub use daily::{check_date, generate_daily};
pub use daily_game::{daily_counts, par};
pub use day_streak::day_streak;
pub use graded::next_puzzle;
pub use level::Level;
pub use publish::{already_published, publish};
pub use puzzle::{Draft, StoredPuzzle};
pub use setter::{SetPuzzle, published_by, withdraw};
pub use store::{Origin, by_date, by_id, insert, setter_of};
