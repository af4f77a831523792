//! What a tournament is, and what may happen to it next.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::error::{Code, Error, Reason, Result};
use crate::matches::Terms;

/// An organiser who starts no round for this long is taken to have gone.
const LONGEST_WAIT: TimeDelta = TimeDelta::days(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentSystem)]
pub enum System {
    Swiss,
    RoundRobin,
}

impl System {
    pub fn most_players(self) -> i64 {
        match self {
            Self::Swiss => 1_000,
            Self::RoundRobin => 32,
        }
    }

    /// For a Swiss, as many as it takes to leave one player who has won them all.
    pub fn rounds_for(self, players: usize) -> i16 {
        match self {
            Self::Swiss => players.max(2).next_power_of_two().ilog2() as i16,
            Self::RoundRobin => players.max(2).next_multiple_of(2) as i16 - 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStatus)]
pub enum Status {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// What the organiser has ended early. It is stored first, so that a job completes it after a crash.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CutShort {
    Round,
    Tournament,
}

#[derive(Clone)]
pub struct Tournament {
    pub id: Uuid,
    /// These two are `None` if the organiser is deleted or banned.
    pub organiser: Option<Uuid>,
    pub name: Option<String>,
    pub class_id: Option<Uuid>,
    /// Whether whoever read it is its organiser, or a teacher of its class.
    pub may_run: bool,
    pub terms: Terms,
    pub system: System,
    pub rounds: Option<i16>,
    pub listed: bool,
    pub starts_at: Option<DateTime<Utc>>,
    pub break_seconds: Option<i32>,
    pub created_at: DateTime<Utc>,
    pub version: i32,
    /// The last to have begun.
    pub round: i16,
    pub open_matches: i32,
    pub ended_at: Option<DateTime<Utc>>,
    pub(super) stored_status: Status,
    pub(super) round_ended_at: Option<DateTime<Utc>>,
    pub(super) cut_short: Option<CutShort>,
    /// The database's time when it was read.
    pub(super) now: DateTime<Utc>,
}

/// What a job does with a tournament.
pub(super) enum Step {
    CallOffMatches,
    Close,
    StartRound,
    WaitUntil(Option<DateTime<Utc>>),
}

pub fn not_found() -> Error {
    Code::NotFound
        .because("No tournament that you may see has this id.")
        .with_reason(Reason::NoSuchTournament)
}

pub(super) fn closed(reason: Reason, detail: &str) -> Error {
    Code::TournamentClosed.because(detail).with_reason(reason)
}

impl Tournament {
    /// It is finished with its last match, though a job has yet to store that.
    pub fn status(&self) -> Status {
        match self.stored_status {
            Status::Running if self.open_matches == 0 && self.rounds == Some(self.round) => {
                Status::Finished
            }
            stored => stored,
        }
    }

    pub fn finished_rounds(&self) -> i16 {
        self.round - i16::from(self.open_matches > 0)
    }

    /// A class's tournament still has its other teachers.
    fn is_deserted(&self) -> bool {
        self.organiser.is_none() && self.class_id.is_none()
    }

    /// When the next round starts by itself, if that is known. With the organiser gone, one that has
    /// begun goes on.
    pub fn next_round_at(&self) -> Option<DateTime<Utc>> {
        let pause = self.break_seconds.or(self.is_deserted().then_some(0));
        match self.status() {
            Status::Open => self.starts_at,
            Status::Running => Some(self.round_ended_at? + TimeDelta::seconds(pause?.into())),
            Status::Finished | Status::Cancelled => None,
        }
    }

    pub(super) fn next_step(&self) -> Step {
        let given_up_at = if self.is_deserted() {
            self.now
        } else {
            self.round_ended_at.unwrap_or(self.created_at) + LONGEST_WAIT
        };
        let is_over =
            self.status() == Status::Finished || self.cut_short == Some(CutShort::Tournament);
        match self.next_round_at() {
            _ if self.ended_at.is_some() => Step::WaitUntil(None),
            _ if self.open_matches > 0 && self.cut_short.is_some() => Step::CallOffMatches,
            _ if self.open_matches > 0 => Step::WaitUntil(None),
            _ if is_over => Step::Close,
            Some(time) if time <= self.now => Step::StartRound,
            Some(time) => Step::WaitUntil(Some(time)),
            None if given_up_at <= self.now => Step::Close,
            None => Step::WaitUntil(Some(given_up_at)),
        }
    }

    pub(super) fn check_organiser(&self) -> Result<()> {
        if !self.may_run {
            return Err(Code::Forbidden
                .because("Only the tournament's organiser may do that.")
                .with_reason(Reason::NotOrganiser));
        }
        Ok(())
    }

    pub(super) fn check_not_over(&self) -> Result<()> {
        match self.status() {
            Status::Open | Status::Running if self.cut_short != Some(CutShort::Tournament) => {
                Ok(())
            }
            _ => Err(closed(Reason::TournamentOver, "The tournament is over.")),
        }
    }

    /// For a player who has not been in it before.
    pub(super) fn check_room(&self, entries: i64) -> Result<()> {
        let takes_late_entries = self.system == System::Swiss && Some(2 * self.round) < self.rounds;
        if self.round > 0 && !takes_late_entries {
            return Err(closed(
                Reason::TooLateToEnter,
                "It is too late to enter this tournament.",
            ));
        }
        let most = self.system.most_players();
        if entries >= most {
            return Err(closed(Reason::TournamentFull, "The tournament is full.")
                .with_facts(|facts| facts.maximum = Some(most)));
        }
        Ok(())
    }
}
