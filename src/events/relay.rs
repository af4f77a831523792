//! Carrying wake-ups between instances with NOTIFY.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::sleep;
use uuid::Uuid;

use super::Events;
use crate::database::{Database, Listener, Pool};

const CHANNEL: &str = "crossnine";
/// A payload must be shorter than 8,000 bytes, and a topic takes 33.
const TOPICS_PER_PAYLOAD: usize = 200;
/// Under load, this much time's wake-ups share one statement.
const BATCH_TIME: Duration = Duration::from_millis(10);
const RETRY_TIME: Duration = Duration::from_millis(250);

/// Sends this instance's wake-ups for ever. They go outside the transactions that caused them,
/// because NOTIFY makes commits queue behind one lock.
pub async fn publish(events: Arc<Events>, pool: Pool) {
    loop {
        events.has_unsent.notified().await;
        while flush(&events, &pool).await.is_err() {
            sleep(RETRY_TIME).await;
        }
        sleep(BATCH_TIME).await;
    }
}

/// Sends what is waiting, or keeps it for the next try.
pub async fn flush(events: &Events, pool: &Pool) -> sqlx::Result<()> {
    let topics = events.take_unsent();
    if topics.is_empty() {
        return Ok(());
    }
    let sent = notify(events.instance, &topics, pool).await;
    sent.inspect_err(|_| events.keep_unsent(topics))
}

async fn notify(sender: Uuid, topics: &[Uuid], pool: &Pool) -> sqlx::Result<()> {
    let payloads: Vec<String> = topics
        .chunks(TOPICS_PER_PAYLOAD)
        .map(|chunk| {
            let ids = std::iter::once(&sender).chain(chunk);
            ids.map(|id| format!("{} ", id.simple())).collect()
        })
        .collect();
    sqlx::query!(
        "SELECT count(pg_notify($1, payload)) FROM unnest($2::text[]) AS payload",
        CHANNEL,
        &payloads
    )
    .fetch_one(&mut *pool.acquire().await?)
    .await
    .map(drop)
}

/// Passes on other instances' wake-ups for ever.
pub async fn listen(events: Arc<Events>, database: Database) {
    let mut has_warned = false;
    loop {
        let listener = database.listen(CHANNEL).await;
        has_warned &= listener.is_err();
        let ending = async { pass_on(listener?, &events).await }.await;
        events.is_listening.store(false, Ordering::SeqCst);
        if let (Err(error), false) = (ending, has_warned) {
            tracing::warn!(%error, "not listening for other instances; trying again");
            has_warned = true;
        }
        sleep(RETRY_TIME).await;
    }
}

async fn pass_on(mut listener: Listener, events: &Events) -> sqlx::Result<()> {
    // Whatever was sent while nobody listened is gone.
    events.wake_all();
    events.is_listening.store(true, Ordering::SeqCst);
    while let Some(payload) = listener.next().await? {
        let mut ids = payload
            .split_whitespace()
            .filter_map(|word| Uuid::try_parse(word).ok());
        if ids.next() != Some(events.instance) {
            events.wake(ids, None);
        }
    }
    Ok(())
}
