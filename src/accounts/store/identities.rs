use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::accounts::oidc::Identity;
use crate::database::Connection;
use crate::error::{Code, Reason, Result};

pub struct Linked {
    pub id: Uuid,
    pub issuer: String,
    pub subject: String,
    pub confirmed: bool,
    pub created_at: DateTime<Utc>,
    pub last_used_at: Option<DateTime<Utc>>,
}

pub async fn list(db: &mut Connection, player: Uuid) -> Result<Vec<Linked>> {
    let linked = sqlx::query_as!(
        Linked,
        "SELECT id, issuer, subject, confirmed, created_at, last_used_at FROM identities
         WHERE player_id = $1 ORDER BY created_at DESC",
        player
    );
    Ok(linked.fetch_all(db).await?)
}

/// The lock is on the identity, known or not, so that two first sign-ins make one player. Take it
/// before the player's.
pub async fn lock_owner(db: &mut Connection, identity: &Identity) -> Result<Option<Uuid>> {
    let (issuer, subject) = (&identity.issuer, &identity.subject);
    let lock = sqlx::query!(
        "SELECT FROM pg_advisory_xact_lock(hashtext($1), hashtext($2))",
        issuer,
        subject
    );
    lock.execute(&mut *db).await?;
    let owner = sqlx::query_scalar!(
        "SELECT player_id FROM identities WHERE issuer = $1 AND subject = $2",
        issuer,
        subject
    );
    Ok(owner.fetch_optional(db).await?)
}

/// Uses up an ID token for one of the locked player's confirmed identities, and answers with that
/// identity's id.
pub async fn take_token(db: &mut Connection, player: Uuid, identity: &Identity) -> Result<Uuid> {
    let found = sqlx::query!(
        r#"WITH taken AS (
               INSERT INTO used_id_tokens VALUES ($4, $5) ON CONFLICT DO NOTHING RETURNING digest
           )
           UPDATE identities SET last_used_at = now()
           WHERE issuer = $1 AND subject = $2 AND player_id = $3
           RETURNING id, confirmed, EXISTS (TABLE taken) AS "is_unused!""#,
        identity.issuer,
        identity.subject,
        player,
        &identity.token_digest,
        identity.expires_at,
    );
    let (code, reason, fault) = match found.fetch_optional(db).await? {
        None => (
            Code::WrongCredentials,
            Reason::IdentityNotLinked,
            "is of an identity that is not linked to your account.",
        ),
        Some(found) if !found.is_unused => (
            Code::WrongCredentials,
            Reason::IdTokenUsed,
            "has been used. Get a new one from the provider.",
        ),
        Some(found) if !found.confirmed => (
            Code::ProofNeeded,
            Reason::IdentityNotConfirmed,
            "is of an identity that was linked before the password was changed. Sign in with the \
             password, and link it again.",
        ),
        Some(found) => return Ok(found.id),
    };
    let refusal = code.because(format!("id_token {fault}"));
    Err(refusal.with_field("id_token").with_reason(reason))
}
