//! Telling who holds a token, making it fresh, and revoking it.

use uuid::Uuid;

use super::store::tokens;
use super::ways_in::WaysIn;
use super::{Player, Proof, TokenHash, signed_out};
use crate::app::context::Context;
use crate::error::{Code, Reason, Result};

/// The token's player. Using a token puts off its expiry.
pub async fn authenticate(context: &mut Context, token: &TokenHash) -> Result<Player> {
    let holder = tokens::holder(context.db().await?, token).await?;
    match holder.ok_or_else(signed_out)? {
        player if player.is_banned => Err(Code::Unauthenticated
            .because("The operator has banned this account. The token works again if they lift it.")
            .with_reason(Reason::AccountBanned)),
        player => Ok(player),
    }
}

/// Makes the proof's token fresh again.
pub async fn refresh(context: &mut Context, player: Uuid, proof: &Proof<'_>) -> Result<()> {
    let check = async |db: &mut _| WaysIn::open(db, player, proof).await.map(drop);
    context.transaction(check).await
}

/// Revokes one token, or all of the player's.
pub async fn sign_out(context: &mut Context, player: Uuid, only: Option<&TokenHash>) -> Result<()> {
    tokens::revoke(context.db().await?, player, only, None).await?;
    context.services.events.announce([player]);
    Ok(())
}
