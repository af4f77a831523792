//! Deadlines, and the turns of bots that no request has played.

use futures_util::{StreamExt, stream};

use crate::app::context::Context;
use crate::error::Result;
use crate::matches::{self, Due};

/// Ends matches whose time is up. Answers whether more may be due.
pub async fn enforce_deadlines(context: &mut Context) -> Result<bool> {
    attend(context, Due::Deadline, 64, 3).await
}

/// Apart from deadlines, so that none waits for a bot to think. It takes few at a time, which
/// leaves the bots' queue to players who are waiting for an answer.
pub async fn play_bots(context: &mut Context) -> Result<bool> {
    attend(context, Due::BotTurn, 8, 2).await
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
