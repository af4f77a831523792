//! A person's move.

use std::time::Instant;

use chrono::TimeDelta;
use uuid::Uuid;

use super::bot::commit_with_reply;
use super::load::{expire, load};
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::{Done, IdempotencyKey, retry_idempotent};
use crate::error::Result;
use crate::games::Advisor;
use crate::matches::model::{Match, Replayed};

/// A move waits for a bot's reply until this long before its deadline, lest that fall on a player
/// who moved in time.
const TIME_TO_COMMIT: TimeDelta = TimeDelta::milliseconds(300);

/// Plays in a match that has just been read, and has a bot reply if it is then to move. Time
/// since the request `arrived` is not the player's.
pub async fn play<G: Advisor>(
    context: &mut Context,
    loaded: Match,
    player: Uuid,
    action: G::Action,
    expected_version: Option<i32>,
    arrived: Instant,
    key: Option<&IdempotencyKey>,
) -> Result<Replayed<G>> {
    let (id, viewer) = (loaded.record.id, Viewer::Player(player));
    let mut loaded = Some(loaded);
    let done = retry_idempotent(context, key, async |context| {
        let mut current = match loaded.take() {
            Some(loaded) => loaded,
            None => load(context, id, viewer).await?,
        };
        current.allow_for(TimeDelta::from_std(arrived.elapsed()).unwrap_or_default());
        let current = expire(context, current, viewer).await?;
        let seat = current.record.check_player(Some(G::KIND), player)?;
        current.record.check_version(expected_version)?;
        current.record.check_turn(seat)?;
        let time_left = (current.record.deadline)
            .and_then(|deadline| (deadline - current.now - TIME_TO_COMMIT).to_std().ok());

        let mut played = Replayed::new(current)?;
        played.play(action, &mut rand::rng())?;
        commit_with_reply(context, played, time_left.unwrap_or_default(), key).await
    });
    match done.await? {
        Done::Now(played) => Ok(played),
        Done::Earlier(effect) => Replayed::new(load(context, effect.subject_id, viewer).await?),
    }
}
