//! All that deleting an account erases, and all that it leaves.
//!
//! The player's own row loses its names and its password, and keeps only its id.

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::ways_in::WaysIn;
use super::{Proof, reports};
use crate::database::Connection;
use crate::error::Result;
use Fate::*;

/// What becomes of the rows that refer to a deleted player.
#[derive(Clone, Copy)]
pub enum Fate {
    Deleted,
    /// By the analysis job, in bounded steps. It alone writes these tables, and there may be many.
    DeletedLater,
    /// The row stays, after this `SET`.
    Cleared(&'static str),
    /// Neither of those will do, for the reason given.
    Other(&'static str),
}

/// Every column that refers to a player. A test fails while the schema has one that is not here.
#[rustfmt::skip]
pub const TRACES: &[(&str, &str, Fate)] = &[
    ("tokens", "player_id", Deleted),
    ("identities", "player_id", Deleted),
    ("recovery_codes", "player_id", Deleted),
    ("pupils", "player_id", Deleted),
    ("teachers", "player_id", Deleted),
    ("classes", "founder_id", Cleared("founder_id = NULL")),
    ("task_tries", "player_id", Deleted),
    ("removed_names", "player_id", Deleted),
    ("held_names", "player_id", Cleared("player_id = NULL")),
    ("blocks", "blocker_id", Deleted),
    ("blocks", "blocked_id", Deleted),
    ("reports", "reporter_id", Cleared("reporter_id = NULL")),
    ("reports", "player_id", Other("a report is evidence until `reports::settle` erases it")),
    ("outbox", "player_id", Other("events are deleted below, but for those of reports")),
    ("idempotency_keys", "player_id", Deleted),
    ("matches", "player0", Other("opponents keep them; imports and a pupil's go in `matches::erase`")),
    ("matches", "player1", Other("likewise")),
    ("tournaments", "organiser_id",
        Cleared("organiser_id = NULL, name = NULL, version = version + 1, check_at = now()")),
    ("entries", "player_id", Other("the others' standings depend on it")),
    ("pairings", "player0", Other("likewise")),
    ("pairings", "player1", Other("likewise")),
    ("walkouts", "player_id", Deleted),
    ("walkouts", "opponent_id", Other("the row is the other player's, and lasts a day")),
    ("result_tallies", "player_id", Deleted),
    ("attempt_tallies", "player_id", Deleted),
    ("bot_tallies", "player_id", Deleted),
    ("rivalry_tallies", "player_id", Deleted),
    ("rivalry_tallies", "opponent_id", Other("the totals are the other player's, and go only with a pupil's matches")),
    ("ratings", "player_id", Other("`ratings::erase` also takes them out of the ranks")),
    ("rating_history", "player_id", DeletedLater),
    ("progress_days", "player_id", DeletedLater),
    ("explorer_positions", "player_id", DeletedLater),
    ("explorer_positions", "viewer_id", DeletedLater),
    ("explorer_games", "player_id", DeletedLater),
    ("explorer_games", "viewer_id", DeletedLater),
    ("explorer_choices", "player_id", DeletedLater),
    ("explorer_choices", "viewer_id", DeletedLater),
    ("analysis_queue", "subject_id", Other("it is how the job learns of the deletion")),
    ("puzzle_attempts", "player_id", Deleted),
    ("puzzle_levels", "player_id", Deleted),
    ("puzzle_places", "player_id", Deleted),
    ("chains", "player_id", Deleted),
    ("puzzles", "setter_id", Cleared("setter_id = NULL, fingerprint = NULL, title = NULL")),
];

const ROWS_PER_STEP: u64 = 20_000;

/// Call it in a transaction, whose lock on the player keeps new rows from appearing.
pub async fn erase(db: &mut Connection, player: Uuid, proof: &Proof<'_>) -> Result<()> {
    WaysIn::open(db, player, proof).await?.close().await?;
    let reports = reports::lock_concerning(db, player).await?;
    for &(table, column, fate) in TRACES {
        let statement = match fate {
            Deleted => format!("DELETE FROM {table} WHERE {column} = $1"),
            Cleared(changes) => format!("UPDATE {table} SET {changes} WHERE {column} = $1"),
            DeletedLater | Other(_) => continue,
        };
        let statement = sqlx::query(AssertSqlSafe(statement)).bind(player);
        statement.execute(&mut *db).await?;
    }
    reports::settle(db, &reports).await?;
    sqlx::query!(
        "WITH unsent AS (DELETE FROM outbox WHERE player_id = $1 AND type <> 'report.created')
         INSERT INTO analysis_queue VALUES ($1, 'forget', 0, clock_timestamp())
         ON CONFLICT DO NOTHING",
        player
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Deletes some of what [`erase`] left for later, and says whether that was all.
pub async fn erase_the_rest(db: &mut Connection, players: &[Uuid]) -> Result<bool> {
    let mut room = ROWS_PER_STEP;
    for (table, column, _) in TRACES
        .iter()
        .filter(|trace| matches!(trace.2, DeletedLater))
    {
        // The nil id stands for nobody, and an index may leave it out.
        let statement = format!(
            "DELETE FROM {table} WHERE ctid = ANY(ARRAY(
                 SELECT ctid FROM {table} WHERE {column} = ANY($1) AND {column} <> '{}' LIMIT $2))",
            Uuid::nil()
        );
        let statement = sqlx::query(AssertSqlSafe(statement)).bind(players);
        let deleted = statement.bind(room.cast_signed()).execute(&mut *db).await?;
        room -= deleted.rows_affected();
    }
    Ok(room > 0)
}
