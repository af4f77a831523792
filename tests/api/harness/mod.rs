//! Real servers, real databases, and clients that speak to them. The benchmarks use it too.

mod account;
mod client;
mod database;
mod gate;
mod live_updates;
mod relay;
mod server;
mod steady_play;
mod stream;
mod stub;
mod test_class;
mod test_match;
mod test_tournament;

use std::thread;
use std::time::{Duration, Instant};

pub use account::code_in;
pub use client::{Client, Reply};
pub use database::{Cluster, Database};
pub use gate::Gate;
pub use live_updates::check_live_updates;
pub use relay::Relay;
pub use server::*;
pub use steady_play::SteadyPlay;
pub use stub::{Received, Stub};
pub use test_class::TestClass;
pub use test_match::{PUZZLE, TRIPLE_NINE, TestMatch, ids};
pub use test_tournament::TestTournament;

/// Long enough for a very busy machine. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(20);

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(25));
    }
}

/// Runs `act` on `count` threads that start together.
pub fn at_once<T: Send>(count: usize, act: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (act, start) = (&act, &std::sync::Barrier::new(count));
    thread::scope(|scope| {
        let spawn = |index| {
            scope.spawn(move || {
                start.wait();
                act(index)
            })
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

/// How many replies were successes, and how many were the problem with this code.
pub fn tally(replies: &[Reply], code: &str) -> (usize, usize) {
    let successes = replies.iter().filter(|reply| reply.status < 300).count();
    (
        successes,
        replies
            .iter()
            .filter(|reply| reply.json["code"] == code)
            .count(),
    )
}

pub fn signal(process: u32, signal: rustix::process::Signal) {
    let process = rustix::process::Pid::from_raw(process.cast_signed()).unwrap();
    rustix::process::kill_process(process, signal).unwrap();
}
