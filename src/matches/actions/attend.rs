use std::time::Duration;

use uuid::Uuid;

use super::bot::commit_with_reply;
use super::load::load_and_expire;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::retry;
use crate::error::Result;
use crate::games::for_kind;
use crate::matches::model::Replayed;
use crate::matches::store::schedule;

/// Does what is due in a match that no request has come for: ends it if its time is up, plays a
/// bot's turn, or else notes when to look again.
pub async fn attend_to(context: &mut Context, id: Uuid) -> Result<()> {
    let attend = async |context: &mut Context| {
        let current = load_and_expire(context, id, Viewer::Service).await?;
        if current.record.due_bot().is_some() {
            for_kind!(current.record.kind, G => {
                commit_with_reply::<G>(context, Replayed::new(current)?, Duration::MAX, None).await?;
            });
        } else if !current.record.status.has_ended() {
            schedule::postpone_check(context.db().await?, &current).await?;
        }
        Ok(())
    };
    retry(context, attend).await
}
