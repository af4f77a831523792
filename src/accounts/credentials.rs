//! Signing in with a password, giving it as proof, and changing it.

use super::password::{current_password_missing, wrong_credentials, wrong_password};
use super::store::{players, tokens};
use super::throttle::{self, Origin};
use super::ways_in::WaysIn;
use super::{Password, Player, Proof, RecoveryCode, Session, TokenHash, Username, sign_up_checks};
use crate::app::context::Context;
use crate::compute::Work;
use crate::database::Connection;
use crate::error::{Code, Reason, Result};

pub async fn sign_in(
    context: &mut Context,
    username: &str,
    password: Password,
    origin: Origin<'_>,
) -> Result<Session> {
    let account = check_password(context, username, password, origin).await?;
    let (player, hash) = account.ok_or_else(wrong_credentials)?;
    let open = async |db: &mut Connection| {
        // The password may have been changed while it was being checked.
        let locked = players::lock(db, player.id).await?;
        let is_unchanged = players::password_hash(db, player.id).await? == Some(hash);
        let player = locked.filter(|_| is_unchanged);
        tokens::open_session(db, player.ok_or_else(wrong_credentials)?, None).await
    };
    context.transaction(open).await
}

pub struct NewCredentials {
    pub username: Option<Username>,
    pub password: Password,
    pub current_password: Option<Password>,
}

/// Makes a guest a full player, or sets or changes a password. With the player comes any code
/// that takes the place of their recovery code.
pub async fn set_credentials(
    context: &mut Context,
    player: &Player,
    token: &TokenHash,
    new: NewCredentials,
) -> Result<(Player, Option<RecoveryCode>)> {
    let proof = if players::has_password(context.db().await?, player.id).await? {
        prove_password(
            context,
            player,
            token,
            "current_password",
            new.current_password,
        )
        .await?
    } else {
        Proof::of_token(context, player.id, token).await?
    };
    let new_name = (new.username.as_ref()).filter(|name| name.as_str() != player.username);
    sign_up_checks::check_names(context, Some(player), new_name, None).await?;
    let name = new_name.map_or(&*player.username, Username::as_str);
    sign_up_checks::check_password(context, &new.password, name).await?;
    let hash = new.password.hash(context).await?;

    let change = async |db: &mut _| {
        let mut ways_in = WaysIn::open(db, player.id, &proof).await?;
        if let Some(username) = new_name {
            ways_in.rename(username).await?;
        }
        let code = ways_in.set_password(&hash).await?;
        Ok((ways_in.changed_player().await?, code))
    };
    let changed = context.transaction(change).await?;
    context.services.events.announce([player.id]);
    Ok(changed)
}

/// Checks a signed-in player's password, which the request gave as `field`.
pub async fn prove_password<'a>(
    context: &mut Context,
    player: &Player,
    token: &'a TokenHash,
    field: &str,
    password: Option<Password>,
) -> Result<Proof<'a>> {
    if !players::has_password(context.db().await?, player.id).await? {
        return Err(Code::Forbidden
            .because("You have no password. PUT /v1/me/credentials sets one.")
            .with_reason(Reason::NeedsPassword));
    }
    let password = password.ok_or_else(current_password_missing)?;
    // Counted for each device, so that neither a stranger nor a borrowed device can prevent this.
    let device = token.device_id().to_string();
    let origin = context.services.rate_limits.is_on().then_some(&*device);
    let account = check_password(context, &player.username, password, origin).await?;
    let (_, hash) = account.ok_or_else(|| wrong_password(field))?;
    Ok(Proof::Password(token, hash))
}

/// The player with this name and password, if any, and the hash that matched.
async fn check_password(
    context: &mut Context,
    username: &str,
    password: Password,
    origin: Origin<'_>,
) -> Result<Option<(Player, String)>> {
    // Before any query, so that a flood of sign-ins leaves the database to moves.
    context
        .services
        .compute
        .check_room(Work::Passwords, context.caller)?;
    throttle::count_attempt(context.db().await?, username, origin).await?;
    let db = context.db().await?;
    let player = players::named(db, username).await?;
    let hash = match &player {
        Some(player) => players::password_hash(db, player.id).await?,
        None => None,
    };
    let account = player.zip(hash.clone());
    let verdict = password.matches(context, hash).await;
    // A full queue is not the client's wrong guess.
    if !matches!(verdict, Ok(false)) {
        throttle::refund_attempt(context.db().await?, username, origin).await?;
    }
    let is_right = verdict?;
    Ok(account.filter(|_| is_right))
}
