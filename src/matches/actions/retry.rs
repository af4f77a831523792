use super::load::load;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::{Done, IdempotencyKey, retry_idempotent};
use crate::error::Result;
use crate::matches::model::Match;

/// [`retry_idempotent`] for an action that answers with its match. A repeat gets it as it is now.
pub async fn retry_for_match(
    context: &mut Context,
    key: Option<&IdempotencyKey>,
    attempt: impl AsyncFnMut(&mut Context) -> Result<Match>,
) -> Result<Match> {
    match retry_idempotent(context, key, attempt).await? {
        Done::Now(changed) => Ok(changed),
        Done::Earlier(effect) => {
            load(context, effect.subject_id, Viewer::Player(effect.player)).await
        }
    }
}
