//! A match's options, their defaults, and which of them go together.

use serde::{Deserialize, Serialize};

use super::TimeControl;
use crate::error::{Error, Reason, Result, within};
use crate::games::{BotLevel, Kind, Seat};

const DAY: i32 = 24 * 60 * 60;
/// With less, a player could lose on time by surprise.
pub(super) const SHORTEST_FAIR_TURN: i32 = 60;
const LIVE_TURN: i64 = 60;

/// A tournament stores these as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub game_count: i16,
    pub hints: bool,
    pub turn_seconds: i32,
    #[serde(flatten)]
    pub time_control: Option<TimeControl>,
    pub listed: bool,
    pub private: bool,
    pub rated: bool,
    pub spectators: bool,
    /// For a quick match between two who are both there now.
    pub live: bool,
}

impl Options {
    /// Whether a player who walks out wastes a stranger's time, or dodges a rating.
    pub fn is_quick_or_rated(self) -> bool {
        self.listed || self.live || self.rated
    }
}

/// What a match's creator asked for.
#[derive(Clone, Default)]
pub struct Choices {
    pub opponent: Option<String>,
    pub bot: Option<BotLevel>,
    pub seat: Option<Seat>,
    pub game_count: Option<i64>,
    pub hints: Option<bool>,
    pub turn_seconds: Option<i64>,
    pub clock_seconds: Option<i64>,
    pub increment_seconds: Option<i64>,
    pub listed: Option<bool>,
    pub private: Option<bool>,
    pub rated: Option<bool>,
    pub spectators: Option<bool>,
    pub task_id: Option<uuid::Uuid>,
    pub live: bool,
}

impl Choices {
    /// A live match is not in the lobby, where someone who is not there for it could take it.
    pub fn for_quick_match(rated: bool, live: bool) -> Self {
        Self {
            listed: Some(!live),
            rated: Some(rated),
            turn_seconds: live.then_some(LIVE_TURN),
            live,
            ..Self::default()
        }
    }

    /// The options with their defaults filled in, and the creator's seat.
    pub fn settle(&self, kind: Kind) -> Result<(Options, Seat)> {
        let rated = self.rated.unwrap_or(false);
        let options = Options {
            game_count: match self.game_count {
                None if rated || !kind.is_contest(1) => 2,
                None | Some(1) => 1,
                Some(2) => 2,
                Some(other) => {
                    return Err(
                        Error::invalid_field("game_count", format!("1 or 2, not {other}"))
                            .with_reason(Reason::OutOfRange)
                            .with_range(1..=2),
                    );
                }
            },
            hints: self.hints.unwrap_or(!rated),
            turn_seconds: self.turn_seconds()?,
            time_control: self.time_control()?,
            listed: self.listed.unwrap_or(false),
            private: self.private.unwrap_or(false),
            rated,
            spectators: self.spectators.unwrap_or(false),
            live: self.live,
        };
        if let Some(conflict) = self.conflict(options) {
            return Err(conflict);
        }
        // In practice the creator wants the seat that is scored, which acts second.
        let usual_seat = if kind.is_contest(options.game_count) {
            Seat::Zero
        } else {
            Seat::One
        };
        Ok((options, self.seat.unwrap_or(usual_seat)))
    }

    fn turn_seconds(&self) -> Result<i32> {
        let Some(seconds) = self.turn_seconds else {
            return Ok(7 * DAY);
        };
        i32::try_from(seconds)
            .ok()
            .filter(|seconds| (1..=30 * DAY).contains(seconds))
            .ok_or_else(|| {
                Error::invalid(format!(
                    "turn_seconds: from 1 to 2592000 (30 days), not {seconds}"
                ))
                .with_field("turn_seconds")
                .with_reason(Reason::OutOfRange)
                .with_range(1..=30 * DAY)
            })
    }

    fn time_control(&self) -> Result<Option<TimeControl>> {
        let increment = self.increment_seconds.unwrap_or(0);
        let increment_seconds = within("increment_seconds", increment, 0..=60)?;
        match self.clock_seconds {
            Some(seconds) => Ok(Some(TimeControl {
                clock_seconds: within("clock_seconds", seconds, 10..=10_800)?,
                increment_seconds,
            })),
            None if increment_seconds == 0 => Ok(None),
            None => Err(
                Error::invalid_field("clock_seconds", "give it with increment_seconds")
                    .with_reason(Reason::Missing),
            ),
        }
    }

    fn conflict(&self, options: Options) -> Option<Error> {
        let Options {
            listed,
            private,
            rated,
            ..
        } = options;
        let has_opponent = self.opponent.is_some() || self.bot.is_some();
        [
            (
                self.opponent.is_some() && self.bot.is_some(),
                ("bot", "opponent"),
                "opponent, bot: give one or the other",
            ),
            (
                listed && has_opponent,
                (
                    "listed",
                    if self.bot.is_some() {
                        "bot"
                    } else {
                        "opponent"
                    },
                ),
                "listed: a match in the lobby takes no opponent or bot",
            ),
            (
                listed && private,
                ("private", "listed"),
                "listed, private: a match in the lobby cannot be private",
            ),
            (
                options.spectators && private,
                ("spectators", "private"),
                "spectators: a private match is never shown to outsiders",
            ),
            (
                rated && self.bot.is_some(),
                ("bot", "rated"),
                "bot: a rated match is between two people",
            ),
            (
                rated && options.game_count != 2,
                ("game_count", "rated"),
                "game_count: a rated match has 2 games",
            ),
            (
                rated && options.hints,
                ("hints", "rated"),
                "hints: a rated match has no hints",
            ),
            (
                rated && private,
                ("private", "rated"),
                "private: a rated match cannot be private",
            ),
            (
                rated && options.turn_seconds < SHORTEST_FAIR_TURN,
                ("turn_seconds", "rated"),
                "turn_seconds: a rated match gives at least 60 seconds a turn",
            ),
        ]
        .into_iter()
        .find(|&(applies, ..)| applies)
        .map(|(_, (field, other), detail)| {
            Error::invalid(detail)
                .with_field(field)
                .conflicting_with(other)
        })
    }
}
