//! Aborts and no-shows, of which a player may have only a few in a day.

use std::time::Duration;

use uuid::Uuid;

use crate::database::Connection;
use crate::error::{Error, Reason, Result};
use crate::matches::model::Match;

const MOST_IN_A_DAY: i64 = 5;

/// Counts those among matches that are ending, unless whoever walked out is deleted.
pub async fn add(db: &mut Connection, ended: &[Match], undeleted: &[Uuid]) -> Result<()> {
    let (players, opponents): (Vec<Uuid>, Vec<Uuid>) = (ended.iter().filter_map(Match::walkout))
        .filter(|(player, _)| undeleted.contains(player))
        .unzip();
    if !players.is_empty() {
        let add = sqlx::query!(
            "INSERT INTO walkouts SELECT * FROM unnest($1::uuid[], $2::uuid[])",
            &players,
            &opponents
        );
        add.execute(db).await?;
    }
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
