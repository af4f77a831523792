//! Aborts and no-shows, of which a player may have only a few in a day.

use std::time::Duration;

use uuid::Uuid;

use crate::database::Connection;
use crate::error::{Error, Reason, Result};

const MOST_IN_A_DAY: i64 = 5;

pub async fn add(db: &mut Connection, player: Uuid, opponent: Uuid) -> Result<()> {
    sqlx::query!("INSERT INTO walkouts VALUES ($1, $2)", player, opponent)
        .execute(db)
        .await?;
    Ok(())
}

/// Fails while the player's quick and rated play must wait.
pub async fn check(db: &mut Connection, player: Uuid) -> Result<()> {
    let wait = sqlx::query_scalar!(
        r#"SELECT extract(epoch FROM happened_at + interval '24 hours' - now())::bigint AS "wait!"
           FROM walkouts WHERE player_id = $1 AND happened_at > now() - interval '24 hours'
           ORDER BY happened_at DESC OFFSET $2::bigint - 1 LIMIT 1"#,
        player,
        MOST_IN_A_DAY
    );
    let Some(seconds) = wait.fetch_optional(db).await? else {
        return Ok(());
    };
    let what = "matches left before moving, so quick and rated play must wait";
    Err(
        Error::rate_limited(what, Duration::from_secs(seconds.unsigned_abs()))
            .with_reason(Reason::TooManyAborts)
            .with_facts(|facts| facts.maximum = Some(MOST_IN_A_DAY)),
    )
}
