//! The events that the webhook has yet to take.

use std::time::Duration;

use sqlx::types::Json;
use uuid::Uuid;

use super::Event;
use super::sender::TIME_LIMIT;
use crate::database::Connection;
use crate::error::Result;
use crate::text::enum_text::{from_text, to_text};

const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_mins(30);
/// If the instance that claimed an event dies, another takes it after this long.
const CLAIM: Duration = TIME_LIMIT.saturating_add(Duration::from_secs(5));

/// An event that this instance is to send now.
pub struct Claimed {
    /// The same on every try.
    pub id: Uuid,
    pub event: Event,
    tries: i32,
}

pub async fn queue(db: &mut Connection, events: &[Event]) -> Result<()> {
    if !events.is_empty() {
        let queue = sqlx::query!("SELECT FROM queue_events($1)", Json(events) as _);
        queue.execute(db).await?;
    }
    Ok(())
}

/// Drops what was still to be told of the turns of matches that have ended.
pub async fn forget_turns(db: &mut Connection, players: &[Uuid], ended: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "DELETE FROM outbox
         WHERE player_id = ANY($1) AND subject_id = ANY($2) AND type <> 'match.finished'",
        players,
        ended
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Takes events that are due, oldest first, and hides them from other instances.
pub async fn claim(db: &mut Connection, limit: usize) -> Result<Vec<Claimed>> {
    let rows = sqlx::query!(
        "UPDATE outbox SET next_try_at = now() + make_interval(secs => $2), tries = tries + 1
         WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM outbox WHERE next_try_at <= now()
             ORDER BY next_try_at LIMIT $1 FOR UPDATE SKIP LOCKED))
         RETURNING id, type, player_id, subject_id, version, happens_at, tries",
        limit as i64,
        CLAIM.as_secs_f64(),
    );
    let claimed = rows.fetch_all(db).await?.into_iter().filter_map(|row| {
        let event = Event {
            r#type: from_text(&row.r#type).ok()?,
            player_id: row.player_id,
            subject_id: row.subject_id,
            version: row.version,
            happens_at: row.happens_at,
        };
        let (id, tries) = (row.id, row.tries);
        Some(Claimed { id, event, tries })
    });
    Ok(claimed.collect())
}

impl Claimed {
    /// By its id too, since a newer event may have replaced it meanwhile.
    pub async fn remove(&self, db: &mut Connection) -> Result<()> {
        sqlx::query!(
            "DELETE FROM outbox WHERE (player_id, subject_id, type, id) = ($1, $2, $3, $4)",
            self.event.player_id,
            self.event.subject_id,
            to_text(self.event.r#type),
            self.id,
        )
        .execute(db)
        .await?;
        Ok(())
    }

    /// The wait doubles each time, and varies so that a backlog does not come back all at once.
    pub async fn retry_later(&self, db: &mut Connection, at_least: Duration) -> Result<()> {
        let doubled = FIRST_RETRY.as_secs_f64() * 2_f64.powi(self.tries - 1);
        let wait = doubled.min(LONGEST_RETRY.as_secs_f64()) * rand::random_range(0.8..=1.0);
        sqlx::query!(
            "UPDATE outbox SET next_try_at = now() + make_interval(secs => $5)
             WHERE (player_id, subject_id, type, id) = ($1, $2, $3, $4)",
            self.event.player_id,
            self.event.subject_id,
            to_text(self.event.r#type),
            self.id,
            wait.max(at_least.as_secs_f64()),
        )
        .execute(db)
        .await?;
        Ok(())
    }
}

/// Gives up on up to `limit` events that are three days old, and counts them.
pub async fn delete_old(db: &mut Connection, limit: i64) -> Result<u64> {
    let deleted = sqlx::query!(
        "DELETE FROM outbox WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM outbox
             WHERE next_try_at < now() + make_interval(secs => $2)
               AND happens_at < now() - interval '3 days'
             LIMIT $1 FOR UPDATE SKIP LOCKED))",
        limit,
        LONGEST_RETRY.as_secs_f64(),
    );
    Ok(deleted.execute(db).await?.rows_affected())
}
