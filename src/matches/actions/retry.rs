//! Trying an action until it wins its race, and making a repeated request take effect once.

use super::load::load;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::error::{Code, Error, Result};
use crate::matches::model::Match;
use crate::matches::store::idempotency::{self, Effect, IdempotencyKey};

/// Each round of a race has a winner, so this many racers all get through.
const MOST_TRIES: usize = 128;

pub enum Done<T> {
    Now(T),
    /// By an earlier request with the same key.
    Earlier(Effect),
}

/// Runs `attempt` until it does not lose a race. It must give `key` to its commit.
///
/// A request that has taken effect cannot do so again, since its key is taken. But it may fail
/// for any other reason first, so the key is looked up after every failure, and only then.
pub async fn retry_idempotent<T>(
    context: &mut Context,
    key: Option<&IdempotencyKey>,
    mut attempt: impl AsyncFnMut(&mut Context) -> Result<T>,
) -> Result<Done<T>> {
    for _ in 0..MOST_TRIES {
        let failure = match attempt(context).await {
            Ok(done) => return Ok(Done::Now(done)),
            Err(error) if error.code == Code::Unavailable => return Err(error),
            Err(error) => error,
        };
        if let Some(key) = key
            && let Some(effect) = idempotency::look_up(context.db().await?, key).await?
        {
            return Ok(Done::Earlier(effect));
        }
        if failure.code != Code::Contended {
            return Err(failure);
        }
    }
    Err(Error::contended())
}

/// [`retry_idempotent`] for an action that answers with its match. A repeat gets it as it is now.
pub async fn retry_for_match(
    context: &mut Context,
    key: Option<&IdempotencyKey>,
    attempt: impl AsyncFnMut(&mut Context) -> Result<Match>,
) -> Result<Match> {
    match retry_idempotent(context, key, attempt).await? {
        Done::Now(changed) => Ok(changed),
        Done::Earlier(effect) => {
            load(context, effect.match_id, Viewer::Player(effect.player)).await
        }
    }
}
