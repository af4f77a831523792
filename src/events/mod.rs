//! Waking whoever waits on a match or a player, on every instance.
//!
//! A waiter reads the database, so a wake-up that is lost or repeated costs time and never
//! correctness. On the instance that made a change, it may carry the news and spare that read.

mod hub;
mod relay;

pub use hub::{Events, Subscription, Wake, next_recheck};
pub use relay::{flush, listen, publish};
