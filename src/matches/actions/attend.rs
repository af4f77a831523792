use uuid::Uuid;

use super::bot::try_due_turns;
use super::load::load_and_expire;
use super::retry::retry_for_match;
use crate::app::context::Context;
use crate::error::Result;
use crate::games::for_kind;
use crate::matches::model::Replayed;
use crate::matches::store::schedule;

/// Does what is due in a match that no request has come for: ends it if its time is up, plays a
/// bot's turn, or else notes when to look again.
pub async fn attend_to(context: &mut Context, id: Uuid) -> Result<()> {
    let load = async |context: &mut Context| load_and_expire(context, id).await;
    let current = retry_for_match(context, None, load).await?;
    if current.record.due_bot().is_some() {
        for_kind!(current.record.kind, G => {
            try_due_turns::<G>(context, &Replayed::new(current)?).await?;
        });
    } else if !current.record.status.has_ended() {
        schedule::postpone_check(context.db().await?, &current).await?;
    }
    Ok(())
}
