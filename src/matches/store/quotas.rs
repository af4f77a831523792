//! How much one player may have open. Check a new match while holding its creator's lock.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use uuid::Uuid;

use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::matches::model::{Match, Record};

const MOST_UNFINISHED: i64 = 500;
const MOST_IN_LOBBY: i64 = 10;
const MOST_IMPORTS: i64 = 500;
const MOST_IMPORTED_MOVES: i64 = 20_000;
/// One player may have made this many challenges to another that are still open, or that were
/// withdrawn or declined and are younger than [`CHALLENGE_MEMORY`].
const MOST_UNTAKEN_CHALLENGES: usize = 5;
const CHALLENGE_MEMORY: TimeDelta = TimeDelta::hours(1);
/// Suggested where no time will help, and only ending a match will.
const RETRY_AFTER: Duration = Duration::from_secs(60);

/// Only matches that the player created count, so that others cannot use up their room.
pub async fn check_unfinished(db: &mut Connection, new: &Record) -> Result<()> {
    let open = sqlx::query!(
        r#"SELECT count(*) AS "unfinished!",
                  count(*) FILTER (WHERE listed AND status = 'waiting') AS "in_lobby!"
           FROM (
               SELECT * FROM matches WHERE player0 = $1 AND ended_at IS NULL AND creator = 0
               UNION ALL
               SELECT * FROM matches WHERE player1 = $1 AND ended_at IS NULL AND creator = 1
           ) AS created WHERE tournament_id IS NULL"#,
        new.occupant(new.creator).player_id()
    )
    .fetch_one(db)
    .await?;
    if open.unfinished >= MOST_UNFINISHED {
        let what = "unfinished matches. Finish or cancel one";
        return Err(no_room(Reason::TooManyUnfinished, MOST_UNFINISHED, what));
    }
    if new.options.listed && open.in_lobby >= MOST_IN_LOBBY {
        let what = "matches in the lobby. Cancel one";
        return Err(no_room(Reason::TooManyInLobby, MOST_IN_LOBBY, what));
    }
    Ok(())
}

pub async fn check_imports(db: &mut Connection, new: &Match) -> Result<()> {
    // An import's first version has no move, and each later one has one.
    let kept = sqlx::query!(
        r#"SELECT count(*) AS "imports!", coalesce(sum(version - 1), 0) AS "moves!" FROM matches
           WHERE imported IS NOT NULL AND coalesce(player0, player1) = $1"#,
        new.record.occupant(new.record.creator).player_id()
    )
    .fetch_one(db)
    .await?;
    if kept.imports >= MOST_IMPORTS {
        let what = "imports. Remove one";
        return Err(no_room(Reason::TooManyImports, MOST_IMPORTS, what));
    }
    if kept.moves + new.moves.len() as i64 > MOST_IMPORTED_MOVES {
        let what = "moves in your imports. Remove one";
        return Err(no_room(
            Reason::TooManyImportedMoves,
            MOST_IMPORTED_MOVES,
            what,
        ));
    }
    Ok(())
}

fn no_room(reason: Reason, most: i64, what: &str) -> Error {
    Error {
        retry_after: Some(RETRY_AFTER),
        ..Code::RateLimited
            .because(format!("You may have {most} {what} first."))
            .with_reason(reason)
            .with_facts(|facts| facts.maximum = Some(most))
    }
}

pub async fn check_challenges(db: &mut Connection, new: &Record) -> Result<()> {
    let from = new.occupant(new.creator).player_id();
    let Some((from, to)) = from.zip(new.opposite_creator().player_id()) else {
        return Ok(());
    };
    let now = new.created_at;
    let untaken = untaken_challenges(db, from, to, now - CHALLENGE_MEMORY).await?;
    if untaken.len() < MOST_UNTAKEN_CHALLENGES {
        return Ok(());
    }
    let next_forgotten = untaken
        .iter()
        .find_map(|&made| (made + CHALLENGE_MEMORY - now).to_std().ok());
    Err(Error::rate_limited(
        "challenges that this player has not taken up",
        next_forgotten.unwrap_or(RETRY_AFTER),
    )
    .with_reason(Reason::TooManyChallenges))
}

/// When `from` made each challenge to `to`, since `since`, that was not taken up. Oldest first.
async fn untaken_challenges(
    db: &mut Connection,
    from: Uuid,
    to: Uuid,
    since: DateTime<Utc>,
) -> Result<Vec<DateTime<Utc>>> {
    let times = sqlx::query_scalar!(
        "SELECT created_at FROM matches
         WHERE ARRAY[player0, player1] IN (ARRAY[$1, $2]::uuid[], ARRAY[$2, $1]::uuid[])
           AND NOT is_public AND tournament_id IS NULL
           AND (ARRAY[player0, player1])[creator + 1] = $1
           AND (stage = 'waiting' OR stage = 'cancelled' AND created_at > $3
                                     AND cancel_reason IS DISTINCT FROM 'aborted')
         ORDER BY created_at",
        from,
        to,
        since,
    );
    Ok(times.fetch_all(db).await?)
}
