//! A lower bound on the cost of every addend, computed for all of them together.
//!
//! After any clue, the next move wins for at most one total, and the others need two moves or more.
//! So an addend costs at least three moves for every total, less two for the total that it wins
//! with, less one for the heaviest total of each outcome.

use crate::games::triple_nine::TARGET;
use crate::games::triple_nine::clue::TRUE_CLUES;
use crate::games::triple_nine::position::{Candidate, weight_of};

/// [`TRUE_CLUES`], split by whether the total has one, two or three clues to draw from.
static CLUES_BY_CHOICES: [[u32; TARGET as usize]; 3] = {
    let mut tables = [[0; TARGET as usize]; 3];
    let mut total = 0;
    while total < TRUE_CLUES.len() {
        tables[TRUE_CLUES[total].count_ones() as usize - 1][total] = TRUE_CLUES[total];
        total += 1;
    }
    tables
};

#[derive(Default)]
pub struct Scratch {
    /// Each weight that a total can have after a clue, with the table that says when it does.
    layers: Vec<(f32, u8, u16)>,
    reached: Vec<u32>,
    floors: Vec<f32>,
}

impl Scratch {
    /// The bound for each addend from 0 up. Addends beyond the end cost `limit` or more.
    pub fn floors(&mut self, candidates: &[Candidate], limit: f64) -> &[f32] {
        let weight = weight_of(candidates);
        let count = usize::from(last_useful_addend(candidates, limit - 2.0 * weight)) + 1;
        self.floors.clear();
        self.floors.resize(count, 0.0);
        self.credit_digit_clues(candidates);

        let (mut start, mut heaviest_overflow) = (0, 0_f32);
        for candidate in candidates {
            let gap = usize::from(candidate.gap());
            let Some(floors) = self.floors.get_mut(start..=gap) else {
                break;
            };
            let base = 3.0 * weight as f32 - heaviest_overflow;
            floors.iter_mut().for_each(|floor| *floor += base);
            self.floors[gap] -= 2.0 * candidate.weight() as f32;
            heaviest_overflow = heaviest_overflow.max(candidate.weight() as f32);
            start = gap + 1;
        }
        &self.floors
    }

    /// Subtracts the heaviest total of each digit clue. Going down through the weights, each step
    /// down is credited once for every clue that some heavier total has reached. That needs only
    /// `or` and a bit count along contiguous tables, which the compiler vectorises.
    fn credit_digit_clues(&mut self, candidates: &[Candidate]) {
        self.layers.clear();
        for candidate in candidates {
            for table in 0..3 {
                let weight = candidate.drawn_from(u32::from(table) + 1).weight() as f32;
                self.layers.push((weight, table, candidate.total));
            }
        }
        self.layers
            .sort_unstable_by_key(|layer| std::cmp::Reverse(layer.0.to_bits()));
        self.reached.clear();
        self.reached.resize(self.floors.len(), 0);

        for (index, &(weight, table, total)) in self.layers.iter().enumerate() {
            let clues = &CLUES_BY_CHOICES[usize::from(table)][usize::from(total)..];
            for (reached, clues) in self.reached.iter_mut().zip(clues) {
                *reached |= clues;
            }
            let step = weight - self.layers.get(index + 1).map_or(0.0, |next| next.0);
            if step > 0.0 {
                for (floor, reached) in self.floors.iter_mut().zip(&self.reached) {
                    *floor -= step * reached.count_ones() as i32 as f32;
                }
            }
        }
    }
}

/// The last gap before overflow alone would put the cost `slack` above two moves for every total.
fn last_useful_addend(candidates: &[Candidate], slack: f64) -> u16 {
    let heaviest = candidates
        .iter()
        .map(|candidate| candidate.weight())
        .fold(0.0, f64::max);
    let (mut overflowing, mut heaviest_overflow, mut last) = (0.0, 0_f64, 0);
    for candidate in candidates {
        last = candidate.gap();
        overflowing += candidate.weight();
        heaviest_overflow = heaviest_overflow.max(candidate.weight());
        if overflowing - heaviest_overflow - heaviest >= slack {
            break;
        }
    }
    last
}
