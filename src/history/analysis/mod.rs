//! The steps by which a job derives explorers, progress and old matches' ratings from the move log.
//!
//! Each step stores its result in the transaction that takes it off the queue, so a job
//! that is killed, or runs on several instances, loses nothing and counts nothing twice.

mod count;
mod forget;
mod judge;
pub mod queue;
mod ratings;
mod replay;

pub use count::count;
pub use forget::forget;
pub use judge::judge;
pub use ratings::rate;
