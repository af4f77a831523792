//! A player's results, rating and accuracy over time, from totals by day.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::{Audience, Viewer};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::Result;
use crate::games::{Accuracy, Kind, Outcome, Seat};
use crate::matches::Record;
use crate::text::enum_text::to_text;

/// Each is also PostgreSQL's name for the unit.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Interval {
    #[default]
    Day,
    Week,
    Month,
}

pub struct ProgressQuery {
    pub player: Uuid,
    pub kind: Kind,
    pub interval: Interval,
    pub first_day: Option<NaiveDate>,
    pub last_day: Option<NaiveDate>,
}

/// A day, week or month in UTC in which the player finished a match.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(as = ProgressPeriod)]
pub struct Period {
    /// Its first day. A week begins on Monday.
    date: NaiveDate,
    /// Wins, losses, draws and practice together.
    matches: i32,
    wins: i32,
    losses: i32,
    draws: i32,
    /// At its end. Left out until the player's first rated match.
    rating: Option<i32>,
    /// From 0 to 1. In Cross Purposes, the share of moves from a won position that kept the win. In
    /// Triple Nine, the share of additions judged `best` or `good`. A move after a hint is not
    /// judged. Left out if none was.
    accuracy: Option<f64>,
}

/// Oldest first. Private matches count only when the player is the viewer.
pub async fn progress(
    context: &mut Context,
    query: &ProgressQuery,
    viewer: Viewer,
) -> Result<Vec<Period>> {
    let periods = sqlx::query_as!(
        Period,
        r#"SELECT date_trunc($3, day::timestamp)::date AS "date!",
                  sum(matches)::integer AS "matches!", sum(wins)::integer AS "wins!",
                  sum(losses)::integer AS "losses!", sum(draws)::integer AS "draws!",
                  (SELECT rating::integer FROM rating_history
                   WHERE player_id = $1 AND kind = $2
                     AND ended_at < (max(day) + 1)::timestamp AT TIME ZONE 'UTC'
                   ORDER BY ended_at DESC LIMIT 1) AS rating,
                  sum(accurate_moves)::float8 / nullif(sum(judged_moves), 0) AS accuracy
           FROM (SELECT * FROM progress_days
                 WHERE player_id = $1 AND kind = $2 AND (NOT private OR $4)
                   AND day BETWEEN coalesce($5::date, '-infinity') AND coalesce($6::date, 'infinity')
                 OFFSET 0) AS days
           GROUP BY 1 ORDER BY 1"#,
        query.player,
        to_text(query.kind),
        to_text(query.interval),
        viewer.is_among([query.player]),
        query.first_day,
        query.last_day,
    );
    Ok(periods.fetch_all(context.db().await?).await?)
}

/// What one match adds to a row of `progress_days`.
#[derive(Serialize)]
pub(super) struct DayShare {
    player_id: Uuid,
    kind: Kind,
    day: NaiveDate,
    private: bool,
    matches: u32,
    wins: u32,
    losses: u32,
    draws: u32,
    judged_moves: u32,
    accurate_moves: u32,
}

impl DayShare {
    pub fn of_result(record: &Record, seat: Seat) -> Option<Self> {
        let outcome = record.result?.outcome;
        Some(Self {
            matches: 1,
            wins: (outcome == Outcome::Won(seat)).into(),
            losses: (outcome == Outcome::Won(seat.other())).into(),
            draws: (outcome == Outcome::Drawn).into(),
            ..Self::of_accuracy(record, seat, Accuracy::default())?
        })
    }

    /// `None` for a bot's seat.
    pub fn of_accuracy(record: &Record, seat: Seat, accuracy: Accuracy) -> Option<Self> {
        Some(Self {
            player_id: record.occupant(seat).player_id()?,
            kind: record.kind,
            day: record.ended_at?.date_naive(),
            private: record.audience() != Audience::Everyone,
            matches: 0,
            wins: 0,
            losses: 0,
            draws: 0,
            judged_moves: accuracy.judged,
            accurate_moves: accuracy.accurate,
        })
    }
}

/// Leaves out the shares of deleted accounts.
pub(super) async fn add(db: &mut Connection, shares: &[DayShare]) -> Result<()> {
    sqlx::query!(
        "INSERT INTO progress_days AS kept
         SELECT player_id, kind, day, private, sum(matches), sum(wins), sum(losses), sum(draws),
                sum(judged_moves), sum(accurate_moves)
         FROM jsonb_populate_recordset(NULL::progress_days, $1)
         WHERE (SELECT username IS NOT NULL FROM players WHERE id = player_id)
         GROUP BY 1, 2, 3, 4
         ON CONFLICT ON CONSTRAINT progress_days_pkey DO UPDATE SET
             matches = kept.matches + excluded.matches, wins = kept.wins + excluded.wins,
             losses = kept.losses + excluded.losses, draws = kept.draws + excluded.draws,
             judged_moves = kept.judged_moves + excluded.judged_moves,
             accurate_moves = kept.accurate_moves + excluded.accurate_moves",
        Json(shares) as _
    )
    .execute(db)
    .await?;
    Ok(())
}
