//! A valid position, and the rule for crossing a number out.

use std::sync::Arc;

use super::presets::PRESETS;
use super::{Opening, Preset};
use crate::error::Reason;
use crate::games::{BoardId, Refusal};

/// The numbers of a board, in the form that the client chose. Never empty.
#[derive(Clone, Debug)]
pub(super) enum Numbers {
    Listed {
        given: Arc<[u32]>,
        ascending: Arc<[u32]>,
    },
    UpTo(u32),
    Preset(&'static Preset),
}

impl Numbers {
    /// The numbers in ascending order, unless they are too plain to be stored.
    fn stored(&self) -> Option<&[u32]> {
        match self {
            Self::Listed { ascending, .. } => Some(ascending),
            Self::UpTo(_) => None,
            Self::Preset(preset) => Some(preset.numbers),
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::Listed { ascending, .. } => ascending.len(),
            Self::UpTo(largest) => *largest as usize,
            Self::Preset(preset) => preset.numbers.len(),
        }
    }

    fn at(&self, rank: usize) -> u32 {
        self.stored().map_or(rank as u32 + 1, |list| list[rank])
    }

    fn rank_of(&self, number: u32) -> Option<usize> {
        match self.stored() {
            Some(list) => list.binary_search(&number).ok(),
            None => (number as usize)
                .checked_sub(1)
                .filter(|&rank| rank < self.count()),
        }
    }

    fn ascending(&self) -> impl Iterator<Item = u32> {
        (0..self.count()).map(|rank| self.at(rank))
    }
}

/// A position that obeys the rules. In JSON it is a `Position`.
#[derive(Clone, Debug)]
pub struct Board {
    numbers: Numbers,
    opening: Opening,
    crossed: Vec<u32>,
    /// Indexed by a number's rank on the board.
    is_crossed: Vec<bool>,
}

impl Board {
    pub(super) fn new(numbers: Numbers, opening: Opening) -> Self {
        Self {
            is_crossed: vec![false; numbers.count()],
            numbers,
            opening,
            crossed: Vec::new(),
        }
    }

    pub fn presets() -> impl Iterator<Item = Self> {
        (PRESETS.iter()).map(|preset| Self::new(Numbers::Preset(preset), preset.opening))
    }

    pub(super) fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub(super) fn name(&self) -> String {
        match &self.numbers {
            Numbers::Listed { given, .. } if given.len() == 1 => "1 number".into(),
            Numbers::Listed { given, .. } => format!("{} numbers", given.len()),
            Numbers::UpTo(largest) => format!("1 to {largest}"),
            Numbers::Preset(preset) => preset.name.into(),
        }
    }

    /// Equal exactly when the boards are.
    pub fn id(&self) -> BoardId {
        let opening = match self.opening {
            Opening::Any => 0,
            Opening::Even => 1,
            Opening::EvenBelowHalf => 2,
        };
        let heading = [opening, self.numbers.count() as u32].into_iter();
        let crossed = self.crossed.iter().copied();
        BoardId::of(heading.chain(self.numbers.ascending()).chain(crossed))
    }

    /// The numbers crossed out, in order of play.
    pub fn crossed(&self) -> &[u32] {
        &self.crossed
    }

    /// Every number, crossed out or not.
    pub fn ascending(&self) -> Vec<u32> {
        let all = || (1..=self.largest()).collect();
        self.numbers.stored().map_or_else(all, <[u32]>::to_vec)
    }

    /// The numbers not crossed out, ascending.
    pub fn remaining(&self) -> Vec<u32> {
        self.uncrossed_that(|_| true)
    }

    /// The numbers that may be crossed out next, ascending.
    pub fn legal_moves(&self) -> Vec<u32> {
        self.uncrossed_that(self.may_follow())
    }

    pub fn has_legal_move(&self) -> bool {
        let may_follow = self.may_follow();
        self.uncrossed().any(|number| may_follow(&number))
    }

