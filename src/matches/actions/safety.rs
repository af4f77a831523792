//! What blocks and bans do to matches. Each first makes new matches impossible, and then clears
//! up those that there are, so repeating one that was interrupted completes it.

use uuid::Uuid;

use super::leave::leave;
use super::load::load_and_expire;
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::accounts::{self, blocks};
use crate::app::context::Context;
use crate::error::Result;
use crate::matches::model::Status;
use crate::matches::store::read;

pub async fn block(context: &mut Context, blocker: Uuid, blocked: Uuid) -> Result<()> {
    context
        .transaction(async |db| blocks::add(db, blocker, blocked).await)
        .await?;
    for id in read::challenges_between(context.db().await?, [blocker, blocked]).await? {
        leave(context, id, blocker, None, |challenge, seat| {
            if challenge.record.status == Status::Waiting {
                challenge.leave(seat);
            }
            Ok(())
        })
        .await?;
    }
    Ok(())
}

/// A match ends when it is read with a banned player in it, so none does once the ban is lifted.
pub async fn ban(context: &mut Context, player: Uuid) -> Result<()> {
    accounts::set_banned(context.db().await?, player, true).await?;
    context.services.events.announce([player]);
    for id in read::unfinished_ids(context.db().await?, player).await? {
        let end = async |context: &mut Context| load_and_expire(context, id, Viewer::Service).await;
        retry_for_match(context, None, end).await?;
    }
    Ok(())
}
