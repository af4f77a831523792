//! Changing a player's names and settings.

use super::directory::unknown;
use super::store::players;
use super::ways_in::WaysIn;
use super::{
    Player, ProfileChange, Proof, TokenHash, Username, removed_names, sign_up_checks, signed_out,
};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Reason, Result};

/// A change that the player asks for.
pub async fn change_profile(
    context: &mut Context,
    player: &Player,
    token: &TokenHash,
    change: &ProfileChange,
) -> Result<Player> {
    if change.username.is_some()
        && (player.is_guest || players::has_password(context.db().await?, player.id).await?)
    {
        return Err(Code::Forbidden
            .because("Set the username together with a password, with PUT /v1/me/credentials.")
            .with_field("username")
            .with_reason(Reason::NeedsPassword));
    }
    let new_name = (change.username.as_ref()).filter(|name| name.as_str() != player.username);
    let renaming = match new_name {
        Some(name) => Some((name, Proof::of_token(context, player.id, token).await?)),
        None => None,
    };
    let display_name = change.display_name.as_ref();
    sign_up_checks::check_names(context, Some(player), new_name, display_name).await?;
    let store = async |db: &mut Connection| {
        if let Some((name, proof)) = &renaming {
            let mut ways_in = WaysIn::open(db, player.id, proof).await?;
            ways_in.rename(name).await?;
        }
        let locked = players::lock(db, player.id).await?.ok_or_else(signed_out)?;
        if let Some(name) = display_name.and_then(|name| name.text())
            && locked.display_name.as_deref() != Some(name)
        {
            removed_names::check(db, player.id, "display_name", name).await?;
        }
        (players::change_profile(db, player.id, change).await?).ok_or_else(signed_out)
    };
    context.transaction(store).await
}

/// A change by the operator, who may give any name. The player cannot go back to one that it
/// replaces.
pub async fn moderate_profile(
    context: &mut Context,
    username: &Username,
    change: &ProfileChange,
) -> Result<Player> {
    let id = find_even_if_banned(context, username).await?.id;
    let store = async |db: &mut Connection| {
        let before = players::lock(db, id).await?;
        let before = before.ok_or_else(|| unknown(username))?;
        if let Some(name) = &change.username
            && name.as_str() != before.username
        {
            let mut ways_in = WaysIn::open(db, id, &Proof::NotNeeded).await?;
            ways_in.rename(name).await?;
            removed_names::add(db, id, &before.username).await?;
        }
        if let Some(old) = before.display_name.as_deref()
            && (change.display_name.as_ref()).is_some_and(|new| new.text() != Some(old))
        {
            removed_names::add(db, id, old).await?;
        }
        (players::change_profile(db, id, change).await?).ok_or_else(|| unknown(username))
    };
    context.transaction(store).await
}

pub async fn find_even_if_banned(context: &mut Context, username: &Username) -> Result<Player> {
    let found = players::by_username(context.db().await?, username).await?;
    found.ok_or_else(|| unknown(username))
}
