//! Telling the operator's webhook what players should know.
//!
//! An event goes into the `outbox` in the commit that causes it, and a job sends it from there.

mod event;
pub mod outbox;
mod pause;
mod sender;

pub use event::{Event, EventType};
pub use sender::Webhook;
