//! Why the rules do not allow something.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::error::{Facts, Reason, fact_setters};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    pub kind: RefusalKind,
    /// Tells the player what to change.
    pub detail: String,
    pub facts: Box<Facts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// Malformed or out of range whatever the position.
    Invalid,
    IllegalMove,
    FalseClue,
    InconsistentClues,
    NoSuchPuzzle,
}

impl Refusal {
    pub fn new(kind: RefusalKind, reason: Reason, detail: impl Into<String>) -> Self {
        let refusal = Self {
            kind,
            detail: detail.into(),
            facts: Box::default(),
        };
        refusal.with_reason(reason)
    }

    pub fn invalid(reason: Reason, detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::Invalid, reason, detail)
    }

    pub fn illegal_move(reason: Reason, detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::IllegalMove, reason, detail)
    }

    pub fn no_such_puzzle(reason: Reason, detail: impl Into<String>) -> Self {
        Self::new(RefusalKind::NoSuchPuzzle, reason, detail)
    }

    pub fn out_of_range<T: TryInto<i64>>(
        field: impl Display,
        allowed: RangeInclusive<T>,
        detail: impl Into<String>,
    ) -> Self {
        Self::invalid(Reason::OutOfRange, detail)
            .with_field(field)
            .with_range(allowed)
    }

    /// The same refusal of a part of a larger request, which is at `path` in it.
    pub fn inside(mut self, path: &str) -> Self {
        let own = self.facts.field.take();
        let field = own
            .as_ref()
            .map_or(path.to_owned(), |own| format!("{path}.{own}"));
        self.detail = match own.filter(|own| self.detail.starts_with(own)) {
            Some(_) => format!("{path}.{}", self.detail),
            None => format!("{field}: {}", self.detail),
        };
        self.with_field(field)
    }

    fact_setters!();
}