    /// Crosses `number` out. A refusal changes nothing.
    pub(super) fn cross(&mut self, number: u32) -> Result<(), Refusal> {
        let refusal = match self.numbers.rank_of(number) {
            None => refuse(number, Reason::NotOnBoard, "is not on the board"),
            Some(rank) if self.is_crossed[rank] => {
                refuse(number, Reason::AlreadyCrossed, "is already crossed out")
            }
            Some(_) if !self.may_follow()(&number) => self.why_not_next(number),
            Some(rank) => {
                self.is_crossed[rank] = true;
                self.crossed.push(number);
                return Ok(());
            }
        };
        Err(refusal)
    }

    /// Crosses out the numbers of a request's `field`, up to the first that is refused.
    pub fn cross_all(&mut self, field: &str, numbers: &[u32]) -> Result<(), Refusal> {
        for (place, &number) in numbers.iter().enumerate() {
            (self.cross(number))
                .map_err(|refusal| refusal.with_field(format!("{field}[{place}]")))?;
        }
        Ok(())
    }

    /// The board after `numbers`, if they may be crossed out in that order.
    pub(super) fn after(&self, numbers: &[u32]) -> Option<Self> {
        let mut board = self.clone();
        for &number in numbers {
            board.cross(number).ok()?;
        }
        Some(board)
    }

    /// `n`, if the board is 1 to `n`.
    pub(super) fn range_end(&self) -> Option<u32> {
        Some(self.largest()).filter(|&largest| largest as usize == self.numbers.count())
    }

    fn largest(&self) -> u32 {
        self.numbers.at(self.numbers.count() - 1)
    }

    fn uncrossed(&self) -> impl Iterator<Item = u32> {
        let numbers = self.numbers.ascending().zip(&self.is_crossed);
        numbers.filter_map(|(number, crossed)| (!crossed).then_some(number))
    }

    /// With no branch that depends on a number, since a large board has a million.
    fn uncrossed_that(&self, passes: impl Fn(&u32) -> bool) -> Vec<u32> {
        let (mut numbers, mut count) = (self.ascending(), 0);
        for (rank, &is_crossed) in self.is_crossed.iter().enumerate() {
            let number = numbers[rank];
            numbers[count] = number;
            count += usize::from(passes(&number) & !is_crossed);
        }
        numbers.truncate(count);
        numbers
    }

    /// The test that the next number must pass, besides being on the board and not crossed out.
    fn may_follow(&self) -> impl Fn(&u32) -> bool {
        let (last, largest) = (self.crossed.last(), self.largest());
        move |&number| match last {
            Some(&last) => number.max(last).is_multiple_of(number.min(last)),
            None => self.opening.allows(number, largest),
        }
    }

    fn why_not_next(&self, number: u32) -> Refusal {
        match (self.crossed.last(), self.opening) {
            (Some(&last), _) => {
                let fault = format!("is neither a divisor nor a multiple of {last}");
                refuse(number, Reason::NotLinked, &fault)
                    .with_facts(|facts| facts.last_crossed = Some(last))
            }
            (None, Opening::EvenBelowHalf) => {
                let largest = self.largest();
                let fault = format!(
                    "cannot go first: the first number must be even and less than half of {largest}"
                );
                refuse(number, Reason::OpeningNotEvenBelowHalf, &fault)
                    .with_facts(|facts| facts.maximum = Some(((largest - 1) / 2).into()))
            }
            (None, _) => refuse(
                number,
                Reason::OpeningNotEven,
                "cannot go first: the first number must be even",
            ),
        }
    }
}

fn refuse(number: u32, reason: Reason, fault: &str) -> Refusal {
    Refusal::illegal_move(reason, format!("{number} {fault}"))
        .with_facts(|facts| facts.number = Some(number))
}

/// Boards are equal when they play the same, however they were written.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.opening == other.opening
            && self.crossed == other.crossed
            && self.numbers.ascending().eq(other.numbers.ascending())
    }
}

impl Eq for Board {}
