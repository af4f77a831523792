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

/// Puts off the next look until the deadline, unless the match has changed.
pub async fn postpone_check(db: &mut Connection, checked: &Match) -> Result<()> {
    sqlx::query!(
        "UPDATE matches SET check_at = $3 WHERE id = $1 AND version = $2",
        checked.record.id,
        checked.record.version,
        checked.check_at(),
    )
    .execute(db)
    .await?;
    Ok(())
}
