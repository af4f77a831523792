//! What each player has tried, and the streaks that their first attempts make.
//!
//! A request does not say which attempt it belongs to. So the first attempt is all that a player
//! sends until one answer is `solved` or `failed`, and no repeat or race can change its result.

use chrono::{DateTime, NaiveDate, Utc};
use uuid::Uuid;

use super::level::follow_first_attempt;
use crate::access::{Viewer, query_visible};
use crate::accounts;
use crate::database::Connection;
use crate::error::Result;
use crate::games::cross_purposes::AttemptStatus;
use crate::text::paging::{Cursor, Page, PageRequest};

/// Call it in a transaction.
pub async fn record_attempt(
    db: &mut Connection,
    player: Uuid,
    puzzle: Uuid,
    level: Option<i16>,
    status: AttemptStatus,
) -> Result<()> {
    // The lock also keeps a row from appearing after the account is deleted.
    if accounts::lock_undeleted(db, &[player]).await?.is_empty() {
        return Ok(());
    }
    let is_solved = status == AttemptStatus::Solved;
    let has_just_ended = sqlx::query_scalar!(
        "INSERT INTO puzzle_attempts AS earlier
             (player_id, puzzle_id, first_ended_at, first_solved, ever_solved, solved_at)
         VALUES ($1, $2, CASE WHEN $3 THEN now() END, $4, $4, CASE WHEN $4 THEN now() END)
         ON CONFLICT (player_id, puzzle_id) DO UPDATE
         SET first_ended_at = coalesce(earlier.first_ended_at, now()),
             first_solved = $4 AND earlier.first_ended_at IS NULL,
             ever_solved = $4, solved_at = excluded.solved_at
         WHERE $3 AND NOT earlier.ever_solved
         RETURNING first_ended_at = now()",
        player,
        puzzle,
        status != AttemptStatus::Continue,
        is_solved,
    );
    match (
        has_just_ended.fetch_optional(&mut *db).await?.flatten(),
        level,
    ) {
        (Some(true), Some(level)) => follow_first_attempt(db, player, level, is_solved).await,
        _ => Ok(()),
    }
}

pub struct Streaks {
    pub current: i64,
    pub best: i64,
}

pub async fn streaks(db: &mut Connection, player: Uuid) -> Result<Streaks> {
    // The attempts of one run have the same number of failures up to them.
    let streaks = sqlx::query_as!(
        Streaks,
        r#"WITH ended AS (
               SELECT first_solved, count(*) FILTER (WHERE NOT first_solved)
                                    OVER (ORDER BY first_ended_at, puzzle_id) AS failures
               FROM puzzle_attempts WHERE player_id = $1 AND first_ended_at IS NOT NULL
           ), runs AS (
               SELECT failures, count(*) FILTER (WHERE first_solved) AS length
               FROM ended GROUP BY failures
           )
           SELECT coalesce((SELECT length FROM runs ORDER BY failures DESC LIMIT 1), 0) AS "current!",
                  coalesce((SELECT max(length) FROM runs), 0) AS "best!""#,
        player
    );
    Ok(streaks.fetch_one(db).await?)
}

pub struct AttemptedPuzzle {
    pub puzzle_id: Uuid,
    pub plies: i32,
    pub title: Option<String>,
    pub date: Option<NaiveDate>,
    pub level: Option<i16>,
    pub started_at: DateTime<Utc>,
    pub first_ended: bool,
    pub first_solved: bool,
    pub ever_solved: bool,
}

/// The latest begun first.
pub async fn attempted(
    db: &mut Connection,
    player: Uuid,
    page: PageRequest,
) -> Result<Page<AttemptedPuzzle>> {
    let rows = query_visible!(
        AttemptedPuzzle,
        Viewer::Player(player),
        r#"SELECT puzzle_id, plies, daily_on AS date, level, started_at, first_solved, ever_solved,
                  (SELECT title FROM visible_players WHERE id = setter_id) AS title,
                  first_ended_at IS NOT NULL AS "first_ended!"
           FROM puzzle_attempts JOIN puzzles ON id = puzzle_id
           WHERE player_id = $1 AND (started_at, puzzle_id) < ($2, $3)
           ORDER BY started_at DESC, puzzle_id DESC LIMIT $4"#,
        page.after.time(),
        page.after.id,
        page.rows_to_read(),
    )
    .fetch_all(db)
    .await?;
    Ok(page.cut(rows, |row| Cursor::at(row.started_at, row.puzzle_id)))
}
