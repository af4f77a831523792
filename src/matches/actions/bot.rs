//! A bot's moves.

use std::time::Instant;

use chrono::SubsecRound;

use super::load::load;
use crate::app::context::Context;
use crate::compute::Work;
use crate::error::{Code, Error, Result};
use crate::games::Advisor;
use crate::matches::commit::{Change, commit};
use crate::matches::model::Replayed;

/// The match after every move that a bot is due to make, still to be committed. `None` if it is
/// not a bot's turn.
pub async fn with_bot_moves<G: Advisor>(
    context: &mut Context,
    current: &Replayed<G>,
) -> Result<Option<Replayed<G>>> {
    if current.state.record.due_bot().is_none() {
        return Ok(None);
    }
    let no_move = || Error::internal("a bot is due to move in a game that is over");
    let mut next = current.clone();
    while let Some(level) = next.state.record.due_bot() {
        let view = next.series.views(next.series.turn()).pop();
        let (view, setup) = (view.ok_or_else(no_move)?, next.series.setup().clone());
        let started = Instant::now();
        let think = move || G::bot_action(&setup, &view, level, &mut rand::rng());
        let action = context.compute(Work::Bots, think).await?;
        // The opponent's time starts when the bot has finished thinking. The database keeps
        // microseconds, and the answer must show what it keeps.
        next.state.now = (next.state.now + started.elapsed()).trunc_subsecs(6);
        next.play(action.ok_or_else(no_move)?, &mut rand::rng())?;
    }
    Ok(Some(next))
}

/// Plays and stores a bot's due turns, or answers with the match as whoever was quicker left it.
pub async fn try_due_turns<G: Advisor>(
    context: &mut Context,
    current: &Replayed<G>,
) -> Result<Option<Replayed<G>>> {
    let Some(mut next) = with_bot_moves(context, current).await? else {
        return Ok(None);
    };
    match commit(context, Change::Update(&mut next.state), None).await {
        Err(error) if error.code == Code::Contended => {
            Replayed::new(load(context, next.state.record.id).await?).map(Some)
        }
        stored => stored.map(|()| Some(next)),
    }
}

/// [`try_due_turns`] for a request, whose own change is stored. A failure is not its failure: the
/// turn is stored as due, and a job will come to it.
pub async fn play_due_turns<G: Advisor>(
    context: &mut Context,
    current: Replayed<G>,
) -> Replayed<G> {
    match try_due_turns(context, &current).await {
        Ok(next) => next.unwrap_or(current),
        Err(error) => {
            tracing::debug!(%error, match_id = %current.state.record.id, "a bot's turn must wait");
            current
        }
    }
}
