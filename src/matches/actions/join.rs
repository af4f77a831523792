//! Taking the free seat of a waiting match.

use uuid::Uuid;

use super::load::{load, load_and_expire};
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::accounts::Player;
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::error::Result;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{InviteCode, Match, unknown_invite};
use crate::matches::store::read;

pub enum JoinBy {
    /// The match is listed, or invites the player.
    Id(Uuid),
    /// As it was typed.
    InviteCode(String),
}

/// The match that an invite code is for, with its seat left free.
pub async fn read_invitation(context: &mut Context, typed: &str, viewer: Viewer) -> Result<Match> {
    let id = id_by_invite(context, typed, viewer).await?;
    let found = load(context, id, Viewer::Service).await?;
    found.record.check_visible_by_invite(viewer)?;
    Ok(found)
}

async fn id_by_invite(context: &mut Context, typed: &str, viewer: Viewer) -> Result<Uuid> {
    let code = InviteCode::parse(typed).ok_or_else(unknown_invite)?;
    let id = read::id_by_invite(context.db().await?, &code, viewer).await?;
    id.ok_or_else(unknown_invite)
}

pub async fn join(
    context: &mut Context,
    by: &JoinBy,
    player: &Player,
    key: Option<&IdempotencyKey>,
) -> Result<Match> {
    let id = match by {
        JoinBy::Id(id) => *id,
        JoinBy::InviteCode(typed) => {
            id_by_invite(context, typed, Viewer::Player(player.id)).await?
        }
    };
    retry_for_match(context, key, async |context| {
        let mut current = load_and_expire(context, id, Viewer::Service).await?;
        // Whoever saw a match in the lobby is told that it has filled, though it is now hidden.
        if matches!(by, JoinBy::Id(_)) && !current.record.options.listed {
            current
                .record
                .check_visible(None, Viewer::Player(player.id))?;
        }
        current.take_seat(player)?;
        commit(context, Change::Update(&mut current), key).await?;
        Ok(current)
    })
    .await
}

/// For a request that asks only to be in this match, however it comes about.
pub async fn join_unless_seated(
    context: &mut Context,
    mut found: Match,
    player: &Player,
    key: Option<&IdempotencyKey>,
) -> Result<Match> {
    let change = if found.keep_waiting(Viewer::Player(player.id)) {
        Change::KeepWaiting(&found)
    } else if found
        .record
        .taken_seat_of(Viewer::Player(player.id))
        .is_some()
    {
        Change::Nothing(&found)
    } else {
        found.take_seat(player)?;
        Change::Update(&mut found)
    };
    commit(context, change, key).await?;
    Ok(found)
}
