//! The opening book: proven plans for the start and for every position one move from it.
//!
//! There are few of those. A first clue leaves every total that fits it from some lowest one up, so
//! each clue has one *chain* of nested positions. The start is the last in the chain of overflows.

use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::memo::{Fingerprint, MeanBound, WorstCaseBounds};
use super::work::Work;
use super::{Plan, Solver};
use crate::games::triple_nine::{Clue, Position};

/// Written by `tools/triple_nine/book.rs`.
const TEXT: &str = include_str!("book.txt");

static PLANS: LazyLock<FxHashMap<Fingerprint, Plan>> = LazyLock::new(|| {
    let key = |entry: &BookEntry| Some(Fingerprint::of_chances(entry.position()?.candidates()));
    entries()
        .filter_map(|entry| Some((key(&entry)?, entry.plan)))
        .collect()
});

pub(super) fn look_up(position: &Position) -> Option<Plan> {
    PLANS
        .get(&Fingerprint::of_chances(position.candidates()))
        .copied()
}

pub fn entries() -> impl Iterator<Item = BookEntry> {
    TEXT.lines().filter_map(BookEntry::parse)
}

/// The plan for the totals from `lowest` up that fit `clue`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BookEntry {
    pub clue: Clue,
    pub lowest: u16,
    pub plan: Plan,
}

impl BookEntry {
    pub const HEADER: &str = "# nines/digit lowest_total best_addend worst_case mean";

    pub fn position(&self) -> Option<Position> {
        longest_in_chain(self.clue)?.at_least(self.lowest)
    }

    fn parse(line: &str) -> Option<Self> {
        let fields: [&str; 5] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let [clue, lowest, addend, worst_case, mean] = fields;
        let clue = match clue.split_once('/') {
            Some((nines, digit)) => Clue::Digit {
                nines: nines.parse().ok()?,
                digit: digit.parse().ok()?,
            },
            None => Clue::Overflow,
        };
        let plan = Plan::proven(
            addend.parse().ok()?,
            worst_case.parse().ok()?,
            mean.parse().ok()?,
        );
        Some(Self {
            clue,
            lowest: lowest.parse().ok()?,
            plan,
        })
    }
}

impl fmt::Display for BookEntry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.clue {
            Clue::Digit { nines, digit } => write!(out, "{nines}/{digit}")?,
            _ => write!(out, "overflow")?,
        }
        let Plan {
            addend,
            worst_case,
            mean,
            ..
        } = self.plan;
        write!(out, " {} {addend} {worst_case} {mean:.7}", self.lowest)
    }
}

fn longest_in_chain(clue: Clue) -> Option<Position> {
    match clue {
        Clue::Overflow => Some(Position::start()),
        _ => Position::start().after(0, clue),
    }
}

/// Solves the chain of `clue` by full search, smallest position first, taking `known` as proven.
///
/// A digit's chain needs nothing known. Overflows lead to the digits' chains, so solve those first.
pub fn solve_chain(clue: Clue, known: &[BookEntry]) -> impl Iterator<Item = BookEntry> + use<> {
    let mut solver = Solver::default();
    known.iter().for_each(|entry| solver.learn(entry));
    longest_in_chain(clue)
        .into_iter()
        .flat_map(|longest| {
            let totals = longest.totals().into_iter().rev();
            totals.filter_map(move |lowest| Some((lowest, longest.at_least(lowest)?)))
        })
        .map(move |(lowest, position)| BookEntry {
            clue,
            lowest,
            plan: solver.search(&position, Work::UNLIMITED),
        })
}

impl Solver {
    fn learn(&mut self, entry: &BookEntry) {
        let Some(position) = entry.position() else {
            return;
        };
        let Plan {
            addend,
            worst_case,
            mean,
            ..
        } = entry.plan;
        self.worst_cases.insert(
            Fingerprint::of_totals(position.candidates()),
            WorstCaseBounds {
                at_least: worst_case,
                at_most: worst_case,
                addend,
            },
        );
        self.means.insert(
            Fingerprint::of_chances(position.candidates()),
            MeanBound {
                mean,
                reached_by: Some(addend),
            },
        );
    }
}
