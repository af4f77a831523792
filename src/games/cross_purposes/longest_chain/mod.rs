//! The cooperative game: how many numbers can be crossed out in a row.
//!
//! Two searches take turns. A linear relaxation bounds the length from above, and a random walk,
//! drawn to the links that the relaxation favours, finds long chains. They stop when they meet.
//! `docs/longest-chain.md` explains both.

mod branching;
mod linear;
mod links;
mod loops;
mod relaxation;
#[cfg(test)]
mod tests;
mod walk;

use serde::Serialize;
use utoipa::ToSchema;

use super::Board;
use branching::Branching;
use links::Links;
use walk::Walk;

/// The longest chain found, and how much longer one could be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LongestChain {
    /// The numbers to cross out after `crossed`, in order.
    pub chain: Vec<u32>,
    /// No chain after `crossed` is longer than this.
    pub upper_bound: usize,
    /// Whether `chain` is as long as `upper_bound`, so that none is longer.
    pub proven: bool,
}

/// Searches until the chain is proven longest or `out_of_time`, which is asked about every
/// millisecond. Meant for boards of up to 1,000 numbers: it compares every pair.
pub fn longest_chain(board: &Board, out_of_time: &dyn Fn() -> bool) -> LongestChain {
    let links = Links::new(&board.remaining(), &board.legal_moves());
    let mut walk = Walk::new(&links);
    let mut branching = Branching::new(&links);
    let mut upper_bound = links.len();
    if upper_bound > 0 {
        walk.wander(out_of_time);
    }
    while walk.best().len() < upper_bound && !out_of_time() {
        branching.advance(walk.best().len(), out_of_time);
        walk.follow(branching.link_use());
        walk.wander(out_of_time);
        upper_bound = branching.upper_bound().max(walk.best().len());
    }
    LongestChain {
        chain: walk
            .best()
            .iter()
            .map(|&vertex| links.number(vertex))
            .collect(),
        upper_bound,
        proven: walk.best().len() == upper_bound,
    }
}
