//! Branch and bound for the least mean among strategies that keep the least worst case throughout.
//!
//! A *cost* is a mean times its position's weight, so the costs of a move's outcomes simply add.

use super::Solver;
use super::memo::{Fingerprint, MeanBound};
use super::two_moves::separating_addend;
use super::work::OutOfWork;
use crate::games::triple_nine::position::{Candidate, Split, weight_of};

/// Means this close count as equal. It covers the rounding in the single-precision floors.
const TOLERANCE: f64 = 1e-6;
/// Above this many totals, the floors say too little to put addends in a good order.
const LARGE: usize = 48;

/// The cost if the likeliest total is won at once and every other one move later.
fn ideal_cost(candidates: &[Candidate]) -> f64 {
    let weights = candidates.iter().map(|candidate| candidate.weight());
    let (sum, heaviest) = weights.fold((0.0, 0_f64), |(sum, most), weight| {
        (sum + weight, most.max(weight))
    });
    2.0 * sum - heaviest
}

impl Solver {
    /// The least cost if that is below `limit`, or else a lower bound of about `limit` or more.
    ///
    /// `best` gets each addend that improves on the limit, so it outlives a search that is cut short.
    pub(super) fn minimise(
        &mut self,
        candidates: &[Candidate],
        mut limit: f64,
        best: &mut Option<(u16, f64)>,
    ) -> Result<f64, OutOfWork> {
        let weight = weight_of(candidates);
        let margin = TOLERANCE * weight;
        let known = self.quick_bound(candidates)?;
        let known_cost = known.mean * weight;
        if let Some(addend) = known.reached_by {
            *best = Some((addend, known_cost));
            return Ok(known_cost);
        }
        if known_cost >= limit - margin {
            return Ok(known_cost);
        }

        let floors = self.floors_below(candidates, limit)?.to_vec();
        let floor = |addend: u16| f64::from(floors[usize::from(addend)]);
        let mut addends: Vec<_> = (0..floors.len() as u16)
            .filter(|&addend| floor(addend) < limit - margin)
            .collect();
        if candidates.len() > LARGE {
            self.sort_evenest_first(candidates, &mut addends)?;
        } else {
            addends.sort_by_key(|&addend| floors[usize::from(addend)].to_bits());
        }

        for addend in addends {
            if floor(addend) >= limit - margin {
                continue;
            }
            // Most searches find nothing below the limit and never need the worst case. But with no
            // limit a poor addend is dear to cost, and adding 0 can lead back to these same totals.
            if (limit.is_infinite() || addend == 0) && !self.keeps_worst_case(candidates, addend)? {
                continue;
            }
            let cost = self.with_split(candidates, addend, |solver, split| {
                Ok(weight + solver.cost_of_outcomes(split, limit - margin - weight)?)
            })?;
            if cost < limit - 2.0 * margin && self.keeps_worst_case(candidates, addend)? {
                (limit, *best) = (cost, Some((addend, cost)));
            }
        }
        let bound = MeanBound {
            mean: limit / weight,
            reached_by: best.map(|(addend, _)| addend),
        };
        self.means
            .insert(Fingerprint::of_chances(candidates), bound);
        Ok(limit)
    }

    /// The summed cost of the parts, or a lower bound once that reaches `limit`. Cheap bounds on
    /// all the parts come before a search of any.
    fn cost_of_outcomes(&mut self, split: &Split, limit: f64) -> Result<f64, OutOfWork> {
        let mut sum = 0.0;
        let mut open = [(&[][..], 0.0); Split::OVERFLOW + 1];
        let mut open_count = 0;
        for part in split.parts.iter().filter(|part| !part.is_empty()) {
            let cost = ideal_cost(part);
            sum += cost;
            // With one total or two, the ideal is always reached.
            if part.len() > 2 {
                open[open_count] = (part.as_slice(), cost);
                open_count += 1;
            }
        }
        let open = &mut open[..open_count];
        open.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));

        for (part, cost) in open.iter_mut() {
            let bound = self.quick_bound(part)?.mean * weight_of(part);
            sum += bound - *cost;
            *cost = bound;
            if sum >= limit {
                return Ok(sum);
            }
        }
        for &(part, cost) in open.iter() {
            let mut best = None;
            sum += self.minimise(part, limit - (sum - cost), &mut best)? - cost;
            if best.is_none() || sum >= limit {
                return Ok(sum.max(limit));
            }
        }
        Ok(sum)
    }

    /// What is known of the mean without a search. It is exact if two moves are enough.
    fn quick_bound(&mut self, candidates: &[Candidate]) -> Result<MeanBound, OutOfWork> {
        self.work.spend(60 + 4 * candidates.len())?;
        let key = Fingerprint::of_chances(candidates);
        if let Some(&known) = self.means.get(&key) {
            return Ok(known);
        }
        self.work.spend(200)?;
        let weight = weight_of(candidates);
        let reached_by = separating_addend(candidates);
        let cost = match reached_by {
            Some(addend) => {
                let won = candidates
                    .iter()
                    .find(|candidate| candidate.gap() == addend);
                2.0 * weight - won.map_or(0.0, |candidate| candidate.weight())
            }
            None => {
                let floors = self.floors_below(candidates, 3.0 * weight)?;
                let least = floors
                    .iter()
                    .map(|floor| floor.to_bits() as i32)
                    .min()
                    .unwrap_or(0);
                f32::from_bits(least as u32).into()
            }
        };
        let bound = MeanBound {
            mean: cost / weight,
            reached_by,
        };
        self.means.insert(key, bound);
        Ok(bound)
    }

    fn floors_below(&mut self, candidates: &[Candidate], limit: f64) -> Result<&[f32], OutOfWork> {
        let floors = self.floors.floors(candidates, limit);
        self.work
            .spend(300 + floors.len() * (12 + candidates.len()) / 2)?;
        Ok(floors)
    }
}
