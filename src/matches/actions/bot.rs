//! The one route to a bot's reply. What a request leaves unplayed, the `bots` job brings here again.

use std::time::{Duration, Instant};

use chrono::SubsecRound;
use tokio::time::timeout;

use super::load::load;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::compute::Work;
use crate::error::{Code, Error, Result};
use crate::games::Advisor;
use crate::matches::commit::{Change, commit};
use crate::matches::model::Replayed;

/// Plays every move that a bot is due to make, and commits them together with the move that they
/// answer. If the bot takes longer than `patience` or fails, that move is committed alone.
pub async fn commit_with_reply<G: Advisor>(
    context: &mut Context,
    mut played: Replayed<G>,
    patience: Duration,
    key: Option<&IdempotencyKey>,
) -> Result<Replayed<G>> {
    if played.state.record.due_bot().is_some() && !patience.is_zero() {
        let thought = timeout(patience, reply(context, played.clone())).await;
        let failure = match thought {
            Ok(Ok(mut answered)) => {
                match commit(context, Change::Update(&mut answered.state), key).await {
                    // The database refused it. After any other error it may be stored.
                    Err(error) if error.code == Code::Internal => error,
                    stored => return stored.map(|()| answered),
                }
            }
            Ok(Err(error)) => error,
            Err(_) => Error::unavailable("The bot is taking too long."),
        };
        if played.state.unsaved.is_empty() {
            return Err(failure);
        }
    }
    if !played.state.unsaved.is_empty() {
        commit(context, Change::Update(&mut played.state), key).await?;
    }
    Ok(played)
}

/// For a request that has stored a new match, and so has succeeded whatever becomes of the bot.
pub async fn let_bot_open<G: Advisor>(context: &mut Context, new: Replayed<G>) -> Replayed<G> {
    match commit_with_reply(context, new.clone(), Duration::MAX, None).await {
        Ok(opened) => opened,
        // The job may have been quicker.
        Err(_) => {
            let latest = load(context, new.state.record.id, Viewer::Service).await;
            latest.and_then(Replayed::new).unwrap_or(new)
        }
    }
}

async fn reply<G: Advisor>(context: &mut Context, mut next: Replayed<G>) -> Result<Replayed<G>> {
    let no_move = || Error::internal("a bot is due to move in a game that is over");
    while let Some(level) = next.state.record.due_bot() {
        let view = next.series.views(next.series.turn()).pop();
        let (view, setup) = (view.ok_or_else(no_move)?, next.series.setup().clone());
        let started = Instant::now();
        let seed = next.state.daily_seed.clone();
        let think = move || match seed {
            Some(seed) => G::bot_action(&setup, &view, level, &mut seed.for_bot()),
            None => G::bot_action(&setup, &view, level, &mut rand::rng()),
        };
        let action = context.compute(Work::Bots, think).await?;
        // The opponent's time starts when the bot has finished thinking. The database keeps
        // microseconds, and the answer must show what it keeps.
        next.state.now = (next.state.now + started.elapsed()).trunc_subsecs(6);
        next.play(action.ok_or_else(no_move)?, &mut rand::rng())?;
    }
    Ok(next)
}
