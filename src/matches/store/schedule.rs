//! When the jobs next look at each match. `check_at` is theirs, and no part of a match's state.

use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::matches::model::Match;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Due {
    Deadline,
    BotTurn,
}

/// Takes matches that are due a look, and hides them from other instances for a few seconds.
pub async fn claim_due(db: &mut Connection, due: Due, limit: usize) -> Result<Vec<Uuid>> {
    let claimed = sqlx::query_scalar!(
        "UPDATE matches SET check_at = now() + interval '5 seconds'
         WHERE id = ANY(ARRAY(
             SELECT id FROM matches
             WHERE check_at <= now() AND (bot IS NOT NULL AND turn = 1 - creator) = $1
             ORDER BY check_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED))
         RETURNING id",
        due == Due::BotTurn,
        limit as i64
    );
    Ok(claimed.fetch_all(db).await?)
}

/// Puts off the next look at each match until its deadline, unless it has changed or is changing.
pub async fn postpone_checks(db: &mut Connection, checked: &[Match]) -> Result<()> {
    if checked.is_empty() {
        return Ok(());
    }
    let (ids, versions, times): (Vec<Uuid>, Vec<i32>, Vec<_>) = (checked.iter())
        .map(|it| (it.record.id, it.record.version, it.check_at()))
        .collect();
    let postpone = sqlx::query!(
        "UPDATE matches SET check_at = ($3::timestamptz[])[array_position($1, id)]
         WHERE id = ANY(ARRAY(
             SELECT id FROM matches
             WHERE id = ANY($1) AND version = ($2::integer[])[array_position($1, id)]
             FOR NO KEY UPDATE SKIP LOCKED))",
        &ids,
        &versions,
        &times as _,
    );
    Ok(postpone.execute(db).await.map(drop)?)
}
