//! The statements that create or remove a match, or change it without a new version.

use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;
use serde_json::value::RawValue;
use sqlx::types::Json;
use uuid::Uuid;

use crate::access::Audience;
use crate::database::{Connection, is_duplicate};
use crate::error::{Error, Result};
use crate::games::{BoardId, BotLevel, Kind, Seat};
use crate::matches::model::{Import, Match, Options, Pairing, Status, rules_version};
use crate::ratings::SeatRating;

/// The statement reads these fields by name.
#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct NewRow<'a> {
    id: Uuid,
    kind: Kind,
    rules_version: i16,
    setup: &'a RawValue,
    variant: &'a str,
    #[serde(flatten)]
    options: Options,
    #[serde(flatten)]
    pairing: Option<Pairing>,
    class_id: Option<Uuid>,
    task_id: Option<Uuid>,
    daily_on: Option<NaiveDate>,
    creator: Seat,
    player0: Option<Uuid>,
    player1: Option<Uuid>,
    bot: Option<BotLevel>,
    invite_code: Option<&'a str>,
    created_at: DateTime<Utc>,
    status: Status,
    turn: Option<Seat>,
    turn_began_at: Option<DateTime<Utc>>,
    deadline: Option<DateTime<Utc>>,
    check_at: Option<DateTime<Utc>>,
    clock_ms: Option<[i32; 2]>,
    move_counts: &'a [i32],
    audience: Audience,
    board_id: Option<BoardId>,
    seat_ratings: Option<[SeatRating; 2]>,
    imported: Option<&'a Import>,
}

impl<'a> NewRow<'a> {
    fn of(new: &'a Match) -> Result<Self> {
        let record = &new.record;
        Ok(Self {
            id: record.id,
            kind: record.kind,
            rules_version: rules_version(record.kind),
            setup: serde_json::from_str(&new.setup).map_err(Error::internal)?,
            variant: &record.variant,
            options: record.options,
            pairing: record.pairing,
            class_id: record.class_id,
            task_id: record.task_id,
            daily_on: record.daily,
            creator: record.creator,
            player0: record.seats[0].player_id(),
            player1: record.seats[1].player_id(),
            bot: record.opposite_creator().bot(),
            invite_code: record.invite_code.as_ref().map(|code| code.0.as_str()),
            created_at: record.created_at,
            status: record.status,
            turn: record.turn,
            turn_began_at: new.turn_began_at,
            deadline: record.deadline,
            check_at: new.check_at(),
            clock_ms: record.clock.map(|clock| clock.left_ms),
            move_counts: &record.move_counts,
            audience: record.audience(),
            board_id: record.board_id,
            seat_ratings: record.ratings,
            imported: record.import.as_ref(),
        })
    }
}

pub async fn insert(db: &mut Connection, new: &[Match]) -> Result<()> {
    let rows = new.iter().map(NewRow::of).collect::<Result<Vec<_>>>()?;
    let insert = sqlx::query!(
        "INSERT INTO matches (
             id, kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed,
             private, rated, spectators, live, clock_seconds, increment_seconds, tournament_id, round,
             creator, player0, player1, bot, invite_code, created_at, status, turn, turn_began_at,
             deadline, check_at, clock_ms, move_counts, audience, board_id, seat_ratings, imported,
             class_id, task_id, daily_on, version)
         SELECT id, kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed,
             private, rated, spectators, live, clock_seconds, increment_seconds, tournament_id, round,
             creator, player0, player1, bot, invite_code, created_at, status, turn, turn_began_at,
             deadline, check_at, clock_ms, move_counts, audience, board_id, seat_ratings, imported,
             class_id, task_id, daily_on, 1
         FROM jsonb_populate_recordset(NULL::matches, $1)",
        Json(rows) as _
    );
    match insert.execute(db).await {
        Err(error)
            if ["matches_invite_code", "matches_daily"]
                .iter()
                .any(|index| is_duplicate(&error, index)) =>
        {
            Err(Error::contended())
        }
        inserted => Ok(inserted.map(drop)?),
    }
}

/// Counts a hint, unless the match has changed since it was read. The version stays.
pub async fn count_hint(db: &mut Connection, hinted: &Match, seat: Seat) -> Result<()> {
    sqlx::query!(
        "UPDATE matches SET hints_used[$3 + 1] = hints_used[$3 + 1] + 1,
                            hinted_places = array_remove(hinted_places, $4) || $4::integer
         WHERE id = $1 AND version = $2 RETURNING version",
        hinted.record.id,
        hinted.record.version,
        seat.index() as i32,
        hinted.moves.len() as i32,
    )
    .fetch_optional(db)
    .await?
    .map(drop)
    .ok_or_else(Error::contended)
}

/// Stores a waiting match's later deadline. The version stays.
pub async fn put_off_expiry(db: &mut Connection, waiting: &Match) -> Result<()> {
    sqlx::query!(
        "UPDATE matches SET deadline = greatest(deadline, $3) WHERE id = $1 AND version = $2",
        waiting.record.id,
        waiting.record.version,
        waiting.record.deadline,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn remove(db: &mut Connection, ids: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "WITH unqueued AS (DELETE FROM analysis_queue WHERE subject_id = ANY($1)),
              unplayed AS (DELETE FROM moves WHERE match_id = ANY($1))
         DELETE FROM matches WHERE id = ANY($1)",
        ids
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Those against classmates stay with the class that they were played in.
pub async fn move_solitary(db: &mut Connection, pupil: Uuid, class: Uuid) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE matches SET class_id = $2
         WHERE (player0 = $1 AND player1 IS NULL OR player1 = $1 AND player0 IS NULL) AND task_id IS NULL",
        pupil,
        class
    );
    Ok(update.execute(db).await.map(drop)?)
}

/// Keeps other quick matches from being listed until the transaction ends.
pub async fn lock_lobby(db: &mut Connection) -> Result<()> {
    sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtext('crossnine lobby'))")
        .execute(db)
        .await?;
    Ok(())
}

/// Leaves the explorers, progress and accuracy to the analysis job.
pub async fn queue_analysis(db: &mut Connection, ended: &[Match]) -> Result<()> {
    let finished = ended.iter().filter(|it| it.record.result.is_some());
    let ids: Vec<Uuid> = finished.map(|it| it.record.id).collect();
    if !ids.is_empty() {
        let queue = sqlx::query!(
            "INSERT INTO analysis_queue SELECT unnest($1::uuid[]), 'count', 0, now()",
            &ids
        );
        queue.execute(db).await?;
    }
    Ok(())
}
