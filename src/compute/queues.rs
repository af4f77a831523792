//! One queue for each kind of work, so that none can starve another.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::cache::Cache;
use super::queue::{Load, Queue, Settings};
use super::threads::cpu_time;
use crate::error::Result;
use crate::rate_limits::Caller;
use crate::rate_limits::WorkAllowance;

#[derive(Clone, Copy)]
pub enum Work {
    Bots,
    Passwords,
    /// Hints and reviews.
    Advice,
    Solvers,
    Exports,
    /// What the jobs derive from finished matches.
    Analysis,
    Pairing,
}

/// In the order of [`Work`]. A hash or a hint is a fixed amount of work, which takes a busy machine
/// many times as long, so those lines may be slow.
const SETTINGS: [Settings; 7] = [
    settings("bots", 2, 64, 6),
    settings("passwords", 4, 32, 60),
    settings("advice", 3, 32, 60),
    settings("solvers", 10, 32, 14),
    settings("exports", 10, 32, 15),
    settings("analysis", 12, 2, 60),
    settings("pairing", 2, 32, 15),
];

const fn settings(
    name: &'static str,
    niceness: i32,
    waiting_each: usize,
    seconds: u64,
) -> Settings {
    let longest_wait = Duration::from_secs(seconds);
    Settings {
        name,
        niceness,
        waiting_each,
        longest_wait,
    }
}

pub struct Compute {
    queues: Vec<Queue>,
    allowance: Arc<WorkAllowance>,
    /// A class asks for a hint on the same position many times over.
    pub hints: Cache,
    /// A whole room reads the same standings.
    pub standings: Cache,
}

impl Compute {
    pub fn start(threads: usize, allowance: Arc<WorkAllowance>) -> io::Result<Self> {
        let queues = SETTINGS
            .iter()
            .map(|settings| Queue::start(settings, threads));
        let queues = queues.collect::<io::Result<_>>()?;
        Ok(Self {
            queues,
            allowance,
            hints: Cache::default(),
            standings: Cache::default(),
        })
    }

    pub fn loads(&self) -> impl Iterator<Item = (&'static str, Load)> {
        (SETTINGS.iter().zip(&self.queues)).map(|(settings, queue)| (settings.name, queue.load()))
    }

    /// Fails as [`Compute::run`] would now, for a caller that has other work to do first.
    pub fn check_room(&self, kind: Work, caller: Caller) -> Result<()> {
        self.queues[kind as usize].check_room(caller)
    }

    /// Runs `work`, and charges the caller the CPU time that it took. Bots, passwords and pairing are
    /// free, so that using the solvers keeps nobody from playing or signing in.
    pub async fn run<T: Send + 'static>(
        &self,
        kind: Work,
        caller: Caller,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let payer =
            caller.filter(|_| !matches!(kind, Work::Bots | Work::Passwords | Work::Pairing));
        // An export is checked once, before it begins, since it cannot be refused half-way.
        if let Some(payer) = payer.filter(|_| !matches!(kind, Work::Exports)) {
            self.allowance.check(payer)?;
        }
        let allowance = self.allowance.clone();
        let charged = move || {
            let started = cpu_time();
            let done = work();
            if let Some(payer) = payer {
                allowance.charge(payer, cpu_time().saturating_sub(started));
            }
            done
        };
        self.queues[kind as usize].run(caller, charged).await
    }
}
