//! Sending the outbox's events to the webhook.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::spawn_local;
use tracing::Instrument;

use crate::access::Viewer;
use crate::accounts::{self, devices, reports};
use crate::app::context::Context;
use crate::error::{Code, Error, Result};
use crate::http::webhook_bodies;
use crate::webhooks::outbox::{self, Claimed};
use crate::webhooks::{Event, EventType, Webhook};
use crate::{matches, tournaments};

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
    if matches!(
        event.r#type,
        EventType::TournamentPaired | EventType::TournamentFinished
    ) {
        return tournament_body(context, event).await;
    }
    let (found, _) = matches::load_for(context, event.subject_id, None).await?;
    let Some(about) = found.filter(|about| about.is_still_true(event)) else {
        return Ok(None);
    };
    let push_tokens = devices::push_tokens(context.db().await?, event.player_id).await?;
    webhook_bodies::of_match(event, &about.record, push_tokens).map(Some)
}

async fn tournament_body(context: &mut Context, event: &Event) -> Result<Option<String>> {
    let (player, viewer) = (event.player_id, Viewer::Player(event.player_id));
    let about = match tournaments::load(context, event.subject_id, viewer).await {
        Err(error) if error.code == Code::NotFound => return Ok(None),
        loaded => loaded?,
    };
    let is_paired = event.r#type == EventType::TournamentPaired;
    let has_passed =
        is_paired && (event.version != Some(about.round.into()) || about.open_matches == 0);
    if has_passed
        || accounts::visible_among(context.db().await?, &[player], viewer)
            .await?
            .is_empty()
    {
        return Ok(None);
    }
    let round = tournaments::round(context, &about, about.round.into()).await?;
    let own = round
        .pairings
        .iter()
        .find(|it| is_paired && it.players.contains(&player));
    let push_tokens = devices::push_tokens(context.db().await?, player).await?;
    let described = tournaments::describe(context, vec![about], viewer)
        .await?
        .pop();
    let body =
        |about| webhook_bodies::of_tournament(event, about, own.map(|it| it.match_id), push_tokens);
    described.map(body).transpose()
}
