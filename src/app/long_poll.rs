//! Waiting for one match or tournament to change.

use std::time::Duration;

use tokio::time::Instant;
use uuid::Uuid;

use super::context::Context;
use crate::error::Result;
use crate::events::{Subscription, next_recheck};

pub struct LongPoll {
    subscription: Subscription,
    give_up_at: Instant,
}

impl LongPoll {
    /// Begin before the first read, so that no change falls between the two.
    pub fn begin(context: &Context, id: Uuid, wait: Duration) -> Self {
        Self {
            subscription: context.services.events.subscribe(id),
            give_up_at: Instant::now() + wait,
        }
    }

    pub fn cut_to(&mut self, wait: Duration) {
        self.give_up_at = self.give_up_at.min(Instant::now() + wait);
    }

    /// The first reading that is news, or the latest when the wait is over.
    pub async fn until<T>(
        mut self,
        context: &mut Context,
        mut latest: T,
        is_news: impl Fn(&T) -> bool,
        read: impl AsyncFn(&mut Context) -> Result<T>,
    ) -> Result<T> {
        let events = context.services.events.clone();
        while !is_news(&latest) && Instant::now() < self.give_up_at && !events.is_closing() {
            context.release();
            let wake_by = self.give_up_at.min(next_recheck());
            self.subscription.woken_by(wake_by).await;
            let Some(_permit) = events.read_permit(self.give_up_at).await else {
                break;
            };
            latest = read(context).await?;
        }
        Ok(latest)
    }
}
