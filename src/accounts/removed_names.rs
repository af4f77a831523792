//! Names that the operator took from a player, who may not set them again.

use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::names::{not_allowed, plain_spelling};
use crate::database::Connection;
use crate::error::{Reason, Result};

pub(super) async fn add(db: &mut Connection, player: Uuid, name: &str) -> Result<()> {
    sqlx::query!(
        "INSERT INTO removed_names VALUES ($1, $2) ON CONFLICT DO NOTHING",
        player,
        hash_of(name)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Hold the player's lock, or a request that is under way could put the name back.
pub(super) async fn check(
    db: &mut Connection,
    player: Uuid,
    field: &str,
    name: &str,
) -> Result<()> {
    let removed = sqlx::query!(
        "SELECT FROM removed_names WHERE player_id = $1 AND hash = $2",
        player,
        hash_of(name)
    );
    if removed.fetch_optional(db).await?.is_some() {
        return Err(not_allowed(
            field,
            Reason::Removed,
            "was removed by the operator",
        ));
    }
    Ok(())
}

fn hash_of(name: &str) -> Vec<u8> {
    let plain = plain_spelling(name);
    Sha256::digest(if plain.is_empty() {
        name.trim()
    } else {
        &plain
    })
    .to_vec()
}
