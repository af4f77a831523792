//! Finds sets of numbers among which a relaxed solution has more links than any chain could.

use super::links::{Links, Vertex};

/// Smaller excesses are not worth a constraint.
const NOTICEABLE: f64 = 0.02;
/// Smaller shares are noise from the iteration.
const NEGLIGIBLE: f64 = 1e-3;
/// How large a set grows from most seeds.
const USUAL_GROWTH: usize = 100;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Loop {
    /// Ascending.
    pub members: Vec<Vertex>,
    /// The member whose use is not counted. The more it is used, the tighter the constraint.
    pub left_out: Vertex,
}

impl Loop {
    fn new(mut members: Vec<Vertex>, left_out: Vertex) -> Self {
        members.sort_unstable();
        Self { members, left_out }
    }
}

/// Some of the loops in a solution. Missing one weakens the bound but cannot make it false.
pub fn find(
    links: &Links,
    number_use: &[f64],
    link_use: &[f64],
    out_of_time: &dyn Fn() -> bool,
) -> Vec<Loop> {
    let used_around: Vec<Vec<_>> = (links.around[..links.len()].iter())
        .map(|around| {
            let used = around.iter().map(|&(other, link)| (other, link_use[link]));
            used.filter(|&(other, share)| other != links.origin() && share > NEGLIGIBLE)
                .collect()
        })
        .collect();

    let mut found = Vec::new();
    let mut covered = vec![false; links.len()];
    let mut explored = covered.clone();
    let mut seeds: Vec<_> = (0..links.len()).collect();
    seeds.sort_by(|&a, &b| number_use[b].total_cmp(&number_use[a]));
    for seed in seeds.into_iter().take_while(|_| !out_of_time()) {
        for &(other, share) in &used_around[seed] {
            if share > number_use[other] + NOTICEABLE {
                found.push(Loop::new(vec![seed, other], seed));
            }
        }
        if !covered[seed] && number_use[seed] > NOTICEABLE {
            // One seed in each connected part grows without limit, to catch a long loop.
            let most = if explored[seed] {
                USUAL_GROWTH
            } else {
                links.len()
            };
            let (mut members, size, excess) = grow(seed, most, &used_around, number_use);
            members.iter().for_each(|&member| explored[member] = true);
            members.truncate(size);
            if excess > NOTICEABLE {
                members.iter().for_each(|&member| covered[member] = true);
                found.push(Loop::new(members, seed));
            }
        }
    }
    found
}

/// Grows a set from `seed` by the most tightly linked number each time. Returns the numbers in the
/// order they joined, how many had joined when the links most exceeded the use, and that excess.
fn grow(
    seed: Vertex,
    most: usize,
    used_around: &[Vec<(Vertex, f64)>],
    number_use: &[f64],
) -> (Vec<Vertex>, usize, f64) {
    // What each number would add to the excess. `None` until it is linked to the set.
    let mut gains = vec![None; number_use.len()];
    gains[seed] = Some(0.0);
    let (mut members, mut frontier) = (Vec::new(), vec![seed]);
    let (mut excess, mut best) = (0.0, (0, 0.0));
    while members.len() < most {
        let gain = |index: usize| gains[frontier[index]].unwrap_or(0.0_f64);
        let Some(index) = (0..frontier.len()).max_by(|&a, &b| gain(a).total_cmp(&gain(b))) else {
            break;
        };
        excess += gain(index);
        let member = frontier.swap_remove(index);
        members.push(member);
        if excess > best.1 + NEGLIGIBLE {
            best = (members.len(), excess);
        }
        for &(other, share) in &used_around[member] {
            *gains[other].get_or_insert_with(|| {
                frontier.push(other);
                -number_use[other]
            }) += share;
        }
    }
    (members, best.0, best.1)
}
