//! Reading the match that an action starts from.

use uuid::Uuid;

use crate::access::Viewer;
use crate::accounts::{self, TokenHash};
use crate::app::context::Context;
use crate::error::Result;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{DEADLINE_GRACE, Match, not_found};
use crate::matches::store::read;

/// The match if there is one, and the holder of the token, mostly in a single statement. The caller
/// must still check that they may see it.
pub async fn load_for(
    context: &mut Context,
    id: Uuid,
    token: Option<&TokenHash>,
) -> Result<(Option<Match>, Viewer)> {
    let request = read::ById {
        id,
        token: token.cloned(),
    };
    let row = context.run_batched(request).await?;
    let viewer = match (row.as_ref().and_then(|row| row.token_holder), token) {
        (Some(holder), _) => Viewer::Player(holder),
        (None, Some(token)) => Viewer::Player(accounts::authenticate(context, token).await?.id),
        (None, None) => Viewer::Anonymous,
    };
    Ok((row.map(|row| row.into_match()).transpose()?, viewer))
}

pub async fn load(context: &mut Context, id: Uuid, viewer: Viewer) -> Result<Match> {
    let (found, _) = load_for(context, id, None).await?;
    let visible = found.filter(|found| found.record.is_visible_to(viewer));
    visible.ok_or_else(not_found)
}

pub async fn load_and_expire(context: &mut Context, id: Uuid, viewer: Viewer) -> Result<Match> {
    let loaded = load(context, id, viewer).await?;
    expire(context, loaded, viewer).await
}

/// Ends the match if its time is up, so that nobody acts in it after its deadline. All but the
/// player to move must first leave time for a move that is on its way.
pub async fn expire(context: &mut Context, mut loaded: Match, viewer: Viewer) -> Result<Match> {
    if loaded.record.taken_seat_of(viewer) != loaded.record.turn {
        loaded.allow_for(DEADLINE_GRACE);
    }
    if loaded.expire() {
        commit(context, Change::Update(&mut loaded), None).await?;
    }
    Ok(loaded)
}
