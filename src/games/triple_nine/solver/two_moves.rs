//! Whether two moves are enough, tested for 64 addends at a time.
//!
//! They are if some addend leaves no two totals able to give the same clue.

use std::sync::LazyLock;

use crate::games::triple_nine::clue::{DIGIT_CLUES, TRUE_CLUES};
use crate::games::triple_nine::position::Candidate;

/// One total for each digit clue, one that overflows and one that makes 999.
const MOST_SEPARABLE: usize = DIGIT_CLUES + 2;

/// A bit for each total, and a spare word so that 64 bits can be read from any of them.
type Row = [u64; 17];

/// Bit `t` of row `d` is set if the totals `t` and `t + d` can give the same digit clue.
static CLASHES: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |distance: usize| {
        let mut row = Row::default();
        for (total, (low, high)) in TRUE_CLUES.iter().zip(&TRUE_CLUES[distance..]).enumerate() {
            row[total / 64] |= u64::from(low & high != 0) << (total % 64);
        }
        row
    };
    (0..TRUE_CLUES.len()).map(row).collect()
});

/// Bit `i` is set if the addend `first + i` tells all the candidates that do not overflow apart.
fn separating_from(candidates: &[Candidate], first: u16, mut addends: u64) -> u64 {
    let clashes = &*CLASHES;
    // Neighbours share digits most often, so they rule addends out soonest.
    for step in 1..candidates.len() {
        for (high, low) in candidates.iter().zip(&candidates[step..]) {
            let row = &clashes[usize::from(high.total - low.total)];
            let bit = usize::from(low.total + first);
            let window = u128::from(row[bit / 64]) | u128::from(row[bit / 64 + 1]) << 64;
            addends &= !((window >> (bit % 64)) as u64);
            if addends == 0 {
                return 0;
            }
        }
    }
    addends
}

/// The best addend after which the total is known: the likelier to make 999 the better.
pub fn separating_addend(candidates: &[Candidate]) -> Option<u16> {
    let (highest, second) = match *candidates {
        [only] => return Some(only.gap()),
        [highest, second, ..] if candidates.len() <= MOST_SEPARABLE => (highest, second),
        _ => return None,
    };
    // Anything above the second gap overflows two totals, so only these two can win outright.
    let outright = if second.weight() > highest.weight() {
        [second, highest]
    } else {
        [highest, second]
    };
    let mut gaps = outright.into_iter().map(Candidate::gap);
    gaps.find(|&gap| separating_from(candidates, gap, 1) != 0)
        .or_else(|| {
            (0..second.gap()).step_by(64).find_map(|first| {
                let in_range = u64::MAX >> 64_u16.saturating_sub(second.gap() - first);
                let addends = separating_from(candidates, first, in_range);
                (addends != 0).then(|| first + addends.trailing_zeros() as u16)
            })
        })
}
