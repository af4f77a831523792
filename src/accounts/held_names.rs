//! Usernames that were given up. Nobody else gets one for a while, so that nobody passes for its
//! last owner, and a deleted account cannot come back under it to slip a block.

use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::names::GUEST_PREFIX;
use super::{Player, Username};
use crate::database::Connection;
use crate::error::{Code, Result};

const HELD_DAYS: i32 = 30;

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

fn hash_of(username: &str) -> Vec<u8> {
    Sha256::digest(username.to_ascii_lowercase()).to_vec()
}
