//! Usernames that were given up. Nobody else gets one for a while, so that nobody passes for its
//! last owner, and a deleted account cannot come back under it to slip a block.

use std::time::Duration;

use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::names::GUEST_PREFIX;
use super::{Player, Username};
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};

const HELD_DAYS: i32 = 30;
/// So that nobody corners names by passing through them.
const MOST_HELD: i64 = 10;

pub(super) async fn hold(db: &mut Connection, last_owner: &Player) -> Result<()> {
    // Nobody can choose a guest's made-up name.
    if last_owner.username.starts_with(GUEST_PREFIX) {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO held_names VALUES ($1, $2, now() + make_interval(days => $3))
         ON CONFLICT (hash) DO UPDATE SET player_id = $2, held_until = excluded.held_until",
        hash_of(&last_owner.username),
        last_owner.id,
        HELD_DAYS,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Call it after the name is stored, in that transaction. Storing it waits for whoever is giving
/// it up, whose hold can then be seen.
pub(super) async fn check_free(db: &mut Connection, name: &Username, taker: Uuid) -> Result<()> {
    let held = sqlx::query!(
        "SELECT FROM held_names
         WHERE hash = $1 AND held_until > now() AND player_id IS DISTINCT FROM $2",
        hash_of(name.as_str()),
        taker
    );
    if held.fetch_optional(db).await?.is_some() {
        let detail = format!("A username is held for {HELD_DAYS} days after its last use.");
        return Err(Code::UsernameTaken.because(detail).with_field("username"));
    }
    Ok(())
}

/// Fails if the player may not give up another name yet. They can always take an old one back.
pub(super) async fn check_room(db: &mut Connection, next: &Username, player: Uuid) -> Result<()> {
    let wait = sqlx::query_scalar!(
        r#"WITH taken_back AS (DELETE FROM held_names WHERE hash = $3 AND player_id = $1)
           SELECT extract(epoch FROM held_until - now())::bigint AS "wait!" FROM held_names
           WHERE player_id = $1 AND held_until > now() AND hash <> $3
           ORDER BY held_until DESC OFFSET $2::bigint - 1 LIMIT 1"#,
        player,
        MOST_HELD,
        hash_of(next.as_str())
    );
    let Some(seconds) = wait.fetch_optional(db).await? else {
        return Ok(());
    };
    let wait = Duration::from_secs(seconds.unsigned_abs());
    Err(Error::rate_limited("changes of username", wait).with_reason(Reason::TooManyRenames))
}

fn hash_of(username: &str) -> Vec<u8> {
    Sha256::digest(username.to_ascii_lowercase()).to_vec()
}
