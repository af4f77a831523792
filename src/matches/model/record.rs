//! What is known of a match without replaying it.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Clock, InviteCode, Options};
use crate::access::Viewer;
use crate::accounts::{Person, Player};
use crate::games::{BoardId, BotLevel, Kind, Outcome, Seat};
use crate::ratings::SeatRating;

#[derive(Clone, Debug)]
pub struct Record {
    pub id: Uuid,
    pub kind: Kind,
    pub variant: String,
    pub board_id: Option<BoardId>,
    pub import: Option<Import>,
    pub pairing: Option<Pairing>,
    /// Of a pupil who plays in it, or of its tournament.
    pub class_id: Option<Uuid>,
    /// Those of that class who are its audience. Until it is stored, its own players.
    pub class_members: Vec<Uuid>,
    pub task_id: Option<Uuid>,
    /// The date whose daily game it is.
    pub daily: Option<NaiveDate>,
    pub options: Options,
    pub creator: Seat,
    /// Until the match starts, a person opposite the creator is only invited.
    pub seats: [Occupant; 2],
    pub invite_code: Option<InviteCode>,
    pub created_at: DateTime<Utc>,

    pub status: Status,
    pub version: i32,
    pub turn: Option<Seat>,
    /// Of a person's turn, put off by any outage since it began, or of the wait for an opponent.
    pub deadline: Option<DateTime<Utc>>,
    pub clock: Option<Clock>,
    pub hints_used: [i32; 2],
    pub move_counts: Vec<i32>,
    pub rematch_id: Option<Uuid>,
    pub ended_at: Option<DateTime<Utc>>,
    pub result: Option<MatchResult>,
    pub cancel_reason: Option<CancelReason>,
    pub aborted_by: Option<Seat>,
    pub ratings: Option<[SeatRating; 2]>,
}

/// Where a match belongs in a tournament.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pairing {
    pub tournament_id: Uuid,
    pub round: i16,
}

/// What is known of a match that was played elsewhere. It is stored as JSON.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    pub opponent_name: Option<String>,
    pub played_at: Option<DateTime<Utc>>,
}

/// A match waits for its second player, is then active, and ends finished. One that never
/// starts, or is aborted before its first move, ends cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MatchStatus)]
pub enum Status {
    Waiting,
    Active,
    Finished,
    Cancelled,
}

impl Status {
    pub fn has_started(self) -> bool {
        matches!(self, Self::Active | Self::Finished)
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Finished | Self::Cancelled)
    }
}

#[derive(Clone, Debug)]
pub enum Occupant {
    Nobody,
    Person(Person),
    /// Deleted or banned.
    Gone(Uuid),
    Bot(BotLevel),
}

impl Occupant {
    pub fn player_id(&self) -> Option<Uuid> {
        match self {
            Self::Person(Person { id, .. }) | Self::Gone(id) => Some(*id),
            Self::Nobody | Self::Bot(_) => None,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn class_id(&self) -> Option<Uuid> {
        self.person()?.class_id
    }

    pub fn bot(&self) -> Option<BotLevel> {
        match self {
            Self::Bot(level) => Some(*level),
            _ => None,
        }
    }
}

impl From<&Player> for Occupant {
    fn from(player: &Player) -> Self {
        Self::Person(player.clone().into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub outcome: Outcome,
    pub reason: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    PlayedOut,
    Resigned,
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CancelReason {
    Cancelled,
    Declined,
    Expired,
    Aborted,
    RoundEnded,
}

impl MatchResult {
    pub fn outcome_name(self) -> &'static str {
        match self.outcome {
            Outcome::Won(_) => "won",
            Outcome::Drawn => "drawn",
            Outcome::Practice => "practice",
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self.outcome {
            Outcome::Won(seat) => Some(seat),
            Outcome::Drawn | Outcome::Practice => None,
        }
    }
}

impl Record {
    pub fn occupant(&self, seat: Seat) -> &Occupant {
        &self.seats[seat.index()]
    }

    /// A pupil is only for those who are in their class now, whoever they once played.
    pub fn person_seen_by(&self, seat: Seat, viewer: Viewer) -> Option<&Person> {
        let person = self.occupant(seat).person()?;
        let seated = self.seats.iter().filter_map(Occupant::person);
        let classmates = seated.filter(|other| other.class_id == person.class_id);
        let members = (self.class_members.iter()).filter(|_| self.class_id == person.class_id);
        let is_seen = person.class_id.is_none()
            || viewer == Viewer::Service
            || viewer.is_among(classmates.map(|it| it.id).chain(members.copied()));
        is_seen.then_some(person)
    }

    /// A guest's is only for those whom the match seats or invites.
    pub fn display_name(&self, seat: Seat, viewer: Viewer) -> Option<&str> {
        let is_outsider = !viewer.is_among(self.player_ids());
        match self.person_seen_by(seat, viewer) {
            Some(person) if person.is_guest && is_outsider => None,
            Some(person) => person.display_name.as_deref(),
            None => self.import.as_ref()?.opponent_name.as_deref(),
        }
    }

    /// Whoever sits, or is invited to sit, opposite the creator.
    pub fn opposite_creator(&self) -> &Occupant {
        self.occupant(self.creator.other())
    }

    pub fn seat_or_invitation_of(&self, player: Uuid) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.occupant(seat).player_id() == Some(player))
    }

    /// Whether the seat's occupant is playing, and not just invited.
    pub fn is_taken(&self, seat: Seat) -> bool {
        seat == self.creator || self.status.has_started() || self.is_called_off()
    }

    /// Whether it was cancelled after it had started.
    pub fn is_called_off(&self) -> bool {
        matches!(
            self.cancel_reason,
            Some(CancelReason::Aborted | CancelReason::RoundEnded)
        )
    }

    pub fn cancelled_by(&self) -> Option<Seat> {
        match self.cancel_reason? {
            CancelReason::Cancelled => Some(self.creator),
            CancelReason::Declined => Some(self.creator.other()),
            CancelReason::Aborted => self.aborted_by,
            CancelReason::Expired | CancelReason::RoundEnded => None,
        }
    }

    pub fn taken_seat_of(&self, viewer: Viewer) -> Option<Seat> {
        self.seat_or_invitation_of(viewer.id()?)
            .filter(|&seat| self.is_taken(seat))
    }

    pub fn player_ids(&self) -> Vec<Uuid> {
        self.seats.iter().filter_map(Occupant::player_id).collect()
    }

    /// The level of the bot whose turn it is.
    pub fn due_bot(&self) -> Option<BotLevel> {
        self.occupant(self.turn?).bot()
    }
}
