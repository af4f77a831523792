//! The stored part of the guesser's strategy: its first three moves, and the secrets' priorities.

use std::fmt;
use std::sync::LazyLock;

use super::progress::{BySecret, Progress};
use crate::games::triple_nine::clue::Clue;
use crate::games::triple_nine::limits::SECRETS;

/// Written by `tools/triple_nine/table.rs`.
static STORED: LazyLock<Option<Table>> = LazyLock::new(|| Table::parse(include_str!("table.txt")));

const HEADER: &str = "\
# The first paragraph has the priority of each secret, from 100 up. Each of the others has an
# opening's share of games and its addend, then a line for each clue that leaves many totals: the
# second addend, and the third for each clue that still does. Clues go by nines, then by digit, with
# overflow last.";

/// Priorities and shares are written as whole numbers, of which only the ratios matter.
pub struct Table {
    pub priorities: BySecret,
    /// Each opening, with its share of games.
    pub openings: Vec<(f64, Branch)>,
}

/// An addend, and the reply to each of its clues after which [`Progress::is_stored`].
#[derive(Clone)]
pub struct Branch {
    pub addend: u16,
    pub replies: Vec<(Clue, Branch)>,
}

impl Table {
    pub(super) fn stored() -> Option<&'static Self> {
        STORED.as_ref()
    }

    pub fn parse(text: &str) -> Option<Self> {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let numbers: Result<Vec<u16>, _> = lines
            .flat_map(str::split_whitespace)
            .map(str::parse)
            .collect();
        let mut numbers = numbers.ok()?.into_iter();
        let priorities = numbers
            .by_ref()
            .take(SECRETS.len())
            .map(f64::from)
            .collect();
        let mut openings = Vec::new();
        while let Some(share) = numbers.next() {
            openings.push((
                share.into(),
                Branch::parse(&Progress::start(), &mut numbers)?,
            ));
        }
        (!openings.is_empty()).then_some(Self {
            priorities,
            openings,
        })
    }
}

impl Branch {
    fn parse(progress: &Progress, numbers: &mut impl Iterator<Item = u16>) -> Option<Self> {
        let addend = numbers.next()?;
        let replies = (progress.outcomes(addend))
            .filter(|(_, next)| next.is_stored())
            .map(|(clue, next)| Some((clue, Self::parse(&next, numbers)?)))
            .collect::<Option<_>>()?;
        Some(Self { addend, replies })
    }

    pub fn reply(&self, clue: Clue) -> Option<&Self> {
        let found = self.replies.iter().find(|(heard, _)| *heard == clue);
        found.map(|(_, reply)| reply)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADER}")?;
        for row in self.priorities.chunks(10) {
            let row: Vec<_> = row
                .iter()
                .map(|priority| format!("{priority:.0}"))
                .collect();
            writeln!(out, "{}", row.join(" "))?;
        }
        for (share, opening) in &self.openings {
            writeln!(out, "\n{share:.0} {}", opening.addend)?;
            for (_, second) in &opening.replies {
                write!(out, "{}", second.addend)?;
                for (_, third) in &second.replies {
                    write!(out, " {}", third.addend)?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
