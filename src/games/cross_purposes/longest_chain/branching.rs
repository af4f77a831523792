//! Branch and bound: where the relaxation alone cannot rule out a longer chain, it is split into
//! the case that uses some number or link and the case that does not.

use std::ops::Range;

use super::links::Links;
use super::relaxation::Relaxation;

/// Far more than the rounding error in a bound, and far less than one number.
const ROUNDING: f64 = 1e-6;
/// A case is split once a round lowers its bound by less than this...
const STALLED: f64 = 0.05;
/// ...and the relaxed solution is this close to the bound.
const CONVERGED: f64 = 0.3;

/// The chains that agree with some decisions.
#[derive(Clone)]
struct Case {
    /// Variables, each with the value that it is held to.
    decisions: Vec<(usize, f64)>,
    bound: f64,
    rounds: usize,
}

impl Case {
    fn longest(&self) -> usize {
        (self.bound + ROUNDING) as usize
    }
}

pub struct Branching<'a> {
    relaxation: Relaxation<'a>,
    /// Any chain longer than the best known is in one of these. The last is being worked on.
    open: Vec<Case>,
}

impl<'a> Branching<'a> {
    pub fn new(links: &'a Links) -> Self {
        let everything = Case {
            decisions: Vec::new(),
            bound: links.len() as f64,
            rounds: 0,
        };
        Self {
            relaxation: Relaxation::new(links),
            open: vec![everything],
        }
    }

    /// No chain is longer than both this and the `best` given to [`Self::advance`].
    pub fn upper_bound(&self) -> usize {
        self.open.iter().map(Case::longest).max().unwrap_or(0)
    }

    /// How much the latest relaxed solution uses each link.
    pub fn link_use(&self) -> &[f64] {
        &self.relaxation.programme.values[self.relaxation.link_variables()]
    }

    /// Does one round of work towards showing that no chain is longer than `best`.
    pub fn advance(&mut self, best: usize, out_of_time: &dyn Fn() -> bool) {
        self.open.retain(|case| case.longest() > best);
        let Some(mut case) = self.open.pop() else {
            return;
        };
        self.hold(&case.decisions);
        self.relaxation.programme.improve(out_of_time);
        let bound = self.relaxation.programme.bound();
        let progress = case.bound - bound;
        case.bound = case.bound.min(bound);
        case.rounds += 1;
        self.relaxation.forbid_loops(out_of_time);
        let gain = self.relaxation.programme.gain();
        let settled = case.rounds > 1 && progress < STALLED && (bound - gain).abs() < CONVERGED;
        match self
            .most_doubtful()
            .filter(|_| settled && case.longest() > best)
        {
            Some(variable) => self.open.extend([0.0, 1.0].map(|value| Case {
                decisions: [&case.decisions[..], &[(variable, value)]].concat(),
                rounds: 0,
                ..case
            })),
            None => self.open.push(case),
        }
    }

    fn hold(&mut self, decisions: &[(usize, f64)]) {
        let variables = &mut self.relaxation.programme.variables;
        for variable in variables.iter_mut() {
            (variable.least, variable.most) = (0.0, 1.0);
        }
        for &(index, value) in decisions {
            (variables[index].least, variables[index].most) = (value, value);
        }
    }

    /// The number that is nearest to half used, or failing that the link.
    fn most_doubtful(&self) -> Option<usize> {
        let doubt = |index: usize| 0.5 - (self.relaxation.programme.values[index] - 0.5).abs();
        let among = |variables: Range<usize>, least_doubt: f64| {
            variables
                .filter(|&index| doubt(index) > least_doubt)
                .max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))
        };
        among(self.relaxation.number_variables(), 0.1)
            .or_else(|| among(self.relaxation.link_variables(), 0.01))
    }
}
