//! The longest chain as a linear programme, in which numbers and links may be used in part.
//!
//! A number that is used has two links, or one if it is the last. The origin has one, and one number
//! is last. Chains satisfy that, but so do loops that lie apart from the chain; constraints against
//! those are added as they turn up.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::linear::{Constraint, Programme, Variable};
use super::links::{Links, Vertex};
use super::loops::{self, Loop};

/// A constraint with no price and this much room is forgotten.
const IDLE_SLACK: f64 = 0.1;

/// The variables are each number's use, then whether it is last, then each link's use.
pub struct Relaxation<'a> {
    links: &'a Links,
    pub programme: Programme,
    /// What each constraint after the permanent ones forbids.
    forbidden: Vec<Loop>,
}

impl<'a> Relaxation<'a> {
    pub fn new(links: &'a Links) -> Self {
        let count = links.len();
        let variable = |index| Variable {
            gain: f64::from(index < count),
            least: 0.0,
            most: 1.0,
        };
        let variables: Vec<_> = (0..2 * count + links.ends.len()).map(variable).collect();
        let links_at = |vertex: Vertex| {
            links.around[vertex]
                .iter()
                .map(|&(_, link)| (2 * count + link, 1.0))
        };
        let mut constraints: Vec<_> = (0..count)
            .map(|vertex| {
                exactly(
                    0.0,
                    links_at(vertex).chain([(count + vertex, 1.0), (vertex, -2.0)]),
                )
            })
            .collect();
        constraints.push(exactly(1.0, links_at(links.origin())));
        constraints.push(exactly(1.0, (count..2 * count).map(|last| (last, 1.0))));
        let values = vec![0.0; variables.len()];
        Self {
            links,
            programme: Programme {
                variables,
                constraints,
                values,
            },
            forbidden: Vec::new(),
        }
    }

    pub fn number_variables(&self) -> Range<usize> {
        0..self.links.len()
    }

    pub fn link_variables(&self) -> Range<usize> {
        2 * self.links.len()..self.programme.variables.len()
    }

    /// Forbids the loops in the present values.
    pub fn forbid_loops(&mut self, out_of_time: &dyn Fn() -> bool) {
        self.forget_idle_loops();
        let values = &self.programme.values;
        let found = loops::find(
            self.links,
            &values[self.number_variables()],
            &values[self.link_variables()],
            out_of_time,
        );
        let mut known: FxHashSet<_> = self.forbidden.iter().cloned().collect();
        for found in found {
            if known.insert(found.clone()) {
                self.programme.constraints.push(self.against(&found));
                self.forbidden.push(found);
            }
        }
    }

    fn forget_idle_loops(&mut self) {
        let Programme {
            constraints,
            values,
            ..
        } = &mut self.programme;
        let temporary = constraints.split_off(constraints.len() - self.forbidden.len());
        for (constraint, forbidden) in temporary
            .into_iter()
            .zip(std::mem::take(&mut self.forbidden))
        {
            if constraint.price > 0.0 || constraint.excess(values) > -IDLE_SLACK {
                constraints.push(constraint);
                self.forbidden.push(forbidden);
            }
        }
    }

    /// Among any numbers a chain has fewer links than it uses numbers, unless it uses none. So the
    /// links are at most the numbers used with any one left out.
    fn against(&self, found: &Loop) -> Constraint {
        let first_link = self.link_variables().start;
        let inner_links = found.members.iter().flat_map(|&member| {
            (self.links.around[member].iter())
                .filter(move |(other, _)| {
                    member < *other && found.members.binary_search(other).is_ok()
                })
                .map(|&(_, link)| (first_link + link, 1.0))
        });
        let others = found
            .members
            .iter()
            .filter(|&&member| member != found.left_out);
        Constraint {
            exact: false,
            ..exactly(0.0, inner_links.chain(others.map(|&member| (member, -1.0))))
        }
    }
}

fn exactly(limit: f64, terms: impl Iterator<Item = (usize, f32)>) -> Constraint {
    let terms = terms
        .map(|(variable, factor)| (variable as u32, factor))
        .collect();
    Constraint {
        terms,
        limit,
        exact: true,
        price: 0.0,
    }
}
