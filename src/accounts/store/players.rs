use uuid::Uuid;

use super::tokens::TOKEN_DAYS;
use crate::accounts::password::NO_PASSWORD;
use crate::accounts::player::query_player;
use crate::accounts::{Player, ProfileChange, Username, signed_out};
use crate::database::{Connection, is_duplicate};
use crate::error::{Code, Error, Result};

pub async fn insert(
    db: &mut Connection,
    username: &Username,
    password_hash: Option<&str>,
    display_name: Option<&str>,
) -> Result<Player> {
    query_player!(
        "INSERT INTO players (id, username, password_hash, display_name)
         VALUES ($1, $2, $3, $4) RETURNING",
        "",
        Uuid::now_v7(),
        username.as_str(),
        password_hash,
        display_name
    )
    .fetch_one(db)
    .await
    .map_err(explain_taken_name)
}

pub fn explain_taken_name(error: sqlx::Error) -> Error {
    if is_duplicate(&error, "players_username") {
        Code::UsernameTaken
            .because("That username is taken, whatever its case. Choose another.")
            .with_field("username")
    } else {
        error.into()
    }
}

/// Banned players too, but no pupil: only their class looks after one.
pub async fn by_username(db: &mut Connection, username: &Username) -> Result<Option<Player>> {
    let query = query_player!(
        "SELECT",
        "FROM players WHERE lower(username) = $1 AND class_id IS NULL",
        username.folded()
    );
    Ok(query.fetch_optional(db).await?)
}

/// For a sign-in, where text that is no username is merely wrong.
pub async fn named(db: &mut Connection, text: &str) -> Result<Option<Player>> {
    match Username::parse("username", text) {
        Ok(username) => by_username(db, &username).await,
        Err(_) => Ok(None),
    }
}

/// `None` for a guest, and [`NO_PASSWORD`] for a player who only has an identity.
pub async fn password_hash(db: &mut Connection, player: Uuid) -> Result<Option<String>> {
    let hash = sqlx::query_scalar!("SELECT password_hash FROM players WHERE id = $1", player);
    Ok(hash.fetch_optional(db).await?.flatten())
}

pub async fn has_password(db: &mut Connection, player: Uuid) -> Result<bool> {
    Ok((password_hash(db, player).await?).is_some_and(|hash| hash != NO_PASSWORD))
}

/// Changes all but the username, which is a way in.
pub async fn change_profile(
    db: &mut Connection,
    player: Uuid,
    change: &ProfileChange,
) -> Result<Option<Player>> {
    let changed = query_player!(
        "UPDATE players SET challenges_from = coalesce($2, challenges_from),
                            display_name = CASE WHEN $3 THEN $4 ELSE display_name END
         WHERE id = $1 AND username IS NOT NULL RETURNING",
        "",
        player,
        change.challenges_from as _,
        change.display_name.is_some(),
        change.display_name.as_ref().and_then(|name| name.text())
    );
    Ok(changed.fetch_optional(db).await?)
}

/// A ban is this one fact, which every reader goes by. So lifting it brings everything back.
pub async fn set_banned(db: &mut Connection, player: Uuid, is_banned: bool) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET banned_since = CASE WHEN $2 THEN coalesce(banned_since, now()) END
         WHERE id = $1 AND username IS NOT NULL",
        player,
        is_banned
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The player, locked until the transaction ends, unless the account is deleted.
pub async fn lock(db: &mut Connection, player: Uuid) -> Result<Option<Player>> {
    let locked = query_player!(
        "SELECT",
        "FROM players WHERE id = $1 AND username IS NOT NULL FOR NO KEY UPDATE",
        player
    );
    Ok(locked.fetch_optional(db).await?)
}

/// Locks these players until the transaction ends, and answers with those not deleted.
///
/// A transaction that needs players and a match locks the players first, here, so that locks
/// are always taken in one order.
pub async fn lock_undeleted(db: &mut Connection, players: &[Uuid]) -> Result<Vec<Uuid>> {
    let undeleted = sqlx::query_scalar!(
        "SELECT id FROM players WHERE id = ANY($1) AND username IS NOT NULL
         ORDER BY id FOR NO KEY UPDATE",
        players
    );
    Ok(undeleted.fetch_all(db).await?)
}

/// Like [`lock_undeleted`], for a caller, who is signed out if they have just been deleted.
pub async fn lock_caller(db: &mut Connection, caller: Uuid) -> Result<()> {
    let locked = lock_undeleted(db, &[caller]).await?.pop();
    locked.map(drop).ok_or_else(signed_out)
}

/// Like [`lock_undeleted`], and leaves out the banned too.
pub async fn lock_in_good_standing(db: &mut Connection, players: &[Uuid]) -> Result<Vec<Uuid>> {
    let found = sqlx::query_scalar!(
        "SELECT id FROM players WHERE id = ANY($1) AND username IS NOT NULL AND banned_since IS NULL
         ORDER BY id FOR NO KEY UPDATE",
        players
    );
    Ok(found.fetch_all(db).await?)
}

/// Guests with no way back in. A ban may yet be lifted, so it starts their time afresh.
pub async fn forgotten_guests(db: &mut Connection, limit: i64) -> Result<Vec<Uuid>> {
    let guests = sqlx::query_scalar!(
        "SELECT id FROM players
         WHERE password_hash IS NULL AND username IS NOT NULL
           AND created_at < now() - make_interval(days => $2)
           AND (banned_since IS NULL OR banned_since < now() - make_interval(days => $2))
           AND NOT EXISTS (SELECT FROM tokens WHERE player_id = id)
           AND NOT EXISTS (SELECT FROM recovery_codes WHERE player_id = id)
         LIMIT $1",
        limit,
        TOKEN_DAYS,
    );
    Ok(guests.fetch_all(db).await?)
}
