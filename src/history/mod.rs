//! Looking back: search, statistics, explorers and progress.

pub mod analysis;
pub mod explorer;
mod export;
mod progress;
mod search;
mod statistics;

pub use export::Export;
pub use progress::{Interval, Period, ProgressQuery, progress};
pub use search::{Against, Filter, MatchSearch, PlayerResult, horizon};
pub use statistics::{GameStatistics, MoveFrequency, Rivalry, rivalries, statistics};
