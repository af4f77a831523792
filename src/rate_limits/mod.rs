//! Rate limits. Each instance counts for itself.

mod counts;
mod debts;
mod shares;
mod work;

pub use counts::{Allowance, Guess, RateLimits};
pub use shares::{Caller, Place, Shares};
pub use work::WorkAllowance;
