//! Adding, renaming and moving pupils, and giving them new codes.

use uuid::Uuid;

use super::class::hold;
use super::names::{Name, check_distinct};
use super::teachers::full;
use crate::accounts;
use crate::accounts::pupils::{self, NewPupil, no_such_pupil};
use crate::app::context::Context;
use crate::app::idempotency::{self, Done, IdempotencyKey, retry_idempotent};
use crate::database::Connection;
use crate::error::Result;
use crate::{matches, tournaments};

pub const MOST_PUPILS: usize = 100;

/// Fails unless the class, which is locked, has room for these names beside all pupils but `other_than`.
async fn check_room(
    db: &mut Connection,
    class: Uuid,
    names: &[Name],
    other_than: Option<Uuid>,
) -> Result<()> {
    let taken = sqlx::query_scalar!(
        r#"SELECT display_name AS "name!" FROM players
           WHERE class_id = $1 AND display_name IS NOT NULL AND id IS DISTINCT FROM $2"#,
        class,
        other_than
    );
    let taken = taken.fetch_all(db).await?;
    if taken.len() + names.len() > MOST_PUPILS {
        return Err(full("pupils", MOST_PUPILS));
    }
    check_distinct(names, &taken)
}

/// Makes pupils in a class that is locked. It also answers with the tournaments that they entered.
pub(super) async fn enrol(
    db: &mut Connection,
    class: Uuid,
    names: &[Name],
    batch: Uuid,
) -> Result<(Vec<NewPupil>, Vec<Uuid>)> {
    check_room(db, class, names, None).await?;
    let names: Vec<String> = names.iter().map(|name| name.text.clone()).collect();
    let new = pupils::create(db, class, &names, batch).await?;
    let ids: Vec<Uuid> = new.iter().map(|pupil| pupil.id).collect();
    Ok((new, tournaments::enter_pupils(db, class, &ids).await?))
}

/// All of them or none. No code is kept, so a repeat of the request gives the same pupils new ones.
pub async fn add_pupils(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    rows: &[String],
    key: Option<&IdempotencyKey>,
) -> Result<Vec<NewPupil>> {
    let (names, batch) = (Name::parse_list(rows)?, Uuid::now_v7());
    let add = async |db: &mut Connection| {
        hold(db, class, caller).await?;
        idempotency::remember(db, key, batch, 0).await?;
        enrol(db, class, &names, batch).await
    };
    match retry_idempotent(context, key, async |it| it.transaction(&add).await).await? {
        Done::Now((new, entered)) => {
            context.services.events.announce(entered);
            Ok(new)
        }
        Done::Earlier(effect) => {
            replace_codes(context, class, caller, None, Some(effect.subject_id)).await
        }
    }
}

pub async fn replace_code(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    pupil: Uuid,
) -> Result<NewPupil> {
    replace_codes(context, class, caller, Some(pupil), None)
        .await?
        .pop()
        .ok_or_else(no_such_pupil)
}

async fn replace_codes(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    pupil: Option<Uuid>,
    batch: Option<Uuid>,
) -> Result<Vec<NewPupil>> {
    let replace = async |db: &mut Connection| {
        hold(db, class, caller).await?;
        let rows = sqlx::query!(
            r#"SELECT id, display_name AS "name!" FROM players JOIN pupils ON player_id = id
               WHERE class_id = $1 AND (id = $2 OR batch_id = $3) ORDER BY id"#,
            class,
            pupil,
            batch
        );
        let mut renewed = Vec::new();
        for row in rows.fetch_all(&mut *db).await? {
            let code = pupils::replace_code(db, row.id).await?;
            renewed.push(NewPupil {
                id: row.id,
                name: row.name,
                code,
            });
        }
        Ok(renewed)
    };
    let renewed = context.transaction(replace).await?;
    context
        .services
        .events
        .announce(renewed.iter().map(|pupil| pupil.id));
    Ok(renewed)
}

/// Locks a pupil of a class that is locked, and answers with their name.
pub(super) async fn hold_pupil(db: &mut Connection, class: Uuid, pupil: Uuid) -> Result<String> {
    accounts::lock_undeleted(db, &[pupil]).await?;
    let name = sqlx::query_scalar!(
        "SELECT display_name FROM players WHERE id = $1 AND class_id = $2",
        pupil,
        class
    );
    name.fetch_optional(db)
        .await?
        .flatten()
        .ok_or_else(no_such_pupil)
}

/// Answers with the pupil's name. `to` is another class that the caller teaches.
pub async fn change_pupil(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    pupil: Uuid,
    name: Option<&str>,
    to: Option<Uuid>,
) -> Result<String> {
    let to = to.unwrap_or(class);
    let change = async |db: &mut Connection| {
        for id in [class.min(to), class.max(to)] {
            hold(db, id, caller).await?;
        }
        let before = hold_pupil(db, class, pupil).await?;
        let name = [Name::parse("name", name.unwrap_or(&before))?];
        check_room(db, to, &name, Some(pupil)).await?;
        let [Name { text, .. }] = name;
        let update = sqlx::query!(
            "UPDATE players SET display_name = $2, class_id = $3 WHERE id = $1",
            pupil,
            text,
            to
        );
        update.execute(&mut *db).await?;
        if to != class {
            matches::commit_class_change(db, pupil, to).await?;
        }
        Ok(text)
    };
    let name = context.transaction(change).await?;
    if to != class {
        tournaments::note_gone(context, pupil).await?;
    }
    Ok(name)
}
