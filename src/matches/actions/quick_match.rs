use super::create::open;
use super::join::join_unless_seated;
use super::load::expire;
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::accounts::Player;
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::error::{Code, Error, Result};
use crate::games::Game;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{Choices, Match, Occupant, Terms, check_may_play};
use crate::matches::store::read;

/// Joins the oldest open match that has this set-up and these choices. Failing that it opens one,
/// unless the player has one open already.
pub async fn quick_match<G: Game>(
    context: &mut Context,
    player: &Player,
    setup: &G::Setup,
    choices: &Choices,
    key: Option<&IdempotencyKey>,
) -> Result<Match> {
    let (options, seat) = choices.settle(G::KIND)?;
    check_may_play(options, player)?;
    let terms = Terms::new::<G>(setup, options, seat)?;
    retry_for_match(context, key, async |context| {
        let Some(found) = read::oldest_open(context.db().await?, &terms, player.id).await? else {
            let opened = open(context, terms.clone(), player, Occupant::Nobody).await?;
            commit(context, Change::CreateUnlessOpen(&opened, player.id), key).await?;
            return Ok(opened);
        };
        let found = expire(context, found, Viewer::Player(player.id)).await?;
        if found.record.status.has_ended() {
            return Err(Error::contended());
        }
        match join_unless_seated(context, found, player, key).await {
            // The block is newer than the search, which will now pass that match over.
            Err(error) if error.code == Code::Blocked => Err(Error::contended()),
            joined => joined,
        }
    })
    .await
}

/// Notes that a player has read a match. Answers whether it is a live one that this keeps open.
pub async fn note_poll(context: &mut Context, read: &mut Match, viewer: Viewer) -> Result<bool> {
    let is_waiting = read.keep_waiting(viewer);
    if is_waiting {
        commit(context, Change::KeepWaiting(read), None).await?;
    }
    Ok(is_waiting)
}
