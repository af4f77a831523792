//! The `Idempotency-Key`s of requests that took effect.

use serde::Serialize;
use serde_with::hex::Hex;
use uuid::Uuid;

use crate::database::{Connection, is_duplicate};
use crate::error::{Code, Error, Result};
use crate::matches::model::Match;

/// A player's `Idempotency-Key`, with the fingerprint of the request that it came on.
#[serde_with::serde_as]
#[derive(Clone, Serialize)]
pub struct IdempotencyKey {
    player: Uuid,
    #[serde_as(as = "Hex")]
    #[serde(rename = "key")]
    text: Vec<u8>,
    #[serde_as(as = "Hex")]
    fingerprint: [u8; 32],
}

impl IdempotencyKey {
    pub fn new(player: Uuid, text: Vec<u8>, fingerprint: [u8; 32]) -> Self {
        Self {
            player,
            text,
            fingerprint,
        }
    }
}

/// What a key's first request did.
pub struct Effect {
    pub player: Uuid,
    pub match_id: Uuid,
    pub log_length: usize,
}

pub async fn look_up(db: &mut Connection, key: &IdempotencyKey) -> Result<Option<Effect>> {
    let row = sqlx::query!(
        "SELECT fingerprint, match_id, log_length FROM idempotency_keys
         WHERE player_id = $1 AND key = $2",
        key.player,
        key.text
    );
    match row.fetch_optional(db).await? {
        Some(row) if row.fingerprint != key.fingerprint => Err(Code::IdempotencyKeyReused.because(
            "This Idempotency-Key was used for a different request. Give each request its own.",
        )),
        row => Ok(row.map(|row| Effect {
            player: key.player,
            match_id: row.match_id,
            log_length: row.log_length.unsigned_abs() as usize,
        })),
    }
}

/// Stores the key, for a request that does not save a new version of its match.
pub async fn remember(
    db: &mut Connection,
    key: Option<&IdempotencyKey>,
    about: &Match,
) -> Result<()> {
    let Some(key) = key else {
        return Ok(());
    };
    sqlx::query!(
        "INSERT INTO idempotency_keys (player_id, key, fingerprint, match_id, log_length)
         VALUES ($1, $2, $3, $4, $5)",
        key.player,
        key.text,
        &key.fingerprint,
        about.record.id,
        about.moves.len() as i32,
    )
    .execute(db)
    .await
    .map_err(contended_if_used)?;
    Ok(())
}

/// A key that is already stored fails the write, after which the action looks it up.
pub(super) fn contended_if_used(error: sqlx::Error) -> Error {
    if is_duplicate(&error, "idempotency_keys_pkey") {
        Error::contended()
    } else {
        error.into()
    }
}
