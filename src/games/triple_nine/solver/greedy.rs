//! Play that looks one move ahead. It orders the searches, and stands in when they run out of work.

use super::Plan;
use super::two_moves::separating_addend;
use crate::games::triple_nine::clue::{DIGIT_CLUES, TRUE_CLUES};
use crate::games::triple_nine::position::{Candidate, Split, weight_of};

/// No larger addend is worth trying: it overflows whatever the total.
pub fn largest_gap(candidates: &[Candidate]) -> u16 {
    candidates.last().map_or(0, |lowest| lowest.gap())
}

/// Roughly the mean number of moves that `count` totals need: 1 for one, 2.1 for ten, 3.2 for 200.
fn estimated_mean(count: u16) -> f32 {
    let count = f32::from(count.max(1));
    2.0 - 1.0 / count + (count.sqrt() - 1.0) / 11.0
}

/// Roughly the weighted moves left after `addend`, judging each outcome by its size alone.
pub fn estimated_cost(candidates: &[Candidate], addend: u16) -> f32 {
    let mut counts = [0_u16; DIGIT_CLUES + 1];
    let mut weights = [0_f32; DIGIT_CLUES + 1];
    for candidate in candidates
        .iter()
        .filter(|candidate| candidate.gap() != addend)
    {
        let sum = usize::from(candidate.total + addend);
        let mut clues = TRUE_CLUES.get(sum).copied().unwrap_or(1 << Split::OVERFLOW);
        let weight = candidate.drawn_from(clues.count_ones()).weight() as f32;
        while clues != 0 {
            let index = clues.trailing_zeros() as usize;
            counts[index] += 1;
            weights[index] += weight;
            clues &= clues - 1;
        }
    }
    counts
        .into_iter()
        .zip(weights)
        .map(|(count, weight)| weight * estimated_mean(count))
        .sum()
}

/// The first of `addends` with the least estimated cost.
pub fn evenest_addend(candidates: &[Candidate], addends: impl Iterator<Item = u16>) -> Option<u16> {
    addends.min_by_key(|&addend| estimated_cost(candidates, addend).to_bits())
}

/// The true worst case and mean of playing greedily to the end.
pub fn plan(candidates: &[Candidate]) -> Plan {
    // Aiming at a total always removes it, so play ends even if the estimates mislead.
    let gaps = || candidates.iter().map(|candidate| candidate.gap());
    let probes = (1..largest_gap(candidates))
        .step_by(7)
        .filter(|&addend| narrows(candidates, addend));
    let addend =
        separating_addend(candidates).or_else(|| evenest_addend(candidates, gaps().chain(probes)));
    follow(candidates, addend.unwrap_or_default())
}

/// Whether every clue that `addend` can draw rules some total out.
fn narrows(candidates: &[Candidate], addend: u16) -> bool {
    let clues = |candidate: &Candidate| {
        TRUE_CLUES
            .get(usize::from(candidate.total + addend))
            .copied()
            .unwrap_or(0)
    };
    candidates
        .iter()
        .try_fold(u32::MAX, |shared, candidate| {
            Some(shared & clues(candidate)).filter(|&shared| shared != 0)
        })
        .is_none()
}

/// The same for playing `addend` first.
pub fn follow(candidates: &[Candidate], addend: u16) -> Plan {
    let mut split = Split::default();
    split.fill(candidates, addend);
    let (mut worst_case, mut cost) = (0, 0.0);
    for part in split.parts.iter().filter(|part| !part.is_empty()) {
        let next = plan(part);
        worst_case = worst_case.max(next.worst_case);
        cost += next.mean * weight_of(part);
    }
    Plan {
        addend,
        worst_case: 1 + worst_case,
        mean: 1.0 + cost / weight_of(candidates),
        worst_case_proven: false,
        mean_proven: false,
    }
}
