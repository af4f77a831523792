//! Deadlines, rounds and the turns of bots that no request has seen to.

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use uuid::Uuid;

use crate::app::context::Context;
use crate::error::Result;
use crate::matches::{self, Due};
use crate::tournaments;

/// Ends matches whose time is up. Answers whether more may be due.
pub async fn enforce_deadlines(context: &mut Context) -> Result<bool> {
    const PER_TRANSACTION: usize = 128;
    const AT_ONCE: usize = 2;
    let most = AT_ONCE * PER_TRANSACTION;
    let claimed = matches::claim_due(context.db().await?, Due::Deadline, most).await?;
    context.release();
    let context = &*context;
    let end = async |ids| {
        let left = matches::end_overdue(&mut context.fork(), ids).await?;
        attend_to_each(context, &left, 1).await
    };
    let outcomes = join_all(claimed.chunks(PER_TRANSACTION).map(end)).await;
    outcomes.into_iter().collect::<Result<()>>()?;
    Ok(claimed.len() == most)
}

/// Apart from deadlines, so that none waits for a bot to think. Turns that are played at once share
/// their statements, and take no more than one caller's share of the bots' queue.
pub async fn play_bots(context: &mut Context) -> Result<bool> {
    const CLAIMED: usize = 128;
    const AT_ONCE: usize = 48;
    let claimed = matches::claim_due(context.db().await?, Due::BotTurn, CLAIMED).await?;
    context.release();
    attend_to_each(context, &claimed, AT_ONCE).await?;
    Ok(claimed.len() == CLAIMED)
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

/// A claim runs out, so a match that fails is tried again.
async fn attend_to_each(context: &Context, ids: &[Uuid], at_once: usize) -> Result<()> {
    let outcomes: Vec<Result<()>> = stream::iter(ids)
        .map(async |&id| matches::attend_to(&mut context.fork(), id).await)
        .buffer_unordered(at_once)
        .collect()
        .await;
    outcomes.into_iter().collect()
}
