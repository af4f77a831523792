//! Deadlines, rounds and the turns of bots that no request has seen to.

use futures_util::{StreamExt, stream};

use crate::app::context::Context;
use crate::error::Result;
use crate::matches::{self, Due};
use crate::tournaments;

/// Ends matches whose time is up. Answers whether more may be due.
pub async fn enforce_deadlines(context: &mut Context) -> Result<bool> {
    attend(context, Due::Deadline, 64, 3).await
}

/// Apart from deadlines, so that none waits for a bot to think. It takes few at a time, which
/// leaves the bots' queue to players who are waiting for an answer.
pub async fn play_bots(context: &mut Context) -> Result<bool> {
    attend(context, Due::BotTurn, 8, 2).await
}

/// Starts rounds whose time has come, and finishes tournaments.
pub async fn run_tournaments(context: &mut Context) -> Result<bool> {
    const BATCH: usize = 8;
    let claimed = tournaments::claim_due(context.db().await?, BATCH).await?;
    let mut outcome = Ok(claimed.len() == BATCH);
    for id in claimed {
        outcome = tournaments::attend_to(context, id).await.and(outcome);
    }
    outcome
}

async fn attend(context: &mut Context, due: Due, batch: usize, at_once: usize) -> Result<bool> {
    let claimed = matches::claim_due(context.db().await?, due, batch).await?;
    context.release();
    let context = &*context;
    let outcomes: Vec<Result<()>> = stream::iter(&claimed)
        .map(async |&id| matches::attend_to(&mut context.fork(), id).await)
        .buffer_unordered(at_once)
        .collect()
        .await;
    // A claim runs out, so a match that failed is tried again.
    outcomes.into_iter().collect::<Result<()>>()?;
    Ok(claimed.len() == batch)
}
