//! A class's teachers, who are all equal.

use uuid::Uuid;

use super::class::{Class, check_may_teach, hold};
use crate::accounts::{self, Person, blocks};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};

const MOST_TEACHERS: usize = 10;

pub(super) fn full(what: &str, most: usize) -> Error {
    Code::ClassFull
        .because(format!("A class holds {most} {what}."))
        .with_facts(|facts| facts.maximum = Some(most as i64))
}

pub(super) fn last_teacher(detail: &str, classes: Vec<Uuid>) -> Error {
    Code::Forbidden
        .because(detail)
        .with_reason(Reason::LastTeacher)
        .with_facts(|facts| facts.class_ids = Some(classes))
}

async fn teachers_of(db: &mut Connection, class: Uuid) -> Result<Vec<Uuid>> {
    let teachers = sqlx::query_scalar!("SELECT player_id FROM teachers WHERE class_id = $1", class);
    Ok(teachers.fetch_all(db).await?)
}

/// The classes that would have no teacher but banned ones without this teacher.
pub(super) async fn taught_alone(db: &mut Connection, teacher: Uuid) -> Result<Vec<Uuid>> {
    let classes = sqlx::query_scalar!(
        "SELECT class_id FROM teachers own WHERE player_id = $1 AND NOT EXISTS (
             SELECT FROM teachers other JOIN players ON id = other.player_id
             WHERE other.class_id = own.class_id AND id <> $1 AND banned_since IS NULL)",
        teacher
    );
    Ok(classes.fetch_all(db).await?)
}

/// By a username or an id. It finds a banned one too, so that they can be removed.
pub async fn find_teacher(
    context: &mut Context,
    class: &Class,
    name: &str,
) -> Result<Option<Uuid>> {
    class.check_teacher()?;
    let found = sqlx::query_scalar!(
        "SELECT id FROM teachers JOIN players ON id = player_id
         WHERE teachers.class_id = $1 AND lower($2) IN (lower(username), id::text)",
        class.id,
        name.trim().replace('\0', " ")
    );
    Ok(found.fetch_optional(context.db().await?).await?)
}

pub async fn add_teacher(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    colleague: &Person,
) -> Result<()> {
    let add = async |db: &mut Connection| {
        hold(db, class, caller).await?;
        if colleague.class_id.is_some() {
            return Err(accounts::pupil_account());
        }
        check_may_teach(colleague.is_guest)?;
        let teachers = teachers_of(db, class).await?;
        if teachers.contains(&colleague.id)
            || accounts::lock_undeleted(db, &[colleague.id])
                .await?
                .is_empty()
        {
            return Ok(());
        }
        blocks::check_may_meet(db, caller, colleague.id, false).await?;
        if teachers.len() >= MOST_TEACHERS {
            return Err(full("teachers", MOST_TEACHERS));
        }
        let insert = sqlx::query!("INSERT INTO teachers VALUES ($1, $2)", class, colleague.id);
        Ok(insert.execute(db).await.map(drop)?)
    };
    context.transaction(add).await
}

/// Any teacher may remove any, themselves too, but not the last.
pub async fn remove_teacher(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    teacher: Uuid,
) -> Result<()> {
    let remove = async |db: &mut Connection| {
        hold(db, class, caller).await?;
        if teacher == caller && taught_alone(db, caller).await?.contains(&class) {
            return Err(last_teacher(
                "You are its last teacher. Add another first, or delete the class.",
                vec![class],
            ));
        }
        let delete = sqlx::query!(
            "DELETE FROM teachers WHERE class_id = $1 AND player_id = $2",
            class,
            teacher
        );
        Ok(delete.execute(db).await.map(drop)?)
    };
    context.transaction(remove).await
}
