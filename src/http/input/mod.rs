//! Reading bodies, queries and paths, with errors that name the field.

mod body;
mod json;
mod parameters;
mod serde_errors;

pub use body::{Body, Fingerprint, NoBody, Receipt, fingerprint};
pub use parameters::{Query, path_config};

pub use crate::error::within;
