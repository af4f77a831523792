//! What a client is told when a request fails.

mod coded;
mod facts;
mod reason;

pub use coded::{Code, Error, Result, within};
pub(crate) use facts::fact_setters;
pub use facts::{Facts, Rival};
pub use reason::Reason;
