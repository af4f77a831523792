//! Erasing pupils and classes. Every name goes at once, and a job removes the rest in bounded steps.

use uuid::Uuid;

use super::class::{MONTHS_KEPT, hold};
use super::pupils::hold_pupil;
use super::teachers::{last_teacher, taught_alone};
use crate::accounts::{self, Proof};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Result};
use crate::matches::{self, Leftovers};
use crate::tournaments;

const PUPILS_PER_STEP: i64 = 10;

/// Classmates' standings stay whole, since a tournament keeps its own results.
pub async fn delete_pupil(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    pupil: Uuid,
) -> Result<()> {
    let check = async |db: &mut Connection| {
        hold(db, class, caller).await?;
        hold_pupil(db, class, pupil).await
    };
    context.transaction(check).await?;
    close_account(context, pupil).await?;
    tournaments::note_gone(context, pupil).await?;
    erase_matches_of(context, pupil).await
}

/// Two instances may come to the same pupil.
async fn close_account(context: &mut Context, pupil: Uuid) -> Result<()> {
    match matches::delete_account(context, pupil, &Proof::NotNeeded).await {
        Err(error) if error.code == Code::Unauthenticated => Ok(()),
        deleted => deleted,
    }
}

async fn erase_matches_of(context: &mut Context, deleted: Uuid) -> Result<()> {
    let head_to_head = sqlx::query!(
        "DELETE FROM rivalry_tallies WHERE opponent_id = $1 AND player_id = ANY(ARRAY(
             SELECT player1 FROM matches WHERE player0 = $1 UNION SELECT player0 FROM matches WHERE player1 = $1))",
        deleted
    );
    head_to_head.execute(context.db().await?).await?;
    if matches::erase(context, Leftovers::OfPupil(deleted)).await? {
        let done = sqlx::query!(
            "UPDATE players SET class_id = NULL WHERE id = $1 AND username IS NULL",
            deleted
        );
        done.execute(context.db().await?).await?;
    }
    Ok(())
}

/// The caller's token must be fresh, once it is known that they teach the class.
pub async fn delete(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
    token: &accounts::TokenHash,
) -> Result<()> {
    context
        .transaction(async |db| hold(db, class, caller).await)
        .await?;
    Proof::of_token(context, caller, token).await?;
    shut(context, class, Some(caller)).await
}

/// Deletes the classes that would be left with no teacher, or names them unless `is_agreed`.
pub async fn delete_with_teacher(
    context: &mut Context,
    teacher: Uuid,
    is_agreed: bool,
) -> Result<()> {
    let alone = taught_alone(context.db().await?, teacher).await?;
    if !alone.is_empty() && !is_agreed {
        let detail = "You are the last teacher of a class, which would be erased with its pupils. \
                      Add another teacher, delete the class, or repeat this with ?delete_classes=true.";
        return Err(last_teacher(detail, alone));
    }
    for class in alone {
        shut(context, class, None).await?;
    }
    Ok(())
}

/// Those that have expired, and those whose last two teachers left at the same moment.
pub async fn delete_abandoned(context: &mut Context) -> Result<()> {
    let abandoned = sqlx::query_scalar!(
        "SELECT id FROM classes c, LATERAL (SELECT current_date - make_interval(months => $1) AS oldest) AS kept
         WHERE NOT is_deleted AND (
             NOT EXISTS (SELECT FROM teachers WHERE class_id = c.id)
             OR used_on < oldest AND NOT EXISTS (
                 SELECT FROM players JOIN pupils ON player_id = players.id
                 WHERE class_id = c.id AND last_active_on >= oldest))",
        MONTHS_KEPT
    );
    for class in abandoned.fetch_all(context.db().await?).await? {
        shut(context, class, None).await?;
    }
    Ok(())
}

/// Leaves the class with no name in it, and nobody who can see it.
async fn shut(context: &mut Context, class: Uuid, caller: Option<Uuid>) -> Result<()> {
    let shut = async |db: &mut Connection| {
        if let Some(caller) = caller {
            hold(db, class, caller).await?;
        }
        let mark = sqlx::query!(
            "UPDATE classes SET is_deleted = true, name = '', join_code = NULL WHERE id = $1",
            class
        );
        mark.execute(&mut *db).await?;
        let pupils = sqlx::query_scalar!("SELECT id FROM players WHERE class_id = $1", class);
        let pupils = pupils.fetch_all(&mut *db).await?;
        accounts::lock_undeleted(db, &pupils).await?;
        let blank = sqlx::query!(
            "WITH unnamed AS (UPDATE players SET display_name = NULL WHERE id = ANY($2)),
                  signed_out AS (DELETE FROM tokens WHERE player_id = ANY($2)),
                  codes AS (DELETE FROM pupils WHERE player_id = ANY($2)),
                  titles AS (UPDATE assignments SET title = '' WHERE class_id = $1),
                  stopped AS (UPDATE tournaments SET name = NULL, version = version + 1, check_at = NULL,
                                                     ended_at = now() WHERE class_id = $1)
             DELETE FROM teachers WHERE class_id = $1",
            class,
            &pupils
        );
        blank.execute(db).await?;
        Ok(pupils)
    };
    let pupils = context.transaction(shut).await?;
    context.services.events.announce(pupils);
    Ok(())
}

/// One step of the job. Answers whether more may be due.
pub async fn erase_some(context: &mut Context) -> Result<bool> {
    let pupils = sqlx::query!(
        r#"SELECT id AS "id!", is_closed AS "is_closed!" FROM (
               SELECT id, true AS is_closed FROM players WHERE class_id IS NOT NULL AND username IS NULL
               UNION ALL
               SELECT id, false FROM players
               WHERE class_id = ANY(ARRAY(SELECT id FROM classes WHERE is_deleted)) AND username IS NOT NULL
           ) AS pupils LIMIT $1"#,
        PUPILS_PER_STEP
    );
    let pupils = pupils.fetch_all(context.db().await?).await?;
    for pupil in &pupils {
        if !pupil.is_closed {
            close_account(context, pupil.id).await?;
        }
        erase_matches_of(context, pupil.id).await?;
    }
    if !pupils.is_empty() {
        return Ok(true);
    }

    let class = sqlx::query_scalar!("SELECT id FROM classes WHERE is_deleted LIMIT 1");
    let Some(class) = class.fetch_optional(context.db().await?).await? else {
        return Ok(false);
    };
    if matches::erase(context, Leftovers::OfClass(class)).await? {
        let remove = sqlx::query!(
            "WITH played AS (
                 DELETE FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE class_id = $1 LIMIT 5) RETURNING id
             ), given AS (
                 DELETE FROM assignments WHERE id IN (SELECT id FROM assignments WHERE class_id = $1 LIMIT 20) RETURNING id
             )
             DELETE FROM classes WHERE id = $1 AND NOT EXISTS (TABLE played UNION ALL TABLE given)
               AND NOT EXISTS (SELECT FROM players WHERE class_id = $1)",
            class
        );
        remove.execute(context.db().await?).await?;
    }
    Ok(true)
}
