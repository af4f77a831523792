//! The time up to which a search by the time of finishing is complete.
//!
//! A match reads the clock before it commits, so one that finished earlier can appear later. But
//! none can finish before its transaction began. The horizon is kept in a table, so that a standby
//! gets it only after the matches that it vouches for.

use chrono::{DateTime, Utc};

use crate::database::Connection;
use crate::error::Result;

/// Moves the horizon up to the start of the oldest open transaction.
pub async fn advance(db: &mut Connection) -> Result<()> {
    sqlx::query!(
        "UPDATE sync_horizon SET complete_before = least(now(), (
             SELECT min(xact_start) FROM pg_stat_activity
             WHERE datname = current_database() AND backend_type = 'client backend'))"
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Where the next sync must start, for one that is about to search from `finished_since` to
/// `finished_until`.
pub async fn next_start(
    db: &mut Connection,
    finished_since: DateTime<Utc>,
    finished_until: Option<DateTime<Utc>>,
) -> Result<DateTime<Utc>> {
    let next = sqlx::query_scalar!(
        r#"SELECT greatest($1, least($2, complete_before)) AS "next!" FROM sync_horizon"#,
        finished_since,
        finished_until
    );
    Ok(next.fetch_one(db).await?)
}
