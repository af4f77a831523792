use uuid::Uuid;

use super::leave::leave_all;
use crate::accounts::{Proof, deletion};
use crate::app::context::Context;
use crate::app::idempotency::retry;
use crate::database::Connection;
use crate::error::{Error, Result};
use crate::matches::commit::{Change, commit};
use crate::matches::store::read::{self, Leftovers};
use crate::ratings;

/// Resigns or cancels the player's unfinished matches, and then erases the account. In that
/// order, so that opponents are rated for their wins.
pub async fn delete_account(context: &mut Context, player: Uuid, proof: &Proof<'_>) -> Result<()> {
    let close = async |db: &mut Connection| {
        // This locks the player, as does whatever seats them. So no match can begin after the check.
        deletion::erase(db, player, proof).await?;
        if !read::unfinished_ids(db, player).await?.is_empty() {
            return Err(Error::contended());
        }
        ratings::erase(db, player).await
    };
    retry(context, async |context| {
        leave_all(context, player).await?;
        context.transaction(&close).await
    })
    .await?;
    context.services.events.announce([player]);
    Ok(())
}

/// Removes some of the matches, and says whether none was left.
pub async fn erase(context: &mut Context, which: Leftovers<'_>) -> Result<bool> {
    /// Few, since each can have 2,000 moves.
    const AT_ONCE: i64 = 20;
    let ids = read::leftovers(context.db().await?, which, AT_ONCE).await?;
    if !ids.is_empty() {
        commit(context, Change::Remove(&ids), None).await?;
    }
    Ok(ids.len() < AT_ONCE as usize)
}
