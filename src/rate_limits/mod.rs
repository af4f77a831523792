//! Rate limits. Each instance counts for itself.

mod counts;
mod debts;
mod work;

pub use counts::{Allowance, Guess, RateLimits};
pub use work::WorkAllowance;
