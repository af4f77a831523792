use uuid::Uuid;

use super::leave::leave_all;
use crate::accounts::{Proof, deletion};
use crate::app::context::Context;
use crate::app::idempotency::retry_idempotent;
use crate::database::Connection;
use crate::error::{Error, Result};
use crate::matches::store::read;
use crate::ratings;

/// Resigns or cancels the player's unfinished matches, and then erases the account. In that
/// order, so that opponents are rated for their wins.
pub async fn delete_account(context: &mut Context, player: Uuid, proof: &Proof<'_>) -> Result<()> {
    let erase = async |db: &mut Connection| {
        // This locks the player, as does whatever seats them. So no match can begin after the check.
        deletion::erase(db, player, proof).await?;
        if !read::unfinished_ids(db, player).await?.is_empty() {
            return Err(Error::contended());
        }
        ratings::erase(db, player).await
    };
    retry_idempotent(context, None, async |context| {
        leave_all(context, player).await?;
        context.transaction(&erase).await
    })
    .await?;
    context.services.events.announce([player]);
    Ok(())
}
