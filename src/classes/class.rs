//! A class as its members see it, and the check that every change to one begins with.

use std::time::Duration;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::access::Viewer;
use crate::accounts::{self, Person, Player};
use crate::app::context::Context;
use crate::app::idempotency::{IdempotencyKey, create_once};
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::text::label;
use crate::text::paging::{Cursor, Page, PageRequest};

const LONGEST_NAME: usize = 80;
/// They count against whoever made them, whoever teaches them now.
const MOST_FOUNDED: i64 = 50;
/// A summer's rest and a whole school year.
pub(super) const MONTHS_KEPT: i32 = 13;

pub struct Class {
    pub id: Uuid,
    pub name: String,
    pub teachers: Vec<Person>,
    pub pupil_count: i64,
    /// Whether whoever read it is one of its teachers.
    pub is_teacher: bool,
    /// While it is good, and only for a teacher.
    pub join_code: Option<(String, DateTime<Utc>)>,
    pub created_at: DateTime<Utc>,
    pub expires_at: DateTime<Utc>,
}

impl Class {
    pub fn check_teacher(&self) -> Result<()> {
        self.is_teacher.then_some(()).ok_or_else(not_teacher)
    }
}

pub(super) fn not_found() -> Error {
    Code::NotFound
        .because("No class of yours has this id.")
        .with_reason(Reason::NoSuchClass)
}

fn not_teacher() -> Error {
    Code::Forbidden
        .because("Only a teacher of the class may do that.")
        .with_reason(Reason::NotTeacher)
}

/// Locks the class until the transaction ends, and fails unless the caller teaches it.
pub(super) async fn hold(db: &mut Connection, id: Uuid, caller: Uuid) -> Result<()> {
    let lock = sqlx::query!(
        "UPDATE classes SET used_on = current_date WHERE id = $1 AND is_in_class($2, id)",
        id,
        caller
    );
    if lock.execute(&mut *db).await?.rows_affected() == 0 {
        return Err(not_found());
    }
    let teaches = sqlx::query!(
        "SELECT FROM teachers WHERE class_id = $1 AND player_id = $2",
        id,
        caller
    );
    (teaches.execute(db).await?.rows_affected() == 1)
        .then_some(())
        .ok_or_else(not_teacher)
}

pub async fn load(context: &mut Context, id: Uuid, viewer: Viewer) -> Result<Class> {
    // A request with no token may be on a standby, where reading a class could not note its use.
    viewer.id().ok_or_else(not_found)?;
    let page = PageRequest::FIRST_AND_LARGEST;
    read(context.db().await?, Some(id), viewer, page)
        .await?
        .pop()
        .ok_or_else(not_found)
}

/// Those that the viewer teaches or is a pupil of, the newest first.
pub async fn list(context: &mut Context, viewer: Viewer, page: PageRequest) -> Result<Page<Class>> {
    let classes = read(context.db().await?, None, viewer, page).await?;
    Ok(page.cut(classes, |class| Cursor::at(class.created_at, class.id)))
}

