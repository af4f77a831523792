//! Running totals, so that statistics never read a player's matches.

use uuid::Uuid;

use crate::access::Audience;
use crate::database::Connection;
use crate::error::Result;
use crate::games::{Outcome, Seat};
use crate::matches::model::{Match, Record, span_of};
use crate::text::enum_text::to_text;

/// Counts a match that is finishing in this transaction, for those of its players still `undeleted`.
pub async fn count(db: &mut Connection, ended: &Match, undeleted: &[Uuid]) -> Result<()> {
    let record = &ended.record;
    let Some(result) = record.result else {
        return Ok(());
    };
    let attempts = ended.standing()?.attempts;
    let kind = to_text(record.kind);
    let with_private: &[bool] = match record.audience() {
        Audience::Everyone => &[true, false],
        _ => &[true],
    };

    for seat in Seat::BOTH {
        let Some(player) = record
            .occupant(seat)
            .player_id()
            .filter(|id| undeleted.contains(id))
        else {
            continue;
        };
        let is = |outcome| i32::from(result.outcome == outcome);
        let solved_in: Vec<i32> = attempts
            .iter()
            .filter(|attempt| attempt.seat == seat)
            .map(|attempt| attempt.solved_in.map_or(0, u32::cast_signed))
            .collect();
        sqlx::query!(
            "WITH scopes AS (
                 SELECT unnest($3::boolean[]) AS with_private, $2::uuid IS NULL AS against_bots
             ), attempts AS (
                 INSERT INTO attempt_tallies AS t
                 SELECT $1, with_private, $4, against_bots, solved_in, count(*)
                 FROM scopes, unnest($9::integer[]) AS solved_in
                 GROUP BY with_private, against_bots, solved_in
                 ON CONFLICT ON CONSTRAINT attempt_tallies_pkey
                 DO UPDATE SET games = t.games + excluded.games
             ), by_bot AS (
                 INSERT INTO bot_tallies AS t
                 SELECT $1, with_private, $4, $10, $5, $6, $7, $8 FROM scopes WHERE $10::text IS NOT NULL
                 ON CONFLICT ON CONSTRAINT bot_tallies_pkey DO UPDATE SET
                     wins = t.wins + $5, losses = t.losses + $6, draws = t.draws + $7,
                     practice = t.practice + $8
             ), rivalry AS (
                 INSERT INTO rivalry_tallies AS t
                 SELECT $1, $2, with_private, $4, $5, $6, $7, $8 FROM scopes WHERE NOT against_bots
                 ON CONFLICT ON CONSTRAINT rivalry_tallies_pkey DO UPDATE SET
                     wins = t.wins + $5, losses = t.losses + $6, draws = t.draws + $7,
                     practice = t.practice + $8
             )
             INSERT INTO result_tallies AS t
             SELECT $1, with_private, $4, against_bots, $5, $6, $7, $8, $5, $5 FROM scopes
             ON CONFLICT ON CONSTRAINT result_tallies_pkey DO UPDATE SET
                 wins = t.wins + $5, losses = t.losses + $6, draws = t.draws + $7,
                 practice = t.practice + $8,
                 streak = CASE WHEN $6 + $7 > 0 THEN 0 ELSE t.streak + $5 END,
                 best_streak = greatest(t.best_streak, t.streak + $5)",
            player,
            record.occupant(seat.other()).player_id(),
            with_private,
            kind,
            is(Outcome::Won(seat)),
            is(Outcome::Won(seat.other())),
            is(Outcome::Drawn),
            is(Outcome::Practice),
            &solved_in,
            record.occupant(seat.other()).bot().map(to_text),
        )
        .execute(&mut *db)
        .await?;
    }
    count_daily(
        db,
        record,
        attempts.first().and_then(|attempt| attempt.solved_in),
    )
    .await
}

/// Only a game that ends on its own date counts, and no pupil's.
async fn count_daily(db: &mut Connection, record: &Record, solved_in: Option<u32>) -> Result<()> {
    let is_on_time = |&date: &_| record.ended_at < Some(span_of(date).end);
    let Some(date) = record
        .daily
        .filter(is_on_time)
        .filter(|_| record.class_id.is_none())
    else {
        return Ok(());
    };
    let count = sqlx::query!(
        "INSERT INTO daily_tallies AS t VALUES ($1, $2, 1)
         ON CONFLICT (day, solved_in) DO UPDATE SET games = t.games + 1",
        date,
        solved_in.map_or(0, u32::cast_signed)
    );
    Ok(count.execute(db).await.map(drop)?)
}
