//! What a search asks for, and the ranges of matches in which to look.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::{Sight, Viewer};
use crate::games::{BoardId, BotLevel, Kind, Outcome, Seat};
use crate::matches::Status;
use crate::text::enum_text::to_text;

/// How a match ended for one player.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayerResult {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Against {
    People,
    Bots,
}

/// `opponent`, `result` and `my_turn` are about `player`, and need one. Each `until` is exclusive.
#[derive(Clone, Default)]
pub struct Filter {
    /// Whoever sets one of these two has checked that the viewer may watch all of its matches.
    pub tournament_id: Option<Uuid>,
    pub class_id: Option<Uuid>,
    pub player: Option<Uuid>,
    pub opponent: Option<Uuid>,
    pub kind: Option<Kind>,
    pub status: Option<Status>,
    pub result: Option<PlayerResult>,
    pub my_turn: Option<bool>,
    /// Whether the match waits for the viewer to move or to join.
    pub needs_me: Option<bool>,
    pub rated: Option<bool>,
    pub against: Option<Against>,
    pub bot: Option<BotLevel>,
    pub board_id: Option<BoardId>,
    pub since: Option<DateTime<Utc>>,
    pub until: Option<DateTime<Utc>>,
    pub finished_since: Option<DateTime<Utc>>,
    pub finished_until: Option<DateTime<Utc>>,
}

/// The matches that have these players, and one of these stages.
pub(super) struct Range {
    /// `None` stands for anyone.
    pub seats: [Option<Uuid>; 2],
    pub is_public: bool,
    pub stages: Vec<&'static str>,
    /// The seat that an active match must wait for.
    pub turn: Option<Seat>,
    /// The seat that an unfinished match must wait for, to move or to join.
    pub awaited: Option<Seat>,
}

/// The values of the column `stage`.
const STAGES: [(&str, Status, Option<Outcome>); 7] = [
    ("waiting", Status::Waiting, None),
    ("active", Status::Active, None),
    ("cancelled", Status::Cancelled, None),
    ("won0", Status::Finished, Some(Outcome::Won(Seat::Zero))),
    ("won1", Status::Finished, Some(Outcome::Won(Seat::One))),
    ("drawn", Status::Finished, Some(Outcome::Drawn)),
    ("practice", Status::Finished, Some(Outcome::Practice)),
];

impl Filter {
    /// No match is in two of them.
    pub(super) fn ranges(&self, viewer: Viewer) -> Vec<Range> {
        let mut ranges = Vec::new();
        let sees_all = self.is_within_one() && self.needs_me != Some(true);
        for sight in viewer.sights(self.player, self.opponent, sees_all) {
            let seats = &Seat::BOTH[..if sight.player.is_some() { 2 } else { 1 }];
            ranges.extend(seats.iter().map(|&seat| self.range(&sight, seat, viewer)));
        }
        ranges.retain(|range| !range.stages.is_empty());
        ranges
    }

    pub(super) fn is_within_one(&self) -> bool {
        self.tournament_id.or(self.class_id).is_some()
    }

    /// The part of a sight in which its player has this seat.
    fn range(&self, sight: &Sight, seat: Seat, viewer: Viewer) -> Range {
        let mut seats = [sight.player, sight.opponent];
        seats.rotate_left(seat.index());
        let stages = STAGES.iter().filter(|&&(_, status, outcome)| {
            self.allows(status, outcome, seat) && (status == Status::Finished || !sight.is_public)
        });
        let seat_if = |is_that_one| if is_that_one { seat } else { seat.other() };
        Range {
            seats,
            is_public: sight.is_public,
            stages: stages.map(|&(stage, ..)| stage).collect(),
            turn: self.my_turn.map(seat_if),
            awaited: (self.needs_me)
                .filter(|_| viewer.is_among(seats.into_iter().flatten()))
                .map(|is_me| seat_if(is_me == viewer.is_among(sight.player))),
        }
    }

    fn allows(&self, status: Status, outcome: Option<Outcome>, seat: Seat) -> bool {
        let wanted_outcome = self.result.map(|result| match result {
            PlayerResult::Win => Outcome::Won(seat),
            PlayerResult::Loss => Outcome::Won(seat.other()),
            PlayerResult::Draw => Outcome::Drawn,
        });
        let is_about_finish = self.finished_since.or(self.finished_until).is_some();
        self.status.is_none_or(|wanted| wanted == status)
            && (wanted_outcome.is_none() || wanted_outcome == outcome)
            && (self.my_turn != Some(true) || status == Status::Active)
            && (self.needs_me != Some(true) || !status.has_ended())
            && (!is_about_finish || status == Status::Finished)
    }

    pub(super) fn kinds(&self) -> Vec<String> {
        let is_wanted = |&kind: &Kind| {
            self.kind.is_none_or(|wanted| wanted == kind)
                && (self.board_id.is_none() || kind == Kind::CrossPurposes)
        };
        Kind::ALL
            .into_iter()
            .filter(is_wanted)
            .map(to_text)
            .collect()
    }

    /// The wanted values of the column `contest`.
    pub(super) fn contests(&self) -> Vec<&'static str> {
        let all = [
            ("rated", Against::People),
            ("casual", Against::People),
            ("easy", Against::Bots),
            ("medium", Against::Bots),
            ("perfect", Against::Bots),
        ];
        let is_wanted = |&(contest, against): &(&str, Against)| {
            self.rated.is_none_or(|rated| rated == (contest == "rated"))
                && self.bot.is_none_or(|level| to_text(level) == contest)
                && self.against.is_none_or(|wanted| wanted == against)
        };
        all.into_iter()
            .filter(is_wanted)
            .map(|(contest, _)| contest)
            .collect()
    }
}