/// A teacher who opens one class has used it. To see it in their list is no use.
async fn read(
    db: &mut Connection,
    only: Option<Uuid>,
    viewer: Viewer,
    page: PageRequest,
) -> Result<Vec<Class>> {
    let rows = sqlx::query!(
        r#"WITH mine AS (
               SELECT class_id, true AS is_teacher FROM teachers WHERE player_id = $1
               UNION ALL SELECT class_id, false FROM players WHERE id = $1
           ), used AS (
               UPDATE classes SET used_on = current_date
               WHERE id = $2 AND used_on < current_date AND id IN (SELECT class_id FROM mine) RETURNING used_on
           )
           SELECT c.id, name, c.created_at, is_teacher AS "is_teacher!", pupil_count AS "pupil_count!",
                  CASE WHEN is_teacher AND join_expires_at > now() THEN join_code END AS join_code, join_expires_at,
                  ARRAY(SELECT player_id FROM teachers WHERE class_id = c.id ORDER BY added_at) AS "teachers!",
                  (greatest(used_on, last_active_on, (TABLE used)) + 1 + make_interval(months => $6))::timestamptz
                      AS "expires_at!"
           FROM mine JOIN classes c ON c.id = class_id, LATERAL (
               SELECT count(*) AS pupil_count, max(last_active_on) AS last_active_on
               FROM players JOIN pupils ON player_id = players.id WHERE players.class_id = c.id) AS counted
           WHERE c.id = coalesce($2, c.id) AND NOT is_deleted AND (c.created_at, c.id) < ($3, $4)
           ORDER BY c.created_at DESC, c.id DESC LIMIT $5"#,
        viewer.id(),
        only,
        page.after.time(),
        page.after.id,
        page.rows_to_read(),
        MONTHS_KEPT
    );
    let rows = rows.fetch_all(&mut *db).await?;
    let teachers: Vec<Uuid> = rows.iter().flat_map(|row| row.teachers.clone()).collect();
    let people = accounts::visible_among(db, &teachers, viewer).await?;
    let classes = rows.into_iter().map(|row| Class {
        id: row.id,
        name: row.name,
        teachers: row
            .teachers
            .iter()
            .filter_map(|id| people.get(id).cloned())
            .collect(),
        pupil_count: row.pupil_count,
        is_teacher: row.is_teacher,
        join_code: row.join_code.zip(row.join_expires_at),
        created_at: row.created_at,
        expires_at: row.expires_at,
    });
    Ok(classes.collect())
}

/// A guest could lose their token, and leave children's data that nobody can reach.
pub(super) fn check_may_teach(is_guest: bool) -> Result<()> {
    if is_guest {
        let detail =
            "A teacher must be a full player. A guest sets a password with PUT /v1/me/credentials.";
        return Err(Code::Forbidden
            .because(detail)
            .with_reason(Reason::GuestNotTeacher));
    }
    Ok(())
}

pub async fn create(
    context: &mut Context,
    founder: &Player,
    name: &str,
    key: Option<&IdempotencyKey>,
) -> Result<Class> {
    founder.check_not_pupil()?;
    check_may_teach(founder.is_guest)?;
    let name = label::required("name", name, LONGEST_NAME)?;
    let has_cap = context.services.rate_limits.is_on();
    let insert = async |db: &mut Connection, id: Uuid| {
        accounts::lock_caller(db, founder.id).await?;
        let founded = sqlx::query_scalar!(
            r#"WITH class AS (INSERT INTO classes (id, name, founder_id) VALUES ($1, $2, $3)),
                    teacher AS (INSERT INTO teachers VALUES ($1, $3))
               SELECT count(*) AS "count!" FROM classes WHERE founder_id = $3 AND NOT is_deleted"#,
            id,
            name,
            founder.id
        );
        if founded.fetch_one(&mut *db).await? >= MOST_FOUNDED && has_cap {
            return Err(
                Error::rate_limited("classes; delete one", Duration::from_hours(1))
                    .with_reason(Reason::TooManyClasses)
                    .with_facts(|facts| facts.maximum = Some(MOST_FOUNDED)),
            );
        }
        Ok(())
    };
    let id = create_once(context, key, insert).await?;
    load(context, id, Viewer::Player(founder.id)).await
}

pub async fn rename(
    context: &mut Context,
    id: Uuid,
    caller: Uuid,
    name: Option<&str>,
) -> Result<Class> {
    let name = name
        .map(|name| label::required("name", name, LONGEST_NAME))
        .transpose()?;
    let rename = async |db: &mut Connection| {
        hold(db, id, caller).await?;
        let update = sqlx::query!(
            "UPDATE classes SET name = coalesce($2, name) WHERE id = $1",
            id,
            name
        );
        Ok(update.execute(db).await?)
    };
    context.transaction(rename).await?;
    load(context, id, Viewer::Player(caller)).await
}
