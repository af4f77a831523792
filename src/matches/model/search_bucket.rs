//! The few buckets that matches fall into, by game, result and visibility.
//!
//! The column `shelf` holds a match's bucket and leads into each index on time. Any search is a
//! set of buckets, so it reads only rows that it could return, however rare they are.

use super::{Audience, Record, Status};
use crate::games::{Kind, Outcome, Seat};
use crate::text::enum_text::to_text;

#[derive(Clone, Copy)]
pub struct SearchBucket {
    pub kind: Kind,
    pub stage: Stage,
    /// Whether anyone may find its matches.
    pub is_public: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Waiting,
    Active,
    Cancelled,
    Finished(Outcome),
}

impl Stage {
    const ALL: [Self; 7] = [
        Self::Waiting,
        Self::Active,
        Self::Cancelled,
        Self::Finished(Outcome::Won(Seat::Zero)),
        Self::Finished(Outcome::Won(Seat::One)),
        Self::Finished(Outcome::Drawn),
        Self::Finished(Outcome::Practice),
    ];

    pub fn status(self) -> Status {
        match self {
            Self::Waiting => Status::Waiting,
            Self::Active => Status::Active,
            Self::Cancelled => Status::Cancelled,
            Self::Finished(_) => Status::Finished,
        }
    }
}

impl SearchBucket {
    pub fn of(record: &Record) -> Self {
        let stage = match (record.result, record.status) {
            (Some(result), _) => Stage::Finished(result.outcome),
            (None, Status::Waiting) => Stage::Waiting,
            (None, Status::Active) => Stage::Active,
            (None, _) => Stage::Cancelled,
        };
        Self {
            kind: record.kind,
            stage,
            is_public: record.audience() == Audience::History,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Kind::ALL
            .into_iter()
            .flat_map(|kind| Stage::ALL.map(|stage| (kind, stage)))
            .flat_map(|(kind, stage)| {
                [false, true].map(|is_public| Self {
                    kind,
                    stage,
                    is_public,
                })
            })
            .filter(|bucket| !bucket.is_public || bucket.stage.status() == Status::Finished)
    }

    /// The column's value. It is stored, so its form cannot change without a migration.
    pub fn key(self) -> String {
        let stage = match self.stage {
            Stage::Finished(Outcome::Won(seat)) => format!("won{seat}"),
            Stage::Finished(Outcome::Drawn) => "drawn".to_owned(),
            Stage::Finished(Outcome::Practice) => "practice".to_owned(),
            unfinished => to_text(unfinished.status()),
        };
        let visibility = if self.is_public { "public" } else { "hidden" };
        format!("{}/{stage}/{visibility}", to_text(self.kind))
    }
}
