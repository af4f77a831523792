//! Running totals, so that statistics never read a player's matches.

use chrono::NaiveDate;
use serde::Serialize;
use sqlx::types::Json;
use uuid::Uuid;

use crate::access::Audience;
use crate::database::Connection;
use crate::error::Result;
use crate::games::{BotLevel, Kind, Outcome, Seat};
use crate::matches::model::{Match, Record, span_of};

/// What one match adds to one player's totals. The statement reads these fields by name.
#[derive(Serialize)]
struct Tally {
    player: Uuid,
    opponent: Option<Uuid>,
    bot: Option<BotLevel>,
    is_public: bool,
    kind: Kind,
    wins: i32,
    losses: i32,
    draws: i32,
    practice: i32,
    /// For each game that they guessed, with 0 for one left unsolved.
    attempts: Vec<u32>,
}

/// Counts the matches that are finishing in this transaction, for those of their players still
/// `undeleted`. No player may be in two.
pub async fn count(db: &mut Connection, ended: &[Match], undeleted: &[Uuid]) -> Result<()> {
    let (mut tallies, mut daily) = (Vec::new(), Vec::new());
    for (ended, result) in ended.iter().filter_map(|it| Some((it, it.record.result?))) {
        let (record, attempts) = (&ended.record, ended.standing()?.attempts);
        let is = |outcome| i32::from(result.outcome == outcome);
        for seat in Seat::BOTH {
            let (player, other) = (
                record.occupant(seat).player_id(),
                record.occupant(seat.other()),
            );
            let Some(player) = player.filter(|id| undeleted.contains(id)) else {
                continue;
            };
            let own_attempts = attempts.iter().filter(|attempt| attempt.seat == seat);
            tallies.push(Tally {
                player,
                opponent: other.player_id(),
                bot: other.bot(),
                is_public: record.audience() == Audience::Everyone,
                kind: record.kind,
                wins: is(Outcome::Won(seat)),
                losses: is(Outcome::Won(seat.other())),
                draws: is(Outcome::Drawn),
                practice: is(Outcome::Practice),
                attempts: own_attempts.map(|it| it.solved_in.unwrap_or(0)).collect(),
            });
        }
        let solved_in = attempts.first().and_then(|it| it.solved_in).unwrap_or(0);
        daily.extend(counted_day(record).map(|day| (day, solved_in.cast_signed())));
    }
    add(db, &tallies).await?;
    add_daily(db, daily).await
}

async fn add(db: &mut Connection, tallies: &[Tally]) -> Result<()> {
    if tallies.is_empty() {
        return Ok(());
    }
    let add = sqlx::query!(
        "WITH new AS (
             SELECT *, opponent IS NULL AS against_bots
             FROM jsonb_to_recordset($1) AS (
                      player uuid, opponent uuid, bot text, is_public boolean, kind text, wins integer,
                      losses integer, draws integer, practice integer, attempts integer[])
             JOIN (VALUES (true), (false)) AS scopes (with_private) ON with_private OR is_public
         ), by_attempt AS (
             INSERT INTO attempt_tallies AS t
             SELECT player, with_private, kind, against_bots, solved_in, count(*)
             FROM new, unnest(attempts) AS solved_in GROUP BY 1, 2, 3, 4, 5
             ON CONFLICT ON CONSTRAINT attempt_tallies_pkey
             DO UPDATE SET games = t.games + excluded.games
         ), by_bot AS (
             INSERT INTO bot_tallies AS t
             SELECT player, with_private, kind, bot, wins, losses, draws, practice
             FROM new WHERE bot IS NOT NULL
             ON CONFLICT ON CONSTRAINT bot_tallies_pkey DO UPDATE SET
                 wins = t.wins + excluded.wins, losses = t.losses + excluded.losses,
                 draws = t.draws + excluded.draws, practice = t.practice + excluded.practice
         ), by_rival AS (
             INSERT INTO rivalry_tallies AS t
             SELECT player, opponent, with_private, kind, wins, losses, draws, practice
             FROM new WHERE NOT against_bots
             ON CONFLICT ON CONSTRAINT rivalry_tallies_pkey DO UPDATE SET
                 wins = t.wins + excluded.wins, losses = t.losses + excluded.losses,
                 draws = t.draws + excluded.draws, practice = t.practice + excluded.practice
         )
         INSERT INTO result_tallies AS t
         SELECT player, with_private, kind, against_bots, wins, losses, draws, practice, wins, wins FROM new
         ON CONFLICT ON CONSTRAINT result_tallies_pkey DO UPDATE SET
             wins = t.wins + excluded.wins, losses = t.losses + excluded.losses,
             draws = t.draws + excluded.draws, practice = t.practice + excluded.practice,
             streak = CASE WHEN excluded.losses + excluded.draws > 0 THEN 0 ELSE t.streak + excluded.wins END,
             best_streak = greatest(t.best_streak, t.streak + excluded.wins)",
        Json(tallies) as _
    );
    Ok(add.execute(db).await.map(drop)?)
}

/// Only a daily game that ends on its own date counts, and no pupil's.
fn counted_day(record: &Record) -> Option<NaiveDate> {
    let is_on_time = |&date: &_| record.ended_at < Some(span_of(date).end);
    (record.daily.filter(is_on_time)).filter(|_| record.class_id.is_none())
}

async fn add_daily(db: &mut Connection, games: Vec<(NaiveDate, i32)>) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let (days, solved_in): (Vec<_>, Vec<_>) = games.into_iter().unzip();
    let add = sqlx::query!(
        "INSERT INTO daily_tallies AS t
         SELECT *, count(*) FROM unnest($1::date[], $2::integer[]) GROUP BY 1, 2 ORDER BY 1, 2
         ON CONFLICT (day, solved_in) DO UPDATE SET games = t.games + excluded.games",
        &days,
        &solved_in
    );
    Ok(add.execute(db).await.map(drop)?)
}
