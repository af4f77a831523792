//! The SQL about players, tokens and identities, which the other files here share.

pub mod identities;
pub mod players;
pub mod tokens;
