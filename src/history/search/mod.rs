//! Finding matches by any mix of filters, in a time that does not grow with their number.

mod filter;
mod finder;
pub mod horizon;
mod query;

pub use filter::{Against, Filter, PlayerResult};
pub use finder::MatchSearch;
