//! Waiting for matches to change.

mod feed;

pub use feed::{Feed, Update};
