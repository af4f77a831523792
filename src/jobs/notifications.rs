//! Sending the outbox's events to the webhook.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::spawn_local;
use tracing::Instrument;

use crate::accounts::{devices, reports};
use crate::app::context::Context;
use crate::error::{Error, Result};
use crate::http::webhook_bodies;
use crate::matches;
use crate::webhooks::outbox::{self, Claimed};
use crate::webhooks::{Event, EventType, Webhook};

const MOST_AT_ONCE: usize = 32;

/// Each event is sent on its own, so one that hangs delays no other.
pub struct Notifier {
    webhook: Arc<Webhook>,
    room: Arc<Semaphore>,
    /// Of the last event to be sent. The job counts as failing until the receiver takes one.
    last_outcome: Rc<RefCell<Result<()>>>,
}

impl Notifier {
    pub fn new(webhook: Arc<Webhook>) -> Self {
        Self {
            webhook,
            room: Arc::new(Semaphore::new(MOST_AT_ONCE)),
            last_outcome: Rc::new(RefCell::new(Ok(()))),
        }
    }

    /// Starts on as many due events as there is room for. Answers whether more may be due.
    pub async fn send_due(&self, context: &mut Context) -> Result<bool> {
        drop(self.room.acquire().await);
        self.webhook.pause.check()?;
        let room = self.room.available_permits();
        let claimed = outbox::claim(context.db().await?, room).await?;
        let is_full = claimed.len() == room;
        for claimed in claimed {
            let permit = self
                .room
                .clone()
                .try_acquire_owned()
                .map_err(Error::internal)?;
            let (webhook, last_outcome) = (self.webhook.clone(), self.last_outcome.clone());
            let mut context = context.fork();
            let sending = async move {
                if let Some(outcome) = send(&mut context, &webhook, &claimed).await.transpose() {
                    *last_outcome.borrow_mut() = outcome;
                }
                drop(permit);
            };
            spawn_local(sending.in_current_span());
        }
        self.last_outcome.borrow().clone().map(|()| is_full)
    }
}

/// `None` if the event was dropped, since it is no longer true.
async fn send(context: &mut Context, webhook: &Webhook, claimed: &Claimed) -> Result<Option<()>> {
    let body = body_of(context, &claimed.event).await?;
    context.release();
    let posted = match body {
        Some(body) => webhook.post(claimed.id, body).await.map(Some),
        None => Ok(None),
    };
    match posted {
        Ok(_) => claimed.remove(context.db().await?).await?,
        Err(_) => {
            let pause = webhook.pause.time_left();
            claimed.retry_later(context.db().await?, pause).await?
        }
    }
    posted
}

async fn body_of(context: &mut Context, event: &Event) -> Result<Option<String>> {
    if event.r#type == EventType::ReportCreated {
        let report = reports::by_id(context.db().await?, event.subject_id).await?;
        return report
            .map(|report| webhook_bodies::of_report(event, report))
            .transpose();
    }
    let (found, _) = matches::load_for(context, event.subject_id, None).await?;
    let Some(about) = found.filter(|about| about.is_still_true(event)) else {
        return Ok(None);
    };
    let push_tokens = devices::push_tokens(context.db().await?, event.player_id).await?;
    webhook_bodies::of_match(event, &about.record, push_tokens).map(Some)
}
