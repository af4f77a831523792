//! How each pupil has done at each task, from their tries and their matches.

use std::collections::HashMap;

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Assignment;
use crate::app::context::Context;
use crate::error::Result;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TaskStatus {
    #[default]
    Open,
    Tried,
    Done,
}

/// One pupil's work on one task.
#[skip_serializing_none]
#[derive(Clone, Default, Serialize, ToSchema)]
#[schema(as = TaskMark)]
pub struct Mark {
    pub status: TaskStatus,
    /// Up to and including the one that did it.
    pub tries: i64,
    /// Whether it was done, or else first tried, after `due_at`.
    pub late: bool,
    /// Whether a hint was taken before it was done.
    pub helped: bool,
    /// The pupil's own moves in their first try.
    pub first_try: Option<Vec<i32>>,
    /// The match that did it, or else the latest.
    match_id: Option<Uuid>,
    first_match_id: Option<Uuid>,
    /// Of a chain.
    pub best_length: Option<i32>,
}

pub struct Marks(HashMap<(Uuid, Uuid), Mark>);

impl Marks {
    pub fn of(&self, task: Uuid, pupil: Uuid) -> Mark {
        self.0.get(&(task, pupil)).cloned().unwrap_or_default()
    }
}

/// One pupil's, or everyone's for a teacher. A match is a try once the pupil has moved or had a hint.
pub async fn marks(
    context: &mut Context,
    assignments: &[Assignment],
    only: Option<Uuid>,
) -> Result<Marks> {
    let tasks: Vec<Uuid> = assignments
        .iter()
        .flat_map(|it| it.tasks.iter().map(|task| task.0))
        .collect();
    let rows = sqlx::query!(
        r#"SELECT tasks.id, player_id AS "pupil!", tries AS "tries!", done_at IS NOT NULL AS "is_done!",
                  (coalesce(done_at, started_at) > (SELECT due_at FROM assignments WHERE id = assignment_id))
                      IS TRUE AS "late!",
                  is_helped AS "helped!", first_try, match_id, first_match_id,
                  CASE WHEN task ->> 'type' = 'chain' THEN best_length END AS best_length
           FROM tasks, LATERAL (
               SELECT player_id, tries, started_at, done_at, is_helped, first_try, best_length,
                      NULL::uuid AS match_id, NULL::uuid AS first_match_id
               FROM task_tries WHERE task_id = tasks.id AND player_id = coalesce($2, player_id)
               UNION ALL
               SELECT pupil, count(*), min(created_at), min(done_at), bool_or(has_hint),
                      ARRAY(SELECT coalesce(move -> 'number', move -> 'addend')::integer FROM moves
                            WHERE match_id = first_id AND seat = creator ORDER BY version),
                      NULL, (array_agg(id ORDER BY is_done DESC, created_at DESC))[1], first_id
               FROM (
                   SELECT id, pupil, creator, created_at, is_done, hints_used[creator + 1] > 0 AS has_hint,
                          first_value(id) OVER own AS first_id,
                          min(ended_at) FILTER (WHERE is_done) OVER own AS done_at
                   FROM matches, coalesce(player0, player1) AS pupil, LATERAL (
                       SELECT (winner = creator OR reason = 'played_out'
                                                   AND move_counts[1] <= (task -> 'moves')::integer) IS TRUE AS is_done
                   ) AS judged
                   WHERE task_id = tasks.id AND pupil = coalesce($2, pupil)
                     AND (move_counts[1] > 0 OR hints_used[creator + 1] > 0)
                   WINDOW own AS (PARTITION BY pupil ORDER BY created_at
                                  ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
               ) AS played
               WHERE created_at <= coalesce(done_at, 'infinity') GROUP BY pupil, creator, first_id
           ) AS work
           WHERE tasks.id = ANY($1)"#,
        &tasks,
        only
    );
    let rows = rows.fetch_all(context.db().await?).await?.into_iter();
    let marks = rows.map(|row| {
        let mark = Mark {
            status: if row.is_done {
                TaskStatus::Done
            } else {
                TaskStatus::Tried
            },
            tries: row.tries,
            late: row.late,
            helped: row.helped,
            first_try: row.first_try,
            match_id: row.match_id,
            first_match_id: row.first_match_id,
            best_length: row.best_length,
        };
        ((row.id, row.pupil), mark)
    });
    Ok(Marks(marks.collect()))
}
