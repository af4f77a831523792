//! Every change to how an account is entered: its username, password, identities and recovery code.
//!
//! They are all methods of [`WaysIn`], which only a [`Proof`] opens, so no route can skip the rule.

use uuid::Uuid;

use super::oidc::Identity;
use super::password::{NO_PASSWORD, current_password_missing};
use super::recovery_code::{self, RecoveryCode};
use super::store::{identities, players, tokens};
use super::{Player, Proof, Username, held_names, removed_names, signed_out};
use crate::database::Connection;
use crate::error::{Code, Reason, Result};

const MOST_IDENTITIES: usize = 20;

pub struct WaysIn<'a> {
    db: &'a mut Connection,
    /// As they were when they were locked.
    player: Player,
    proof: &'a Proof<'a>,
}

impl<'a> WaysIn<'a> {
    /// Call it in a transaction. The proof is checked under the player's lock, so a request that
    /// was under way when the owner took the account back finds that its proof no longer holds.
    pub async fn open(db: &'a mut Connection, player: Uuid, proof: &'a Proof<'a>) -> Result<Self> {
        let player = players::lock(db, player).await?.ok_or_else(signed_out)?;
        if !matches!(proof, Proof::NotNeeded) {
            player.check_not_pupil()?;
        }
        proof.check(db, player.id).await?;
        Ok(Self { db, player, proof })
    }

    /// The player with all changes so far.
    pub(super) async fn changed_player(self) -> Result<Player> {
        (players::lock(self.db, self.player.id).await?).ok_or_else(signed_out)
    }

    pub(super) async fn rename(&mut self, username: &Username) -> Result<()> {
        sqlx::query!(
            "UPDATE players SET username = $2 WHERE id = $1",
            self.player.id,
            username.as_str()
        )
        .execute(&mut *self.db)
        .await
        .map_err(players::explain_taken_name)?;
        if !matches!(self.proof, Proof::NotNeeded) {
            removed_names::check(self.db, self.player.id, "username", username.as_str()).await?;
            held_names::check_room(self.db, username, self.player.id).await?;
            held_names::check_free(self.db, username, self.player.id).await?;
        }
        held_names::hold(self.db, &self.player).await
    }

    /// Unless it is the first, the new password is left as the only way in. A recovery code that
    /// this voids is replaced by the one in the answer.
    pub(super) async fn set_password(&mut self, hash: &str) -> Result<Option<RecoveryCode>> {
        let (id, token) = (self.player.id, self.proof.token());
        let is_first = matches!(self.proof, Proof::FreshToken(..));
        if is_first && players::has_password(self.db, id).await? {
            return Err(current_password_missing());
        }
        sqlx::query!(
            "WITH doubted AS (UPDATE identities SET confirmed = false WHERE player_id = $1 AND NOT $3)
             UPDATE players SET password_hash = $2 WHERE id = $1",
            id,
            hash,
            is_first
        )
        .execute(&mut *self.db)
        .await?;
        if let Some(token) = token {
            tokens::note_proof(self.db, token, None).await?;
        }
        if is_first {
            return Ok(None);
        }
        tokens::revoke(self.db, id, None, token).await?;
        if recovery_code::exists(self.db, id).await? {
            return self.issue_recovery_code().await.map(Some);
        }
        Ok(None)
    }

    /// A code in place of any earlier one.
    pub(super) async fn issue_recovery_code(&mut self) -> Result<RecoveryCode> {
        let code = RecoveryCode::generate();
        sqlx::query!(
            "INSERT INTO recovery_codes VALUES ($1, $2)
             ON CONFLICT (player_id) DO UPDATE SET hash = excluded.hash",
            self.player.id,
            recovery_code::hash_of(&code),
        )
        .execute(&mut *self.db)
        .await?;
        Ok(code)
    }

    /// Links the identity or confirms it again, and answers with its id. A guest becomes a full
    /// player.
    pub(super) async fn link(&mut self, identity: &Identity) -> Result<Uuid> {
        let id = self.player.id;
        let linked = sqlx::query!(
            "WITH promoted AS (
                 UPDATE players SET password_hash = $5 WHERE id = $4 AND password_hash IS NULL
             )
             INSERT INTO identities (issuer, subject, id, player_id) VALUES ($1, $2, $3, $4)
             ON CONFLICT (issuer, subject) DO UPDATE SET confirmed = true
             WHERE identities.player_id = $4",
            identity.issuer,
            identity.subject,
            Uuid::now_v7(),
            id,
            NO_PASSWORD,
        );
        if linked.execute(&mut *self.db).await?.rows_affected() == 0 {
            return Err(Code::IdentityTaken.because(
                "That identity belongs to another player. Sign in with POST /v1/tokens/oidc.",
            ));
        }
        if identities::list(self.db, id).await?.len() > MOST_IDENTITIES {
            let detail = format!("You have {MOST_IDENTITIES} identities. Unlink one first.");
            return Err(Code::Forbidden
                .because(detail)
                .with_reason(Reason::TooManyIdentities));
        }
        let linked = identities::take_token(self.db, id, identity).await?;
        if let Some(token) = self.proof.token() {
            tokens::note_proof(self.db, token, Some(linked)).await?;
        }
        Ok(linked)
    }

    /// Also signs out the other devices that came in by the identity. It refuses to take away the
    /// last way in.
    pub(super) async fn unlink(&mut self, identity: Uuid) -> Result<()> {
        let id = self.player.id;
        let removed = sqlx::query!(
            "DELETE FROM identities WHERE player_id = $1 AND id = $2",
            id,
            identity
        );
        if removed.execute(&mut *self.db).await?.rows_affected() == 0 {
            return Err(Code::NotFound.because("None of your identities has this id."));
        }
        if identities::list(self.db, id).await?.is_empty()
            && !players::has_password(self.db, id).await?
        {
            return Err(Code::Forbidden
                .because("This is your only way to sign in. Set a password first.")
                .with_reason(Reason::NeedsPassword));
        }
        tokens::revoke_from(self.db, id, identity, self.proof.token()).await
    }

    /// Leaves nothing of the account's own row but its id, and a pupil's class.
    pub(super) async fn close(self) -> Result<()> {
        sqlx::query!(
            "UPDATE players
             SET username = NULL, display_name = NULL, password_hash = NULL, created_at = 'epoch',
                 challenges_from = DEFAULT, banned_since = NULL
             WHERE id = $1",
            self.player.id
        )
        .execute(&mut *self.db)
        .await?;
        held_names::hold(self.db, &self.player).await
    }
}
