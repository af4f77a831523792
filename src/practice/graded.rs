//! The next graded puzzle. Each level's are stored as they are first needed, and everyone goes
//! through them in the same order, so most requests make none.

use std::time::Duration;

use sqlx::types::Json;
use uuid::Uuid;

use super::level::Level;
use super::puzzle::{Draft, StoredPuzzle};
use super::store;
use crate::access::Viewer;
use crate::accounts;
use crate::app::context::Context;
use crate::app::idempotency::retry;
use crate::compute::Work;
use crate::database::Connection;
use crate::error::{Error, Reason, Result};
use crate::games::cross_purposes::graded_puzzle;

/// Callers with no token draw from so many of each level, which bounds what they can have stored.
const DRAWN_FROM: i64 = 500;
const MOST_MADE_IN_A_DAY: i32 = 300;

/// A player is never given one that they have had or tried.
pub async fn next_puzzle(
    context: &mut Context,
    viewer: Viewer,
    level: Option<Level>,
) -> Result<StoredPuzzle> {
    let level = match (level, viewer.id()) {
        (Some(level), _) => level,
        (None, Some(player)) => Level::of(context.db().await?, player).await?,
        (None, None) => Level(1),
    };
    let place = rand::random_range(0..DRAWN_FROM);
    let find_or_make = async |context: &mut Context| {
        let stored = match viewer.id() {
            Some(player) => {
                context
                    .transaction(async |db| advance(db, player, level).await)
                    .await?
            }
            None => at_place(context.db().await?, level, place).await?,
        };
        match stored {
            Some(id) => Ok(id),
            None => make_for(context, viewer, level).await,
        }
    };
    let id = retry(context, find_or_make).await?;
    store::by_id(context.db().await?, id, viewer).await
}

async fn at_place(db: &mut Connection, level: Level, place: i64) -> Result<Option<Uuid>> {
    let id = sqlx::query_scalar!(
        "SELECT id FROM puzzles WHERE level = $1 ORDER BY id OFFSET $2 LIMIT 1",
        level.0,
        place
    );
    Ok(id.fetch_optional(db).await?)
}

/// Moves the player on to the level's next stored puzzle, if there is one.
async fn advance(db: &mut Connection, player: Uuid, level: Level) -> Result<Option<Uuid>> {
    accounts::lock_caller(db, player).await?;
    let next = sqlx::query_scalar!(
        "INSERT INTO puzzle_places
         SELECT $1, level, id, current_date, 0 FROM puzzles
         WHERE level = $2
           AND id > coalesce((SELECT puzzle_id FROM puzzle_places WHERE player_id = $1 AND level = $2), $3)
           AND NOT EXISTS (SELECT FROM puzzle_attempts WHERE player_id = $1 AND puzzle_id = id)
         ORDER BY id LIMIT 1
         ON CONFLICT (player_id, level) DO UPDATE SET puzzle_id = excluded.puzzle_id RETURNING puzzle_id",
        player,
        level.0,
        Uuid::nil()
    );
    Ok(next.fetch_optional(db).await?)
}

/// A player must then come to it as to any other, so for them it fails as contended.
async fn make_for(context: &mut Context, viewer: Viewer, level: Level) -> Result<Uuid> {
    if let Some(player) = viewer.id().filter(|_| context.services.rate_limits.is_on()) {
        count_made(context.db().await?, player, level).await?;
    }
    let made = context
        .compute(Work::Advice, move || {
            graded_puzzle(level.0 as usize, rand::random())
        })
        .await?;
    let made = made.ok_or_else(|| Error::unavailable("No puzzle was found in time. Try again."))?;
    let draft = Draft::new(made.board, made.plies, None)?;
    let insert = sqlx::query_scalar!(
        "INSERT INTO puzzles (id, setup, plies, solutions, level, fingerprint) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT DO NOTHING RETURNING id",
        Uuid::now_v7(),
        Json(&draft.board) as _,
        draft.plies.cast_signed(),
        Json(&made.solutions) as _,
        level.0,
        draft.fingerprint(),
    );
    let id = insert.fetch_optional(context.db().await?).await?;
    id.filter(|_| viewer.id().is_none())
        .ok_or_else(Error::contended)
}

async fn count_made(db: &mut Connection, player: Uuid, level: Level) -> Result<()> {
    let made = sqlx::query_scalar!(
        "UPDATE puzzle_places
         SET made_count = CASE WHEN made_on = current_date THEN made_count ELSE 0 END + 1, made_on = current_date
         WHERE player_id = $1 AND level = $2 RETURNING made_count",
        player,
        level.0
    );
    if made.fetch_optional(db).await? > Some(MOST_MADE_IN_A_DAY) {
        let what = "new puzzles of this level in one day";
        return Err(
            Error::rate_limited(what, Duration::from_hours(1)).with_reason(Reason::TooManyPuzzles)
        );
    }
    Ok(())
}
