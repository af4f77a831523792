//! Waiting for one match to change.

use std::time::Duration;

use tokio::time::Instant;
use uuid::Uuid;

use crate::accounts::TokenHash;
use crate::app::context::Context;
use crate::error::Result;
use crate::events::{Subscription, next_recheck};
use crate::matches::actions::load_for;
use crate::matches::model::{Match, not_found};

const LONGEST_LIVE_WAIT: Duration = Duration::from_secs(20);

pub struct LongPoll {
    subscription: Subscription,
    give_up_at: Instant,
}

impl LongPoll {
    /// Begin before the match is first read, so that no change falls between the two.
    pub fn begin(context: &Context, id: Uuid, wait: Duration) -> Self {
        Self {
            subscription: context.services.events.subscribe(id),
            give_up_at: Instant::now() + wait,
        }
    }

    /// For the creator of a live match, who must poll again before it expires.
    pub fn cut_short(&mut self) {
        self.give_up_at = self.give_up_at.min(Instant::now() + LONGEST_LIVE_WAIT);
    }

    /// The match once its version passes `after`, or as it is when the wait is over. With no
    /// `after`, any change ends the wait.
    pub async fn changed(
        mut self,
        context: &mut Context,
        mut latest: Match,
        after: Option<i32>,
        token: Option<&TokenHash>,
    ) -> Result<Match> {
        let events = context.services.events.clone();
        let after = after.unwrap_or(latest.record.version);
        while latest.record.version <= after
            && Instant::now() < self.give_up_at
            && !events.is_closing()
        {
            context.release();
            self.subscription
                .woken_by(self.give_up_at.min(next_recheck()))
                .await;
            let Some(_permit) = events.read_permit(self.give_up_at).await else {
                break;
            };
            let (found, viewer) = load_for(context, latest.record.id, token).await?;
            latest = found.ok_or_else(not_found)?;
            latest.record.check_visible(None, viewer)?;
        }
        Ok(latest)
    }
}
