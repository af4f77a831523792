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
    /// Works out what a match did to ratings, if the last release ended it.
    Rate,
    /// Erases a deleted player's rows.
    Forget,
}

/// The queue's rows for one step, apart from or among those of the backfill.
#[derive(Clone, Copy)]
pub struct Lane {
    pub step: Step,
    pub is_old: bool,
}

/// Those of the steps' lanes that have work due. New matches come first.
pub async fn due_lanes(db: &mut Connection, steps: &[Step]) -> Result<Vec<Lane>> {
    let steps: Vec<String> = steps.iter().map(to_text).collect();
    let due = sqlx::query!(
        r#"SELECT lane.step AS "step!", ages.is_old AS "is_old!"
           FROM unnest($1::text[]) AS lane (step), unnest(ARRAY[false, true]) AS ages (is_old)
           WHERE (SELECT min(due_at) FROM analysis_queue
                  WHERE step = lane.step AND is_old = ages.is_old) <= now()
           ORDER BY 2"#,
        &steps
    );
    let lanes = due.fetch_all(db).await?.into_iter().map(|row| {
        let (step, is_old) = (from_text(&row.step)?, row.is_old);
        Ok(Lane { step, is_old })
    });
    lanes.collect()
}

/// Takes what has been due longest, and hides it from other instances for a few seconds.
pub(super) async fn claim(db: &mut Connection, lane: Lane, limit: usize) -> Result<Vec<Uuid>> {
    let claimed = sqlx::query_scalar!(
        "UPDATE analysis_queue SET due_at = now() + interval '3 seconds'
         WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM analysis_queue WHERE step = $1 AND is_old = $2 AND due_at <= now()
             ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
         RETURNING subject_id",
        to_text(lane.step),
        lane.is_old,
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

pub(super) async fn add(db: &mut Connection, lane: Lane, subjects: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "INSERT INTO analysis_queue SELECT unnest($1::uuid[]), $2, $3, now() ON CONFLICT DO NOTHING",
        subjects,
        to_text(lane.step),
        lane.is_old,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Makes this the only transaction that stores results. No request ever takes this lock.
pub(super) async fn lock(db: &mut Connection) -> Result<()> {
    sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtext('crossnine analysis'))")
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
