//! Trying a change until it wins its race, and making a repeated request take effect once.

use serde::Serialize;
use serde_with::hex::Hex;
use uuid::Uuid;

use super::context::Context;
use crate::database::{Connection, is_duplicate};
use crate::error::{Code, Error, Result};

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
    pub subject_id: Uuid,
    /// How many moves a match had after it, or how many rounds a tournament.
    pub step: usize,
}

async fn look_up(db: &mut Connection, key: &IdempotencyKey) -> Result<Option<Effect>> {
    let row = sqlx::query!(
        "SELECT fingerprint, subject_id, step FROM idempotency_keys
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
            subject_id: row.subject_id,
            step: row.step.unsigned_abs() as usize,
        })),
    }
}

/// For an attempt that is about to do something else than store its key.
pub async fn check_unused(db: &mut Connection, key: Option<&IdempotencyKey>) -> Result<()> {
    match key {
        Some(key) if look_up(db, key).await?.is_some() => Err(Error::contended()),
        _ => Ok(()),
    }
}

/// Stores the key, for a request that does not save a new version of a match.
pub async fn remember(
    db: &mut Connection,
    key: Option<&IdempotencyKey>,
    subject_id: Uuid,
    step: usize,
) -> Result<()> {
    let Some(key) = key else {
        return Ok(());
    };
    sqlx::query!(
        "INSERT INTO idempotency_keys (player_id, key, fingerprint, subject_id, step)
         VALUES ($1, $2, $3, $4, $5)",
        key.player,
        key.text,
        &key.fingerprint,
        subject_id,
        step as i32,
    )
    .execute(db)
    .await
    .map_err(contended_if_used)?;
    Ok(())
}

/// A key that is already stored fails the write, after which the action looks it up.
pub fn contended_if_used(error: sqlx::Error) -> Error {
    if is_duplicate(&error, "idempotency_keys_pkey") {
        Error::contended()
    } else {
        error.into()
    }
}

/// Each round of a race has a winner, so this many racers all get through.
const MOST_TRIES: usize = 128;

pub enum Done<T> {
    Now(T),
    /// By an earlier request with the same key.
    Earlier(Effect),
}

/// Runs `attempt` until it does not lose a race. It must give `key` to its commit.
///
/// A request that has taken effect cannot do so again, since its key is taken. But it may fail
/// for any other reason first, so the key is looked up after every failure, and only then.
pub async fn retry_idempotent<T>(
    context: &mut Context,
    key: Option<&IdempotencyKey>,
    mut attempt: impl AsyncFnMut(&mut Context) -> Result<T>,
) -> Result<Done<T>> {
    for _ in 0..MOST_TRIES {
        let failure = match attempt(context).await {
            Ok(done) => return Ok(Done::Now(done)),
            Err(error) if error.code == Code::Unavailable => return Err(error),
            Err(error) => error,
        };
        if let Some(key) = key
            && let Some(effect) = look_up(context.db().await?, key).await?
        {
            return Ok(Done::Earlier(effect));
        }
        if failure.code != Code::Contended {
            return Err(failure);
        }
    }
    Err(Error::contended())
}

/// [`retry_idempotent`] for a change that has no key.
pub async fn retry<T>(
    context: &mut Context,
    attempt: impl AsyncFnMut(&mut Context) -> Result<T>,
) -> Result<T> {
    match retry_idempotent(context, None, attempt).await? {
        Done::Now(done) => Ok(done),
        Done::Earlier(_) => Err(Error::internal(
            "a change with no key was taken for a repeat",
        )),
    }
}

/// Runs `insert` with a new id in a transaction that also stores the key. Answers with that id, or
/// with the one that an earlier request with the key made.
pub async fn create_once(
    context: &mut Context,
    key: Option<&IdempotencyKey>,
    insert: impl AsyncFn(&mut Connection, Uuid) -> Result<()>,
) -> Result<Uuid> {
    let id = Uuid::now_v7();
    let store = async |db: &mut Connection| {
        insert(db, id).await?;
        remember(db, key, id, 0).await
    };
    Ok(
        match retry_idempotent(context, key, async |it| it.transaction(&store).await).await? {
            Done::Now(()) => id,
            Done::Earlier(effect) => effect.subject_id,
        },
    )
}
