//! Setting, reading and removing assignments.

use std::time::Duration;

use chrono::{DateTime, Utc};
use sqlx::types::Json;
use uuid::Uuid;

use super::Task;
use crate::access::Viewer;
use crate::accounts::Player;
use crate::app::context::Context;
use crate::app::idempotency::{IdempotencyKey, create_once};
use crate::classes::class::{self, Class};
use crate::compute::Work;
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::practice;
use crate::text::label;
use crate::text::paging::{Cursor, Page, PageRequest};

const LONGEST_TITLE: usize = 80;
const MOST_IN_A_CLASS: i64 = 500;

pub struct Assignment {
    pub id: Uuid,
    pub class_id: Uuid,
    pub title: String,
    pub due_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
    pub tasks: Json<Vec<(Uuid, Task)>>,
}

macro_rules! select_assignments {
    ($rest:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            Assignment,
            r#"SELECT id, class_id, title, due_at, created_at,
                      (SELECT json_agg(json_build_array(id, task) ORDER BY place) FROM tasks
                       WHERE assignment_id = a.id) AS "tasks!: _"
               FROM assignments a "# + $rest,
            $($argument),+
        )
    };
}

fn not_found() -> Error {
    Code::NotFound
        .because("No assignment or task of your classes has this id.")
        .with_reason(Reason::NoSuchAssignment)
}

/// With its class, as the viewer sees that.
pub async fn assignment(
    context: &mut Context,
    id: Uuid,
    viewer: Viewer,
) -> Result<(Assignment, Class)> {
    let found = select_assignments!(
        "WHERE id = $1 AND is_in_class($2, class_id)",
        id,
        viewer.id()
    );
    let found = found
        .fetch_optional(context.db().await?)
        .await?
        .ok_or_else(not_found)?;
    let class = class::load(context, found.class_id, viewer).await?;
    Ok((found, class))
}

/// The newest first.
pub async fn assignments(
    context: &mut Context,
    class: &Class,
    page: PageRequest,
) -> Result<Page<Assignment>> {
    let found = select_assignments!(
        "WHERE class_id = $1 AND (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4",
        class.id,
        page.after.time(),
        page.after.id,
        page.rows_to_read()
    );
    Ok(page.cut(found.fetch_all(context.db().await?).await?, |it| {
        Cursor::at(it.created_at, it.id)
    }))
}

/// A task that cannot be done is refused, with its place in the list.
pub async fn assign(
    context: &mut Context,
    class: &Class,
    caller: Uuid,
    (title, due_at, tasks): (&str, Option<DateTime<Utc>>, &[Task]),
    key: Option<&IdempotencyKey>,
) -> Result<Assignment> {
    class.check_teacher()?;
    let (title, viewer) = (
        label::required("title", title, LONGEST_TITLE)?,
        Viewer::Player(caller),
    );
    for (place, task) in tasks.iter().cloned().enumerate() {
        let checked = match task {
            Task::Puzzle { puzzle_id } => {
                let found = practice::by_id(context.db().await?, puzzle_id, viewer).await;
                found
                    .and_then(|puzzle| puzzle.unless_withdrawn())
                    .map(drop)
                    .map_err(|error| error.with_field("puzzle_id"))
            }
            task => {
                context
                    .compute(Work::Solvers, move || task.check_possible())
                    .await?
            }
        };
        checked.map_err(|error| error.inside(&format!("tasks[{place}]")))?;
    }
    let insert = async |db: &mut Connection, id: Uuid| {
        class::hold(db, class.id, caller).await?;
        let earlier = sqlx::query_scalar!(
            r#"WITH assignment AS (INSERT INTO assignments (id, class_id, title, due_at) VALUES ($1, $2, $3, $4)),
                    its_tasks AS (INSERT INTO tasks SELECT gen_random_uuid(), $1, place, task
                                  FROM jsonb_array_elements($5) WITH ORDINALITY AS given (task, place))
               SELECT count(*) AS "count!" FROM assignments WHERE class_id = $2"#,
            id,
            class.id,
            title,
            due_at,
            Json(tasks) as _
        );
        if earlier.fetch_one(db).await? >= MOST_IN_A_CLASS {
            return Err(Error::rate_limited(
                "assignments in this class; delete one",
                Duration::from_hours(1),
            )
            .with_reason(Reason::TooManyAssignments)
            .with_facts(|facts| facts.maximum = Some(MOST_IN_A_CLASS)));
        }
        Ok(())
    };
    let id = create_once(context, key, insert).await?;
    Ok(assignment(context, id, viewer).await?.0)
}

/// Its marks go with it. Pupils keep their matches.
pub async fn unassign(context: &mut Context, id: Uuid, caller: Uuid) -> Result<()> {
    assignment(context, id, Viewer::Player(caller))
        .await?
        .1
        .check_teacher()?;
    let delete = sqlx::query!("DELETE FROM assignments WHERE id = $1", id);
    Ok(delete.execute(context.db().await?).await.map(drop)?)
}

pub async fn own_task(context: &mut Context, pupil: &Player, id: Uuid) -> Result<Task> {
    let task = sqlx::query_scalar!(
        r#"SELECT task AS "task: Json<Task>" FROM tasks JOIN assignments a ON a.id = assignment_id
           WHERE tasks.id = $1 AND is_in_class($2, class_id)"#,
        id,
        pupil.id
    );
    let task = task
        .fetch_optional(context.db().await?)
        .await?
        .ok_or_else(|| not_found().with_field("task_id"))?;
    if pupil.class_id.is_none() {
        let detail = "task_id: only pupils do tasks. Leave it out to try this yourself.";
        return Err(Code::Forbidden
            .because(detail)
            .with_field("task_id")
            .with_reason(Reason::NotPupil));
    }
    Ok(task.0)
}

/// Whether one of the viewer's classes has the puzzle as a task, and so keeps it if it is withdrawn.
pub async fn has_puzzle(context: &mut Context, viewer: Viewer, puzzle: Uuid) -> Result<bool> {
    let is_set = sqlx::query_scalar!(
        r#"SELECT EXISTS (
               SELECT FROM assignments a JOIN tasks ON assignment_id = a.id
               WHERE task ->> 'puzzle_id' = $2::uuid::text AND class_id IN (
                   SELECT class_id FROM teachers WHERE player_id = $1
                   UNION ALL SELECT class_id FROM players WHERE id = $1)) AS "is_set!""#,
        viewer.id(),
        puzzle
    );
    Ok(is_set.fetch_one(context.db().await?).await?)
}
