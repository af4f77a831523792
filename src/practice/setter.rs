//! A setter's own puzzles.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::puzzle::no_such_id;
use crate::database::Connection;
use crate::error::{Code, Reason, Result};
use crate::text::paging::{Cursor, Page, PageRequest};

pub struct SetPuzzle {
    pub id: Uuid,
    pub plies: i32,
    pub title: Option<String>,
    pub created_at: DateTime<Utc>,
    pub tried: i64,
    pub solved: i64,
}

/// The newest first. No pupil is counted, since outside their class they leave no trace.
pub async fn published_by(
    db: &mut Connection,
    setter: Uuid,
    page: PageRequest,
) -> Result<Page<SetPuzzle>> {
    let puzzles = sqlx::query_as!(
        SetPuzzle,
        r#"SELECT id, plies, title, created_at, tried AS "tried!", solved AS "solved!"
           FROM puzzles, LATERAL (
               SELECT count(*) AS tried, count(*) FILTER (WHERE ever_solved) AS solved FROM puzzle_attempts
               WHERE puzzle_id = puzzles.id AND (SELECT class_id IS NULL FROM players WHERE id = player_id)
           ) AS counted
           WHERE setter_id = $1 AND withdrawn_at IS NULL AND (created_at, id) < ($2, $3)
           ORDER BY created_at DESC, id DESC LIMIT $4"#,
        setter,
        page.after.time(),
        page.after.id,
        page.rows_to_read()
    );
    Ok(page.cut(puzzles.fetch_all(db).await?, |it| {
        Cursor::at(it.created_at, it.id)
    }))
}

/// By its setter, or with no `caller` by the operator. Its row stays, for attempts and homework.
pub async fn withdraw(db: &mut Connection, id: Uuid, caller: Option<Uuid>) -> Result<()> {
    let may_withdraw = sqlx::query_scalar!(
        r#"WITH found AS (
               SELECT id, withdrawn_at IS NULL AS is_there,
                      daily_on IS NULL AND level IS NULL AND ($2::uuid IS NULL OR setter_id = $2) IS TRUE AS may_withdraw
               FROM puzzles WHERE id = $1
           ), withdrawn AS (
               UPDATE puzzles SET withdrawn_at = now(), title = NULL, fingerprint = NULL
               FROM found WHERE puzzles.id = found.id AND is_there AND may_withdraw
           )
           SELECT may_withdraw AS "may_withdraw!" FROM found WHERE is_there OR may_withdraw"#,
        id,
        caller
    );
    if may_withdraw
        .fetch_optional(db)
        .await?
        .ok_or_else(no_such_id)?
    {
        return Ok(());
    }
    Err(Code::Forbidden
        .because("Only its setter may withdraw a puzzle.")
        .with_reason(Reason::NotSetter))
}
