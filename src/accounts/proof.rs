//! The one rule for changing how an account is entered: a borrowed token is not enough.

use std::time::Duration;

use uuid::Uuid;

use super::oidc::Identity;
use super::password::wrong_credentials;
use super::recovery_code::{self, RecoveryCode};
use super::store::{identities, players, tokens};
use super::{TokenHash, signed_out};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Result};

/// Why a request may add, remove or replace a way into an account.
pub enum Proof<'a> {
    /// The token's holder gave one of the next three within this time, or is a guest.
    FreshToken(&'a TokenHash, Duration),
    /// The token's holder has just given the password that has this hash.
    Password(&'a TokenHash, String),
    IdToken(&'a TokenHash, &'a Identity),
    RecoveryCode(&'a RecoveryCode),
    /// For the operator, a job, and an account that this transaction has made.
    NotNeeded,
}

impl<'a> Proof<'a> {
    /// Fails at once for a stale token, so that no work is begun on its word.
    pub async fn of_token(
        context: &mut Context,
        player: Uuid,
        token: &'a TokenHash,
    ) -> Result<Self> {
        let proof = Self::FreshToken(token, context.services.proof_time);
        proof.check(context.db().await?, player).await?;
        Ok(proof)
    }

    pub(super) fn token(&self) -> Option<&'a TokenHash> {
        match *self {
            Self::FreshToken(token, _) | Self::Password(token, _) | Self::IdToken(token, _) => {
                Some(token)
            }
            Self::RecoveryCode(_) | Self::NotNeeded => None,
        }
    }

    /// Fails unless the proof holds now. One that was just given makes its token fresh.
    pub(super) async fn check(&self, db: &mut Connection, player: Uuid) -> Result<()> {
        match self {
            Self::FreshToken(token, within) => {
                let is_fresh = tokens::is_fresh(db, token, *within).await?;
                if !is_fresh.ok_or_else(signed_out)? {
                    return Err(Code::ProofNeeded.because(
                        "This needs recent proof that the account is yours. Send the password or \
                         an ID token to POST /v1/tokens/current/proof, and try again.",
                    ));
                }
                Ok(())
            }
            Self::Password(token, hash) => {
                if players::password_hash(db, player).await?.as_ref() != Some(hash) {
                    return Err(wrong_credentials());
                }
                tokens::note_proof(db, token, None).await
            }
            Self::IdToken(token, identity) => {
                let used = identities::take_token(db, player, identity).await?;
                tokens::note_proof(db, token, Some(used)).await
            }
            Self::RecoveryCode(code) => recovery_code::check(db, player, code).await,
            Self::NotNeeded => Ok(()),
        }
    }
}
