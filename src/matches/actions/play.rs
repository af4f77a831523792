//! A person's move.

use chrono::TimeDelta;
use uuid::Uuid;

use super::bot::{play_due_turns, with_bot_moves};
use super::load::{expire, load, load_and_expire};
use super::retry::{Done, retry_idempotent};
use crate::app::context::Context;
use crate::error::{Code, Result};
use crate::games::Advisor;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{Match, Replayed};
use crate::matches::store::idempotency::IdempotencyKey;

/// Longer than a bot can queue and think. With less time left a move is stored before the bot is
/// asked, lest the deadline fall on a player who moved in time.
const TIME_FOR_A_REPLY: TimeDelta = TimeDelta::seconds(15);

/// Plays in a match that has just been read, and has a bot reply if it is then to move.
pub async fn play<G: Advisor>(
    context: &mut Context,
    loaded: Match,
    player: Uuid,
    action: G::Action,
    expected_version: Option<i32>,
    key: Option<&IdempotencyKey>,
) -> Result<Replayed<G>> {
    let id = loaded.record.id;
    let mut loaded = Some(loaded);
    let done = retry_idempotent(context, key, async |context| {
        let current = match loaded.take() {
            Some(loaded) => expire(context, loaded).await?,
            None => load_and_expire(context, id).await?,
        };
        let seat = current.record.check_player(Some(G::KIND), player)?;
        current.record.check_version(expected_version)?;
        current.record.check_turn(seat)?;
        let has_time = current.record.deadline > Some(current.now + TIME_FOR_A_REPLY);

        let mut played = Replayed::new(current)?;
        played.play(action, &mut rand::rng())?;
        if has_time && let Some(answered) = commit_with_reply(context, &played, key).await? {
            return Ok(answered);
        }
        commit(context, Change::Update(&mut played.state), key).await?;
        Ok(played)
    });
    let played = match done.await? {
        Done::Now(played) => played,
        Done::Earlier(effect) => Replayed::new(load(context, effect.match_id).await?)?,
    };
    Ok(play_due_turns(context, played).await)
}

/// Stores the move and a bot's reply in one statement. `None` means that nothing was stored: no
/// bot is to move, or its part failed, which must not cost the player their move.
async fn commit_with_reply<G: Advisor>(
    context: &mut Context,
    played: &Replayed<G>,
    key: Option<&IdempotencyKey>,
) -> Result<Option<Replayed<G>>> {
    let Ok(Some(mut answered)) = with_bot_moves(context, played).await else {
        return Ok(None);
    };
    match commit(context, Change::Update(&mut answered.state), key).await {
        Ok(()) => Ok(Some(answered)),
        // The database refused it. After any other error it may be stored.
        Err(error) if error.code == Code::Internal => Ok(None),
        Err(error) => Err(error),
    }
}
