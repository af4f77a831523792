//! The statements that change a tournament's own row. Each fails as contended unless it still has the
//! version that was read.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::model::{CutShort, Tournament};
use crate::database::Connection;
use crate::error::{Error, Result};
use crate::text::enum_text::to_text;

fn check_won(updated: sqlx::postgres::PgQueryResult) -> Result<()> {
    (updated.rows_affected() == 1)
        .then_some(())
        .ok_or_else(Error::contended)
}

/// Locks it until the transaction ends, whatever its version.
pub async fn lock(db: &mut Connection, id: Uuid) -> Result<()> {
    let lock = sqlx::query!(
        "SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE",
        id
    );
    Ok(lock.execute(db).await.map(drop)?)
}

pub async fn note_change(db: &mut Connection, read: &Tournament) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE tournaments SET version = version + 1 WHERE id = $1 AND version = $2",
        read.id,
        read.version
    );
    check_won(update.execute(db).await?)
}

pub async fn begin_round(
    db: &mut Connection,
    read: &Tournament,
    rounds: i16,
    matches: usize,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE tournaments SET version = version + 1, status = 'running', round = round + 1, rounds = $3,
             open_matches = $4, cut_short = NULL, round_ended_at = CASE WHEN $4 = 0 THEN now() END,
             check_at = CASE WHEN $4 = 0 THEN now() END
         WHERE id = $1 AND version = $2",
        read.id,
        read.version,
        rounds,
        matches as i32
    );
    check_won(update.execute(db).await?)
}

/// The job leaves the request a few seconds to do the rest itself.
pub async fn cut_short(db: &mut Connection, read: &Tournament, what: CutShort) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE tournaments SET version = version + 1, cut_short = $3, check_at = now() + interval '3 seconds'
         WHERE id = $1 AND version = $2",
        read.id,
        read.version,
        to_text(what)
    );
    check_won(update.execute(db).await?)
}

pub async fn close(db: &mut Connection, read: &Tournament) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE tournaments SET version = version + 1, ended_at = now(), check_at = NULL,
             status = CASE round WHEN 0 THEN 'cancelled' ELSE 'finished' END
         WHERE id = $1 AND version = $2",
        read.id,
        read.version
    );
    check_won(update.execute(db).await?)
}

pub async fn check_again_at(
    db: &mut Connection,
    read: &Tournament,
    time: Option<DateTime<Utc>>,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE tournaments SET check_at = $3 WHERE id = $1 AND version = $2",
        read.id,
        read.version,
        time
    );
    check_won(update.execute(db).await?)
}
