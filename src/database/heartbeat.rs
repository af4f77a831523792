//! A row that the instances rewrite for as long as they can. A gap between two beats is an outage,
//! whose time players get back, and the row's age on a standby is that server's lag.

use chrono::TimeDelta;

use super::Connection;

/// Fails unless the server takes writes. It writes nothing if a beat has only just been committed.
///
/// An outage is counted from the row as it is once locked, so that beats which waited behind one
/// another record each moment once.
pub async fn beat(db: &mut Connection) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH last AS (SELECT last_beat FROM heartbeat
                       WHERE last_beat < now() - interval '0.3 seconds' FOR UPDATE),
              noted AS (INSERT INTO outages SELECT last_beat, ended_at FROM last, current_outage
                        ON CONFLICT DO NOTHING)
         UPDATE heartbeat SET last_beat = now() FROM last"
    )
    .execute(db)
    .await
    .map(drop)
}

pub async fn age(db: &mut Connection) -> sqlx::Result<TimeDelta> {
    let row = sqlx::query!(r#"SELECT last_beat, now() AS "now!" FROM heartbeat"#);
    row.fetch_one(db).await.map(|row| row.now - row.last_beat)
}

/// Deletes outages that ended long before any running turn began.
pub async fn delete_old_outages(db: &mut Connection) -> sqlx::Result<()> {
    let old = sqlx::query!("DELETE FROM outages WHERE ended_at < now() - interval '1 year'");
    old.execute(db).await.map(drop)
}
