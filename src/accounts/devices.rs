//! A player's tokens, as the devices that hold them.

use chrono::{DateTime, NaiveDate, Utc};
use uuid::Uuid;

use super::store::tokens::TOKEN_DAYS;
use super::{TokenHash, signed_out};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::text::label;
use crate::text::paging::{Cursor, Page, PageRequest};

/// A web push subscription fits, and so does the index on them.
const LONGEST_PUSH_TOKEN: usize = 2_048;

pub struct Device {
    /// Half of the token's hash, which tells nothing of the token.
    pub id: Uuid,
    pub name: Option<String>,
    pub created_at: Option<DateTime<Utc>>,
    pub last_used_on: NaiveDate,
    pub is_current: bool,
    pub has_push_token: bool,
}

/// The player's devices, or only the `current` one.
async fn select(
    db: &mut Connection,
    player: Uuid,
    current: &TokenHash,
    is_only_current: bool,
    page: PageRequest,
) -> Result<Page<Device>> {
    let devices = sqlx::query_as!(
        Device,
        r#"SELECT id AS "id!", device_name AS name, signed_in_at AS created_at,
                  hash = $2 AS "is_current!",
                  ((expires_at - make_interval(days => $4)) AT TIME ZONE 'UTC')::date
                      AS "last_used_on!",
                  EXISTS (SELECT FROM push_tokens WHERE token_hash = hash) AS "has_push_token!"
           FROM tokens, CAST(encode(substr(hash, 1, 16), 'hex') AS uuid) AS id
           WHERE player_id = $1 AND expires_at > now() AND (hash = $2 OR NOT $3)
             AND (coalesce(signed_in_at, 'epoch'), id) < ($5, $6)
           ORDER BY coalesce(signed_in_at, 'epoch') DESC, id DESC LIMIT $7"#,
        player,
        current.as_bytes(),
        is_only_current,
        TOKEN_DAYS,
        page.after.time(),
        page.after.id,
        page.rows_to_read(),
    );
    let place = |device: &Device| Cursor::at(device.created_at.unwrap_or_default(), device.id);
    Ok(page.cut(devices.fetch_all(db).await?, place))
}

pub async fn list(
    context: &mut Context,
    player: Uuid,
    current: &TokenHash,
    page: PageRequest,
) -> Result<Page<Device>> {
    select(context.db().await?, player, current, false, page).await
}

/// What is `None` stays as it is, and what is blank is cleared.
pub async fn describe(
    context: &mut Context,
    player: Uuid,
    token: &TokenHash,
    name: Option<&str>,
    push_token: Option<&str>,
) -> Result<Device> {
    let name = (name.map(|name| label::parse("device_name", name, 60))).transpose()?;
    let push_token = push_token.map(parse_push_token).transpose()?;
    let change = async |db: &mut Connection| {
        // This locks the token, so that it is not revoked before its push token is stored.
        let named = sqlx::query!(
            "UPDATE tokens SET device_name = CASE WHEN $2 THEN $3 ELSE device_name END
             WHERE hash = $1",
            token.as_bytes(),
            name.is_some(),
            name.clone().flatten(),
        );
        if named.execute(&mut *db).await?.rows_affected() == 0 {
            return Err(signed_out());
        }
        if let Some(push_token) = push_token {
            set_push_token(db, token, push_token).await?;
        }
        let mut found = select(db, player, token, true, PageRequest::FIRST_AND_LARGEST).await?;
        found.items.pop().ok_or_else(signed_out)
    };
    context.transaction(change).await
}

fn parse_push_token(text: &str) -> Result<&str> {
    let is_printable = |byte: u8| matches!(byte, b' '..=b'~');
    let reason = match (text.bytes().all(is_printable), text.len()) {
        (true, ..=LONGEST_PUSH_TOKEN) => return Ok(text.trim()),
        (true, _) => Reason::WrongLength,
        (false, _) => Reason::WrongCharacters,
    };
    let limit = format!("at most {LONGEST_PUSH_TOKEN} printable ASCII characters");
    Err(Error::invalid_field("push_token", limit)
        .with_reason(reason)
        .with_range(0..=LONGEST_PUSH_TOKEN))
}

async fn set_push_token(db: &mut Connection, token: &TokenHash, push_token: &str) -> Result<()> {
    let hash = token.as_bytes();
    let clear = sqlx::query!("DELETE FROM push_tokens WHERE token_hash = $1", hash);
    clear.execute(&mut *db).await?;
    sqlx::query!(
        "INSERT INTO push_tokens SELECT $1, $2 WHERE $1 <> ''
         ON CONFLICT (push_token) DO UPDATE SET token_hash = excluded.token_hash",
        push_token,
        hash
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn sign_out(context: &mut Context, player: Uuid, device: Uuid) -> Result<()> {
    let revoked = sqlx::query!(
        "DELETE FROM tokens WHERE player_id = $1 AND substr(hash, 1, 16) = $2",
        player,
        &device.as_bytes()[..]
    );
    if revoked.execute(context.db().await?).await?.rows_affected() == 0 {
        return Err(Code::NotFound.because("None of your devices has this id."));
    }
    context.services.events.announce([player]);
    Ok(())
}

/// Of the devices on which the player is signed in.
pub async fn push_tokens(db: &mut Connection, player: Uuid) -> Result<Vec<String>> {
    let found = sqlx::query_scalar!(
        "SELECT push_token FROM tokens JOIN push_tokens ON token_hash = hash
         WHERE player_id = $1 AND expires_at > now() ORDER BY expires_at DESC LIMIT 100",
        player
    );
    Ok(found.fetch_all(db).await?)
}
