//! A class's teachers, who are all equal.

use uuid::Uuid;

use super::class::{check_may_teach, hold};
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
        let insert = sqlx::query!(
            "INSERT INTO teachers VALUES ($1, $2, false)",
            class,
            colleague.id
        );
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
        if teachers_of(db, class).await? == [teacher] {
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
