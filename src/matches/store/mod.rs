//! The SQL that reads and writes a match. Only `commit` calls `write` and `update`.

pub mod changes;
pub mod quotas;
pub mod ratings;
pub mod read;
pub mod results;
mod row;
pub mod schedule;
pub mod tallies;
pub mod update;
pub mod walkouts;
pub mod write;
