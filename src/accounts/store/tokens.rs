use std::time::Duration;

use uuid::Uuid;

use crate::accounts::player::query_player;
use crate::accounts::{Player, Session, Token, TokenHash, signed_out};
use crate::database::Connection;
use crate::error::{Code, Result};

/// A token lapses after this many days without use.
pub const TOKEN_DAYS: i32 = 90;
/// Renewing a token only once a day keeps other requests free of a write.
pub const RENEW_BELOW_DAYS: i32 = TOKEN_DAYS - 1;

/// Issues a fresh token to a player who is locked or new, and who may have come by an `identity`.
pub async fn open_session(
    db: &mut Connection,
    player: Player,
    identity: Option<Uuid>,
) -> Result<Session> {
    if player.is_banned {
        return Err(Code::Banned.because("The operator has banned this account."));
    }
    let token = Token::generate();
    let hash = token.hash();
    let expires_at = sqlx::query_scalar!(
        "INSERT INTO tokens (hash, player_id, expires_at, proved_at, identity_ids)
         VALUES ($1, $2, now() + make_interval(days => $3), now(), $4) RETURNING expires_at",
        hash.as_bytes(),
        player.id,
        TOKEN_DAYS,
        identity.as_slice(),
    );
    Ok(Session {
        expires_at: expires_at.fetch_one(db).await?,
        player,
        token,
    })
}

/// Banned players too.
pub async fn holder(db: &mut Connection, token: &TokenHash) -> Result<Option<Player>> {
    let recently_used = query_player!(
        "SELECT",
        "FROM tokens JOIN players ON id = player_id
         WHERE hash = $1 AND expires_at > now() + make_interval(days => CASE WHEN is_fixed THEN 0 ELSE $2 END)",
        token.as_bytes(),
        RENEW_BELOW_DAYS
    );
    if let Some(player) = recently_used.fetch_optional(&mut *db).await? {
        return Ok(Some(player));
    }
    let renewed = query_player!(
        "UPDATE tokens SET expires_at = now() + make_interval(days => $2) FROM players
         WHERE hash = $1 AND expires_at > now() AND id = player_id RETURNING",
        "",
        token.as_bytes(),
        TOKEN_DAYS
    );
    let renewed = renewed.fetch_optional(&mut *db).await?;
    if let Some(pupil) = renewed.as_ref().filter(|player| player.class_id.is_some()) {
        note_pupil_active(db, pupil.id).await?;
    }
    Ok(renewed)
}

/// Only the date is kept, for the teacher and for the class's expiry.
pub async fn note_pupil_active(db: &mut Connection, pupil: Uuid) -> Result<()> {
    let note = sqlx::query!(
        "UPDATE pupils SET last_active_on = current_date WHERE player_id = $1",
        pupil
    );
    Ok(note.execute(db).await.map(drop)?)
}

/// Makes a new session end after so many hours, however it is used.
pub async fn fix_expiry(db: &mut Connection, session: &mut Session, hours: i32) -> Result<()> {
    let hash = session.token.hash();
    let fix = sqlx::query_scalar!(
        "UPDATE tokens SET is_fixed = true, expires_at = now() + make_interval(hours => $2)
         WHERE hash = $1 RETURNING expires_at",
        hash.as_bytes(),
        hours
    );
    session.expires_at = fix.fetch_one(db).await?;
    Ok(())
}

pub async fn revoke(
    db: &mut Connection,
    player: Uuid,
    only: Option<&TokenHash>,
    except: Option<&TokenHash>,
) -> Result<()> {
    sqlx::query!(
        "DELETE FROM tokens
         WHERE player_id = $1 AND hash = coalesce($2, hash) AND hash IS DISTINCT FROM $3",
        player,
        only.map(TokenHash::as_bytes),
        except.map(TokenHash::as_bytes),
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Revokes the tokens that an identity opened or proved, and the old ones of which that is unknown.
pub async fn revoke_from(
    db: &mut Connection,
    player: Uuid,
    identity: Uuid,
    except: Option<&TokenHash>,
) -> Result<()> {
    sqlx::query!(
        "DELETE FROM tokens WHERE player_id = $1 AND hash IS DISTINCT FROM $3
                              AND ($2 = ANY(identity_ids)) IS NOT FALSE",
        player,
        identity,
        except.map(TokenHash::as_bytes),
    )
    .execute(db)
    .await?;
    Ok(())
}

/// `None` if the token is revoked, or its player banned.
pub async fn is_fresh(
    db: &mut Connection,
    token: &TokenHash,
    within: Duration,
) -> Result<Option<bool>> {
    let is_fresh = sqlx::query_scalar!(
        r#"SELECT (password_hash IS NULL OR proved_at > now() - make_interval(secs => $2)) IS TRUE
                      AS "is_fresh!"
           FROM tokens JOIN players ON id = player_id WHERE hash = $1 AND banned_since IS NULL"#,
        token.as_bytes(),
        within.as_secs_f64(),
    );
    Ok(is_fresh.fetch_optional(db).await?)
}

/// Makes the token fresh, by a password or by this `identity`. Fails if it is revoked.
pub async fn note_proof(
    db: &mut Connection,
    token: &TokenHash,
    identity: Option<Uuid>,
) -> Result<()> {
    let noted = sqlx::query!(
        "UPDATE tokens SET proved_at = clock_timestamp(),
             identity_ids = CASE WHEN NOT identity_ids @> $2 THEN identity_ids || $2
                                 ELSE identity_ids END
         WHERE hash = $1 RETURNING player_id",
        token.as_bytes(),
        identity.as_slice(),
    );
    let noted = noted.fetch_optional(db).await?;
    noted.map(drop).ok_or_else(signed_out)
}
