//! Tests beside other programs: Patroni and PgBouncer. Each is run by a script
//! that provides its program.

mod failover;
// The drills use a part of the harness.
#[allow(dead_code, unused_imports)]
#[path = "../api/harness/mod.rs"]
mod harness;
mod patroni;
mod pgbouncer;
mod programs;
