//! Swiss and round-robin tournaments.
//!
//! Pairing and standings are pure functions of a [`CrossTable`]. A change to a tournament is a
//! compare-and-set on its version, which the end of each of its matches also raises.

mod create;
mod cross_table;
mod entries;
mod model;
mod read;
mod round_robin;
mod rounds;
mod schedule;
mod standings;
mod store;
mod swiss;
#[cfg(test)]
mod tests;
mod trf;

pub use create::{Plan, create};
pub use cross_table::{Cell, CrossTable, Score};
pub use entries::{enter, enter_pupils, withdraw};
pub use model::{Status, System, Tournament};
pub use read::{
    Described, Round, RoundPairing, cross_table, describe, list, load, round, standings,
};
pub use rounds::start_round;
pub use schedule::{attend_to, claim_due, end_round, finish, note_gone};
pub use standings::Standing;
pub use trf::trf;
