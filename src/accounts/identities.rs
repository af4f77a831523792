//! Signing in through an account at an OpenID Connect provider.

use uuid::Uuid;

use super::oidc::Identity;
use super::store::identities::{self, Linked};
use super::store::{players, tokens};
use super::ways_in::WaysIn;
use super::{Player, Proof, Session, Username};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Error, Result};

/// The first time, it makes a full player.
pub async fn sign_in(context: &mut Context, identity: &Identity) -> Result<Session> {
    let sign_in = async |db: &mut Connection| {
        let (player, linked) = match identities::lock_owner(db, identity).await? {
            Some(owner) => {
                let gone = || Error::unavailable("The account is being deleted. Try again.");
                let player = players::lock(db, owner).await?.ok_or_else(gone)?;
                (player, identities::take_token(db, owner, identity).await?)
            }
            None => {
                let new = players::insert(db, &Username::for_identity(), None, None).await?;
                let mut ways_in = WaysIn::open(db, new.id, &Proof::NotNeeded).await?;
                let linked = ways_in.link(identity).await?;
                (ways_in.changed_player().await?, linked)
            }
        };
        tokens::open_session(db, player, Some(linked)).await
    };
    context.transaction(sign_in).await
}

pub async fn link(
    context: &mut Context,
    player: Uuid,
    proof: &Proof<'_>,
    identity: &Identity,
) -> Result<Player> {
    let link = async |db: &mut Connection| {
        identities::lock_owner(db, identity).await?;
        let mut ways_in = WaysIn::open(db, player, proof).await?;
        ways_in.link(identity).await?;
        ways_in.changed_player().await
    };
    context.transaction(link).await
}

pub async fn unlink(
    context: &mut Context,
    player: Uuid,
    proof: &Proof<'_>,
    identity: Uuid,
) -> Result<()> {
    let unlink = async |db: &mut _| {
        let mut ways_in = WaysIn::open(db, player, proof).await?;
        ways_in.unlink(identity).await
    };
    context.transaction(unlink).await?;
    context.services.events.announce([player]);
    Ok(())
}

/// The player's identities, and whether they have a password too.
pub async fn list(context: &mut Context, player: Uuid) -> Result<(Vec<Linked>, bool)> {
    let db = context.db().await?;
    Ok((
        identities::list(db, player).await?,
        players::has_password(db, player).await?,
    ))
}
