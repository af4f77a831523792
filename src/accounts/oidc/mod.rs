//! Checking OpenID Connect ID tokens.

mod id_token;
mod keys;
mod verify;

pub use verify::{Identity, Providers};
