//! Getting back into an account whose password is forgotten.

use uuid::Uuid;

use super::credentials::prove_password;
use super::recovery_code::{self, RecoveryCode, wrong_code};
use super::store::{players, tokens};
use super::throttle::{self, Origin};
use super::ways_in::WaysIn;
use super::{Password, Player, Proof, Session, TokenHash, sign_up_checks};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Result};

/// A code that a player asks for, in place of any earlier one.
pub async fn issue_own(
    context: &mut Context,
    player: &Player,
    token: &TokenHash,
    current_password: Option<Password>,
) -> Result<RecoveryCode> {
    let proof =
        prove_password(context, player, token, "current_password", current_password).await?;
    issue(context, player.id, &proof).await
}

pub async fn issue(context: &mut Context, player: Uuid, proof: &Proof<'_>) -> Result<RecoveryCode> {
    let issue = async |db: &mut _| {
        let mut ways_in = WaysIn::open(db, player, proof).await?;
        ways_in.issue_recovery_code().await
    };
    context.transaction(issue).await
}

/// Leaves the new password as the only way in, with a new code in place of the one given.
pub async fn recover(
    context: &mut Context,
    username: &str,
    code: &str,
    password: Password,
    origin: Origin<'_>,
) -> Result<(Session, Option<RecoveryCode>)> {
    let db = context.db().await?;
    // Only a wrong code is counted, so that no stranger's guesses can keep the owner out.
    let (player, code) = match owner_of(db, username, code).await {
        Err(wrong) if wrong.code == Code::WrongCredentials => {
            throttle::count_attempt(db, username, origin).await?;
            return Err(wrong);
        }
        found => found?,
    };
    sign_up_checks::check_password(context, &password, &player.username).await?;
    let hash = password.hash(context).await?;

    let proof = Proof::RecoveryCode(&code);
    let take_back = async |db: &mut Connection| {
        let mut ways_in = WaysIn::open(db, player.id, &proof).await?;
        let next_code = ways_in.set_password(&hash).await?;
        let player = ways_in.changed_player().await?;
        throttle::forget_attempts(db, username).await?;
        Ok((tokens::open_session(db, player, None).await?, next_code))
    };
    let recovered = context.transaction(take_back).await?;
    context.services.events.announce([player.id]);
    Ok(recovered)
}

async fn owner_of(
    db: &mut Connection,
    username: &str,
    typed: &str,
) -> Result<(Player, RecoveryCode)> {
    let code = RecoveryCode::parse(typed).ok_or_else(wrong_code)?;
    let player = players::named(db, username).await?.ok_or_else(wrong_code)?;
    recovery_code::check(db, player.id, &code).await?;
    Ok((player, code))
}
