//! When the jobs next look at each match. `check_at` is theirs, and no part of a match's state.

use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::games::Kind;
use crate::matches::model::{Match, rules_version};
use crate::text::enum_text::to_text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Due {
    Deadline,
    BotTurn,
}

/// Takes matches that are due a look, and hides them from other instances for a few seconds.
/// Those under unknown rules are left to an instance that knows them.
pub async fn claim_due(db: &mut Connection, due: Due, limit: usize) -> Result<Vec<Uuid>> {
    let claimed = sqlx::query_scalar!(
        "UPDATE matches SET check_at = now() + interval '5 seconds'
         WHERE id = ANY(ARRAY(
             SELECT id FROM matches
             WHERE check_at <= now() AND (deadline IS NULL) = $1
               AND rules_version = ($3::smallint[])[array_position($2::text[], kind)]
             ORDER BY check_at LIMIT $4 FOR NO KEY UPDATE SKIP LOCKED))
         RETURNING id",
        due == Due::BotTurn,
        &Kind::ALL.map(to_text),
        &Kind::ALL.map(rules_version),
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
