//! A match as a row of a query.

use std::{iter, mem};

use chrono::{DateTime, NaiveDate, Utc};
use sqlx::types::Json;
use uuid::Uuid;

use crate::accounts::Person;
use crate::error::{Error, Result};
use crate::games::{BoardId, Outcome, Seat};
use crate::matches::model::{
    Clock, DailySeed, Import, LoggedMove, Match, MatchResult, Occupant, Options, Pairing, Record,
    TimeControl, rules_version,
};
use crate::ratings::SeatRating;
use crate::text::enum_text::from_text;
use crate::text::typed_code::TypedCode;

/// Selects [`Row`]s of the matches called `m`. One statement reads all of a match, so its parts
/// agree. The query's own arguments start at `$3`.
///
/// A batch gives the SQL for each request's `place`, counted from 1, and for its token's hash.
/// Naming the holder saves most requests a statement. Where nobody is named, ask
/// `accounts::authenticate`: the token may only be due for renewal.
macro_rules! select_rows {
    (with_log: $with_log:expr, $rest:literal, $($argument:expr),+) => {
        select_rows!(with_log: $with_log, place: "1::bigint", token: "NULL", $rest, $($argument),+)
    };
    (with_log: $with_log:expr, place: $place:literal, token: $token:literal, $rest:literal,
     $($argument:expr),+) => {
        sqlx::query_as!(
            Row,
            r#"SELECT m.id, kind, rules_version, variant, game_count, hints, turn_seconds, listed,
                      private, rated, creator, player0, player1, bot, invite_code, m.created_at,
                      status, version, turn, hints_used, move_counts, rematch_id, ended_at, outcome,
                      winner, reason, cancel_reason, aborted_by, spectators, live, hinted_places,
                      now() AS "now!",
                      board_id, seat_ratings AS "seat_ratings: _", imported AS "imported: _",
                      turn_began_at, clock_seconds, increment_seconds, clock_ms, tournament_id, round,
                      class_id, class_members(class_id, audience = 'class'), task_id,
                      daily_on, daily_seed(daily_on), deadline AS stored_deadline,
                      deadline_after_outages(deadline, turn_began_at, (TABLE last_outage)) AS deadline,
                      (SELECT (username, display_name, password_hash IS NULL, class_id, created_at) FROM players
                       WHERE id = player0 AND banned_since IS NULL) AS "names0: _",
                      (SELECT (username, display_name, password_hash IS NULL, class_id, created_at) FROM players
                       WHERE id = player1 AND banned_since IS NULL) AS "names1: _",
                      (SELECT player_id FROM tokens
                       WHERE expires_at > now() + make_interval(days => CASE WHEN is_fixed THEN 0 ELSE $2 END)
                         AND (SELECT banned_since IS NULL FROM players WHERE id = player_id)
                         AND hash = "#
                + $token
                + r#") AS token_holder,
                      CASE WHEN $1 THEN setup::text END AS setup,
                      CASE WHEN $1 THEN
                          ARRAY(SELECT (move::text, played_at) FROM moves
                                WHERE match_id = m.id ORDER BY version)
                      END AS "moves: _", "#
                + $place
                + r#" AS "place!" "#
                + $rest,
            $with_log,
            crate::accounts::RENEW_BELOW_DAYS,
            $($argument),+
        )
    };
}
pub(super) use select_rows;

/// A username, a display name, whether they are a guest's, a pupil's class, and when the account was made.
pub type Names = (
    Option<String>,
    Option<String>,
    bool,
    Option<Uuid>,
    DateTime<Utc>,
);

pub struct Row {
    pub id: Uuid,
    pub kind: String,
    pub rules_version: i16,
    pub variant: String,
    pub game_count: i16,
    pub hints: bool,
    pub turn_seconds: i32,
    pub listed: bool,
    pub private: bool,
    pub rated: bool,
    pub spectators: bool,
    pub live: bool,
    pub creator: i16,
    pub player0: Option<Uuid>,
    pub player1: Option<Uuid>,
    pub bot: Option<String>,
    pub invite_code: Option<String>,
    pub created_at: DateTime<Utc>,
    pub status: String,
    pub version: i32,
    pub turn: Option<i16>,
    pub deadline: Option<DateTime<Utc>>,
    pub stored_deadline: Option<DateTime<Utc>>,
    pub turn_began_at: Option<DateTime<Utc>>,
    pub clock_seconds: Option<i32>,
    pub increment_seconds: Option<i32>,
    pub clock_ms: Option<Vec<i32>>,
    pub tournament_id: Option<Uuid>,
    pub round: Option<i16>,
    pub class_id: Option<Uuid>,
    pub class_members: Option<Vec<Uuid>>,
    pub task_id: Option<Uuid>,
    pub daily_on: Option<NaiveDate>,
    pub daily_seed: Option<Vec<u8>>,
    pub hints_used: Vec<i32>,
    pub move_counts: Vec<i32>,
    pub rematch_id: Option<Uuid>,
    pub ended_at: Option<DateTime<Utc>>,
    pub outcome: Option<String>,
    pub winner: Option<i16>,
    pub reason: Option<String>,
    pub cancel_reason: Option<String>,
    pub aborted_by: Option<i16>,
    pub hinted_places: Vec<i32>,
    pub now: DateTime<Utc>,
    pub board_id: Option<Uuid>,
    pub seat_ratings: Option<Json<[SeatRating; 2]>>,
    pub imported: Option<Json<Import>>,
    pub names0: Option<Names>,
    pub names1: Option<Names>,
    pub token_holder: Option<Uuid>,
    pub setup: Option<String>,
    pub moves: Option<Vec<(String, DateTime<Utc>)>>,
    pub place: i64,
}

/// Shares a batch's rows out among its requests.
pub fn by_request(rows: Vec<Row>, requests: usize) -> Vec<Vec<Row>> {
    let mut shares: Vec<Vec<Row>> = iter::repeat_with(Vec::new).take(requests).collect();
    for row in rows {
        shares[row.place as usize - 1].push(row);
    }
    shares
}

impl Row {
    pub fn into_match(mut self) -> Result<Match> {
        let setup = self.setup.take().unwrap_or_default();
        let (moves, now, id) = (self.moves.take().unwrap_or_default(), self.now, self.id);
        let hinted_places = mem::take(&mut self.hinted_places);
        let turn_began_at = self.turn_began_at;
        let downtime = self
            .deadline
            .zip(self.stored_deadline)
            .map(|(now, then)| now - then);
        let daily_seed = self.daily_seed.take().map(DailySeed);
        let corrupt = |error| Error::internal(format!("match {id}: {error}"));
        let record = self.into_record().map_err(corrupt)?;
        let moves = (moves.into_iter()).map(|(json, played_at)| LoggedMove { json, played_at });
        let mut stored = Match::stored(record, setup, moves.collect(), now);
        stored.hinted_places = hinted_places;
        (stored.turn_began_at, stored.downtime) = (turn_began_at, downtime.unwrap_or_default());
        stored.daily_seed = daily_seed;
        Ok(stored)
    }

    /// For a list, so that a corrupt row spoils only itself.
    pub fn unless_corrupt(self) -> Option<Match> {
        let warn = |error: &Error| tracing::warn!(%error, "a corrupt match is left out");
        self.into_match().inspect_err(warn).ok()
    }

    fn into_record(self) -> Result<Record> {
        let kind = from_text(&self.kind)?;
        if self.rules_version != rules_version(kind) {
            return Err(Error::internal(format!(
                "unknown rules version {}",
                self.rules_version
            )));
        }
        let result = self.result()?;
        let bot = self.bot.as_deref().map(from_text).transpose()?;
        let occupant = |id: Option<Uuid>, names: Option<Names>| match (id, names) {
            (Some(id), Some((Some(username), display_name, is_guest, class_id, created_at))) => {
                Occupant::Person(Person {
                    id,
                    username,
                    display_name,
                    is_guest,
                    class_id,
                    created_at,
                })
            }
            (Some(id), _) => Occupant::Gone(id),
            (None, _) => bot.map_or(Occupant::Nobody, Occupant::Bot),
        };
        let time_control = self.clock_seconds.map(|clock_seconds| TimeControl {
            clock_seconds,
            increment_seconds: self.increment_seconds.unwrap_or(0),
        });
        let left_ms = self.clock_ms.and_then(|both| both.try_into().ok());
        Ok(Record {
            clock: time_control
                .zip(left_ms)
                .map(|(control, left_ms)| Clock { control, left_ms }),
            pairing: (self.tournament_id.zip(self.round)).map(|(tournament_id, round)| Pairing {
                tournament_id,
                round,
            }),
            id: self.id,
            class_id: self.class_id,
            class_members: self.class_members.unwrap_or_default(),
            task_id: self.task_id,
            daily: self.daily_on,
            kind,
            variant: self.variant,
            board_id: self.board_id.map(BoardId),
            import: self.imported.map(|json| json.0),
            options: Options {
                game_count: self.game_count,
                hints: self.hints,
                turn_seconds: self.turn_seconds,
                time_control,
                listed: self.listed,
                private: self.private,
                rated: self.rated,
                spectators: self.spectators,
                live: self.live,
            },
            creator: seat(self.creator)?,
            seats: [
                occupant(self.player0, self.names0),
                occupant(self.player1, self.names1),
            ],
            invite_code: self.invite_code.map(TypedCode),
            created_at: self.created_at,
            status: from_text(&self.status)?,
            version: self.version,
            turn: self.turn.map(seat).transpose()?,
            deadline: self.deadline,
            hints_used: self.hints_used.try_into().unwrap_or_default(),
            move_counts: self.move_counts,
            rematch_id: self.rematch_id,
            ended_at: self.ended_at,
            cancel_reason: self.cancel_reason.as_deref().map(from_text).transpose()?,
            aborted_by: self.aborted_by.map(seat).transpose()?,
            result,
            ratings: self.seat_ratings.map(|json| json.0),
        })
    }

    fn result(&self) -> Result<Option<MatchResult>> {
        let Some(reason) = &self.reason else {
            return Ok(None);
        };
        let outcome = match (self.outcome.as_deref(), self.winner) {
            (Some("won"), Some(winner)) => Outcome::Won(seat(winner)?),
            (Some("drawn"), None) => Outcome::Drawn,
            (Some("practice"), None) => Outcome::Practice,
            unknown => return Err(Error::internal(format!("unknown result {unknown:?}"))),
        };
        let reason = from_text(reason)?;
        Ok(Some(MatchResult { outcome, reason }))
    }
}

fn seat(number: i16) -> Result<Seat> {
    number.try_into().map_err(Error::internal)
}
