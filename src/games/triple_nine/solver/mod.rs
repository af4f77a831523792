//! Finds the least worst case of a position, and the least mean that keeps it.

pub mod book;
mod floors;
mod greedy;
mod mean;
mod memo;
mod two_moves;
mod work;
mod worst_case;

pub(super) use greedy::evenest_addend;

use rustc_hash::FxHashMap;

use super::position::{Candidate, Position, Split};
use memo::{Fingerprint, MeanBound, WorstCaseBounds};
use work::{OutOfWork, Work};

/// An addend and what it promises. Counts of moves include this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub addend: u16,
    /// Always enough, proven least or not.
    pub worst_case: u8,
    pub mean: f64,
    pub worst_case_proven: bool,
    pub mean_proven: bool,
}

impl Plan {
    pub(super) fn proven(addend: u16, worst_case: u8, mean: f64) -> Self {
        Self {
            addend,
            worst_case,
            mean,
            worst_case_proven: true,
            mean_proven: true,
        }
    }
}

/// Remembers what it has proven, so related positions are cheaper with one solver than with many.
#[derive(Default)]
pub struct Solver {
    work: Work,
    worst_cases: FxHashMap<Fingerprint, WorstCaseBounds>,
    means: FxHashMap<Fingerprint, MeanBound>,
    spare_splits: Vec<Split>,
    floors: floors::Scratch,
}

impl Solver {
    /// The best plan that about `budget_ms` of work can find.
    pub fn plan(&mut self, position: &Position, budget_ms: u32) -> Plan {
        book::look_up(position)
            .unwrap_or_else(|| self.search(position, Work::for_millis(budget_ms)))
    }

    /// Whether `moves` are sure to be enough, by full search and without the book.
    pub fn suffices(&mut self, position: &Position, moves: u8) -> bool {
        self.work = Work::UNLIMITED;
        matches!(self.sure_addend(position.candidates(), moves), Ok(Some(_)))
    }

    fn search(&mut self, position: &Position, work: Work) -> Plan {
        self.work = work;
        let candidates = position.candidates();
        let Ok((worst_case, sure_addend)) = self.least_worst_case(candidates) else {
            let plan = greedy::plan(candidates);
            let worst_case_proven = plan.worst_case == self.known_bounds(candidates).at_least;
            return Plan {
                worst_case_proven,
                ..plan
            };
        };
        let mut best = None;
        let mean_proven = self.minimise(candidates, f64::INFINITY, &mut best).is_ok();
        let (addend, mean) = match best {
            Some((addend, cost)) => (addend, cost / position.weight()),
            None => {
                let greedy = greedy::plan(candidates);
                let keeps_promise = greedy.worst_case == worst_case;
                let plan = if keeps_promise {
                    greedy
                } else {
                    greedy::follow(candidates, sure_addend)
                };
                (plan.addend, plan.mean)
            }
        };
        Plan {
            addend,
            worst_case,
            mean,
            worst_case_proven: true,
            mean_proven,
        }
    }

    /// Lends `body` the parts into which `addend` splits the candidates.
    fn with_split<T>(
        &mut self,
        candidates: &[Candidate],
        addend: u16,
        body: impl FnOnce(&mut Self, &Split) -> Result<T, OutOfWork>,
    ) -> Result<T, OutOfWork> {
        self.work.spend(100 + 12 * candidates.len())?;
        let mut split = self.spare_splits.pop().unwrap_or_default();
        split.fill(candidates, addend);
        let result = body(self, &split);
        self.spare_splits.push(split);
        result
    }
}
