//! The statements that create or remove a match, or change it without a new version.

use sqlx::types::Json;
use uuid::Uuid;

use crate::database::{Connection, is_duplicate};
use crate::error::{Error, Result};
use crate::games::Seat;
use crate::matches::model::{Match, rules_version};
use crate::text::enum_text::to_text;

pub async fn insert(db: &mut Connection, new: &Match) -> Result<()> {
    let record = &new.record;
    sqlx::query!(
        "INSERT INTO matches (
             id, kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed,
             private, rated, creator, player0, player1, bot, invite_code, created_at, status,
             version, turn, deadline, check_at, move_counts, audience, board_id, seat_ratings, imported,
             spectators, live)
         VALUES ($1, $2, $3, $4::text::jsonb, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15,
                 $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29)",
        record.id,
        to_text(record.kind),
        rules_version(record.kind),
        new.setup,
        record.variant,
        record.options.game_count,
        record.options.hints,
        record.options.turn_seconds,
        record.options.listed,
        record.options.private,
        record.options.rated,
        i16::from(record.creator),
        record.seats[0].player_id(),
        record.seats[1].player_id(),
        record.opposite_creator().bot().map(to_text),
        record.invite_code.as_ref().map(|code| code.0.as_str()),
        record.created_at,
        to_text(record.status),
        record.version,
        record.turn.map(i16::from),
        record.deadline,
        new.check_at(),
        &record.move_counts,
        to_text(record.audience()),
        record.board_id.map(|board| board.0),
        record.ratings.map(Json) as _,
        record.import.as_ref().map(Json) as _,
        record.options.spectators,
        record.options.live,
    )
    .execute(db)
    .await
    .map_err(|error| if is_duplicate(&error, "matches_invite_code") { Error::contended() } else { error.into() })?;
    Ok(())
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

pub async fn remove_imports(db: &mut Connection, ids: &[Uuid]) -> Result<()> {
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

/// Keeps other quick matches from being listed until the transaction ends.
pub async fn lock_lobby(db: &mut Connection) -> Result<()> {
    sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtext('crossnine lobby'))")
        .execute(db)
        .await?;
    Ok(())
}

/// Leaves the explorers, progress and accuracy to the analysis job.
pub async fn queue_analysis(db: &mut Connection, finished: Uuid) -> Result<()> {
    sqlx::query!(
        "INSERT INTO analysis_queue VALUES ($1, 'count', 0, now())",
        finished
    )
    .execute(db)
    .await?;
    Ok(())
}
