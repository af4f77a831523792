//! Multiplicative weights for both sides: slow secrets gain priority, and fast lines gain games.

use crossnine::internals::games::triple_nine::SECRETS;
use crossnine::internals::games::triple_nine::mixed::{BySecret, Table};

use crate::line::Line;

/// How strongly a line's share answers to its present mean, on top of its record. Without this the
/// two sides chase each other in circles.
const DAMPING: f64 = 50.0;
/// The least weight of a line, so that it can come back when its moves improve.
const LEAST_WEIGHT: f64 = 1e-3;
/// The table's numbers are whole and below 65,536, so it gets multiples of the priorities, whose
/// mean is 1, and of the shares, whose sum is 1.
const PRIORITY_SCALE: f64 = 1e4;
const SHARE_SCALE: f64 = 5e4;

pub struct Mixture {
    lines: Vec<WeightedLine>,
    priorities: BySecret,
    steps: Vec<Step>,
}

struct WeightedLine {
    line: Line,
    /// Its record over all the steps so far.
    weight: f64,
    share: f64,
}

/// Secrets differ greatly in how much their priority moves their mean, so each has its own step.
#[derive(Clone)]
struct Step {
    size: f64,
    last_excess: f64,
}

impl Step {
    /// What to multiply the priority by, for a mean this far above the others.
    fn factor(&mut self, excess: f64) -> f64 {
        let overshot = excess * self.last_excess < 0.0;
        self.size = (self.size * if overshot { 0.5 } else { 1.15 }).clamp(0.005, 2.0);
        self.last_excess = excess;
        (self.size * excess).exp()
    }
}

impl Mixture {
    pub fn new(openings: impl Iterator<Item = u16>) -> Self {
        // Low secrets turn out to need more, and starting that way saves a slow round.
        let priorities: BySecret = SECRETS
            .map(|secret| 0.9986_f64.powi(secret.into()))
            .collect();
        let weighted = |addend| WeightedLine {
            line: Line::new(addend, &priorities),
            weight: 1.0,
            share: 0.0,
        };
        let step = Step {
            size: 0.1,
            last_excess: 0.0,
        };
        Self {
            lines: openings.map(weighted).collect(),
            steps: vec![step; SECRETS.len()],
            priorities,
        }
    }

    /// Lets each line in turn respond to the priorities. Returns the slowest secret's mean.
    pub fn improve_lines(&mut self, with_second_moves: bool) -> f64 {
        // Close openings have like faults, so take distant ones in turn.
        let mut order: Vec<_> = (0..self.lines.len()).collect();
        order.sort_by_key(|index| index.reverse_bits());
        for index in order {
            self.balance();
            let moves_kept = u8::from(!with_second_moves);
            self.lines[index].line.respond(&self.priorities, moves_kept);
        }
        self.balance()
    }

    pub fn keep_most_played(&mut self, count: usize) {
        self.lines.sort_by(|a, b| b.share.total_cmp(&a.share));
        self.lines.truncate(count);
        self.lines.sort_by_key(|kept| kept.line.opening.addend);
    }

    /// One step for both sides. Returns the slowest secret's mean before it.
    pub fn balance(&mut self) -> f64 {
        let mean_priority = self.priorities.iter().sum::<f64>() / SECRETS.len() as f64;
        let weighted_mean = |priorities: &[f64], moves: &[f64]| {
            let sum: f64 = priorities.iter().zip(moves).map(|(a, b)| a * b).sum();
            sum / mean_priority / SECRETS.len() as f64
        };
        let mut means = vec![0.0; SECRETS.len()];
        for WeightedLine {
            line,
            weight,
            share,
        } in &mut self.lines
        {
            let moves = line.mean_moves(&self.priorities);
            let line_mean = weighted_mean(&self.priorities, &moves);
            *share = *weight * (-DAMPING * line_mean).exp();
            *weight *= (-line_mean).exp();
            for (mean, moves) in means.iter_mut().zip(moves) {
                *mean += *share * moves;
            }
        }
        let shares: f64 = self.lines.iter().map(|line| line.share).sum();
        let weights: f64 = self.lines.iter().map(|line| line.weight).sum();
        for line in &mut self.lines {
            line.share /= shares;
            line.weight = (line.weight / weights).max(LEAST_WEIGHT);
        }
        means.iter_mut().for_each(|mean| *mean /= shares);

        let overall = weighted_mean(&self.priorities, &means);
        for ((priority, step), mean) in self.priorities.iter_mut().zip(&mut self.steps).zip(&means)
        {
            *priority = (*priority / mean_priority * step.factor(mean - overall)).clamp(0.05, 6.0);
        }
        means.into_iter().fold(0.0, f64::max)
    }

    pub fn into_table(self) -> Table {
        Table {
            priorities: (self.priorities.iter())
                .map(|priority| priority * PRIORITY_SCALE)
                .collect(),
            openings: (self.lines.into_iter())
                .map(|kept| (kept.share * SHARE_SCALE, kept.line.opening))
                .collect(),
        }
    }
}
