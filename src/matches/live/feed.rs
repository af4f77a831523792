//! One player's matches as they change.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};
use tokio::time::Instant;
use uuid::Uuid;

use crate::accounts::{self, TokenHash};
use crate::app::context::Context;
use crate::error::{Code, Error, Result};
use crate::events::{Subscription, Wake, next_recheck};
use crate::matches::model::Record;
use crate::matches::store::changes::{Changes, Seen, Unseen};
use crate::matches::store::read;

/// Well within the ten seconds after which OkHttp gives up on a silent connection.
const KEEP_ALIVE: Duration = Duration::from_secs(5);
/// How soon to read again when the database was away.
const RETRY: Duration = Duration::from_secs(2);

pub enum Update {
    /// A match as it is now, and the point from which a new feed would miss nothing.
    Changed(Arc<Record>, DateTime<Utc>),
    Quiet,
}

/// Reads only when it is asked for the next update, so a slow reader makes it skip to the latest
/// state of each match instead of queueing those between.
pub struct Feed {
    context: Context,
    player: Uuid,
    token: TokenHash,
    subscription: Subscription,
    seen: Seen,
    unseen: VecDeque<Unseen>,
    next_read: Instant,
    /// That read might have found the token revoked.
    has_missed_a_read: bool,
}

impl Feed {
    /// Starts with every unfinished match, and with those that ended after `resume_from`.
    pub async fn open(
        mut context: Context,
        player: Uuid,
        token: TokenHash,
        resume_from: Option<DateTime<Utc>>,
    ) -> Result<Self> {
        let subscription = context.services.events.subscribe(player);
        let ended_by = match resume_from {
            Some(time) => time,
            None => read::last_ending(context.db().await?, player)
                .await?
                .unwrap_or_default(),
        };
        context.release();
        Ok(Self {
            context,
            player,
            token,
            subscription,
            seen: Seen::endings_until(ended_by),
            unseen: VecDeque::new(),
            next_read: Instant::now(),
            has_missed_a_read: false,
        })
    }

    /// Where a new feed would have to resume to miss nothing.
    pub fn resume_point(&self) -> DateTime<Utc> {
        self.seen.ended_by
    }

    /// `None` once the token is revoked or the service is stopping.
    pub async fn next(&mut self) -> Option<Update> {
        let quiet_at = Instant::now() + KEEP_ALIVE;
        loop {
            while let Some(change) = self.unseen.pop_front() {
                if let Some(record) = self.seen.note(change) {
                    return Some(Update::Changed(Arc::new(record), self.resume_point()));
                }
            }
            self.unseen.shrink_to_fit();
            if Instant::now() >= quiet_at {
                return Some(Update::Quiet);
            }
            let wake = (self.subscription.woken_by(self.next_read.min(quiet_at))).await;
            if self.context.services.events.is_closing() {
                return None;
            }
            match wake {
                _ if Instant::now() >= self.next_read => {}
                Wake::TimedOut => continue,
                Wake::With(news) if !self.has_missed_a_read => {
                    if let Ok(record) = news.downcast::<Record>()
                        && self.seen.note_next(&record)
                    {
                        return Some(Update::Changed(record, self.resume_point()));
                    }
                }
                Wake::With(_) | Wake::Plain => {}
            }
            // Boxed, so that an idle feed does not carry the room for a database read.
            match Box::pin(self.read()).await {
                Ok(()) => self.has_missed_a_read = false,
                Err(error) if error.code == Code::Unavailable => {
                    self.next_read = Instant::now() + RETRY;
                    self.has_missed_a_read = true;
                }
                Err(error) if error.code == Code::Unauthenticated => return None,
                Err(error) => {
                    tracing::error!(%error, "an event stream failed");
                    return None;
                }
            }
        }
    }

    async fn read(&mut self) -> Result<()> {
        let events = &self.context.services.events;
        let _permit = (events.read_permit(Instant::now() + RETRY).await)
            .ok_or_else(|| Error::unavailable("Too many streams are reading."))?;
        if events.is_closing() {
            return Ok(());
        }
        // A fork, so that the connection goes back however this ends.
        let mut context = self.context.fork();
        let request = Changes {
            player: self.player,
            token: self.token.clone(),
            seen: self.seen.clone(),
        };
        let (unseen, holder) = context.run_batched(request).await?;
        if holder.is_none() {
            accounts::authenticate(&mut context, &self.token).await?;
        }
        self.next_read = match unseen.len() {
            Changes::MOST_PER_READ => Instant::now(),
            _ => next_recheck(),
        };
        self.unseen = unseen.into();
        Ok(())
    }
}
