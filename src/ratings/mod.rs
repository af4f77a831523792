//! Ratings: how a match changes them, where they are kept, and the leaderboards that they make.

mod glicko;
mod leaderboard;
mod store;

pub use glicko::{SeatRating, ratings_after};
pub use leaderboard::{Ranked, Ranking, leaderboard, rank_of};
pub use store::{current, erase, follow_absences, save};
