//! The steps that are still to take.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::text::enum_text::{from_text, to_text};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Adds a match to the explorers and to its players' results.
    Count,
    /// Adds a match to its players' accuracy.
    Judge,
    /// Works out what a match of the first release did to ratings. Only a migration queues it.
    Rate,
    /// Erases a deleted player's rows.
    Forget,
}

/// Those of the steps that have work due.
pub async fn due(db: &mut Connection, steps: &[Step]) -> Result<Vec<Step>> {
    let steps: Vec<String> = steps.iter().map(to_text).collect();
    let due = sqlx::query_scalar!(
        r#"SELECT step AS "step!" FROM unnest($1::text[]) AS asked (step)
           WHERE (SELECT true FROM analysis_queue WHERE step = asked.step AND due_at <= now()
                  ORDER BY place, due_at LIMIT 1)"#,
        &steps
    );
    (due.fetch_all(db).await?.iter())
        .map(|step| from_text(step))
        .collect()
}

/// Takes what is first in line, and hides it from other instances for a few seconds.
pub(super) async fn claim(db: &mut Connection, step: Step, limit: usize) -> Result<Vec<Uuid>> {
    let claimed = sqlx::query_scalar!(
        "UPDATE analysis_queue SET due_at = now() + interval '3 seconds'
         WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM analysis_queue WHERE step = $1 AND due_at <= now()
             ORDER BY place, due_at LIMIT $2 FOR UPDATE SKIP LOCKED))
         RETURNING subject_id",
        to_text(step),
        limit as i64
    );
    Ok(claimed.fetch_all(db).await?)
}

pub(super) async fn put_off(db: &mut Connection, step: Step, subjects: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "UPDATE analysis_queue SET due_at = now() + interval '10 minutes'
         WHERE subject_id = ANY($2) AND step || '' = $1",
        to_text(step),
        subjects
    )
    .execute(db)
    .await?;
    Ok(())
}

/// A match's place is how many its players ended in the minute before, so that whoever finishes
/// hundreds delays only themselves. Those from before an upgrade come last.
pub(super) async fn add_to_judge(db: &mut Connection, matches: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "INSERT INTO analysis_queue
         SELECT id, 'judge', CASE WHEN ended_at < now() - interval '1 hour' THEN 1000 ELSE (
             SELECT count(*) FROM unnest(ARRAY[m.player0, m.player1]) AS player, LATERAL (
                 SELECT FROM matches WHERE player0 = player
                   AND ended_at BETWEEN m.ended_at - interval '1 minute' AND m.ended_at
                 UNION ALL
                 SELECT FROM matches WHERE player1 = player
                   AND ended_at BETWEEN m.ended_at - interval '1 minute' AND m.ended_at
                 LIMIT 100) AS recent) END, now()
         FROM matches m WHERE id = ANY($1) ON CONFLICT DO NOTHING",
        matches,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Makes this the only transaction that stores results. No request ever takes this lock.
///
/// After an upgrade the steps fill empty tables within seconds. A plan that scans one whole would be kept
/// until its next `ANALYZE`, which cost the history benchmark's filling a third of its speed.
pub(super) async fn lock(db: &mut Connection) -> Result<()> {
    sqlx::query!("SELECT FROM set_config('enable_seqscan', 'off', true), pg_advisory_xact_lock(hashtext('crossnine analysis'))")
        .execute(db)
        .await?;
    Ok(())
}

/// Takes steps off the queue, and answers with those that were still on it.
pub(super) async fn remove(
    db: &mut Connection,
    step: Step,
    subjects: &[Uuid],
) -> Result<HashSet<Uuid>> {
    // The `||` keeps the planner from reading all of the step's rows through their index.
    let removed = sqlx::query_scalar!(
        "DELETE FROM analysis_queue WHERE subject_id = ANY($2) AND step || '' = $1
         RETURNING subject_id",
        to_text(step),
        subjects
    );
    Ok(removed.fetch_all(db).await?.into_iter().collect())
}
