//! Entering a tournament, and withdrawing from it.

use uuid::Uuid;

use super::model::{System, Tournament};
use super::read::load_in;
use super::store;
use crate::access::Viewer;
use crate::accounts::{self, Player, blocks, pupils};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Reason, Result};
use crate::matches;

/// Also for a player who comes back after withdrawing.
pub async fn enter(context: &mut Context, id: Uuid, caller: &Player, entrant: Uuid) -> Result<()> {
    let enter = async |db: &mut Connection| {
        let standing = accounts::lock_in_good_standing(db, &[caller.id, entrant]).await?;
        if !standing.contains(&caller.id) {
            return Err(accounts::signed_out());
        }
        store::lock(db, id).await?;
        let tournament = load_in(db, id, Viewer::Player(caller.id)).await?;
        check_may_enter(db, &tournament, caller, entrant).await?;
        if !standing.contains(&entrant) {
            return Err(pupils::no_such_pupil());
        }
        let entries = sqlx::query!(
            r#"SELECT count(*) AS "count!", bool_or(withdrawn) FILTER (WHERE player_id = $2) AS withdrawn
               FROM entries WHERE tournament_id = $1"#,
            id,
            entrant
        );
        let entries = entries.fetch_one(&mut *db).await?;
        match entries.withdrawn {
            Some(false) => return Ok(()),
            Some(true) => {}
            None => tournament.check_room(entries.count)?,
        }
        let upsert = sqlx::query!(
            "INSERT INTO entries (tournament_id, player_id) VALUES ($1, $2)
             ON CONFLICT (tournament_id, player_id) DO UPDATE SET withdrawn = false",
            id,
            entrant
        );
        upsert.execute(&mut *db).await?;
        store::note_change(db, &tournament).await
    };
    context.transaction(enter).await?;
    context.services.events.announce([id]);
    Ok(())
}

async fn check_may_enter(
    db: &mut Connection,
    tournament: &Tournament,
    caller: &Player,
    entrant: Uuid,
) -> Result<()> {
    match (tournament.class_id, entrant == caller.id) {
        (Some(_), true) => {}
        (Some(class), false) => {
            tournament.check_organiser()?;
            pupils::members_among(db, &[entrant], class)
                .await?
                .pop()
                .ok_or_else(pupils::no_such_pupil)?;
        }
        (None, true) => {
            caller.check_not_pupil()?;
            matches::check_may_play(tournament.terms.options, caller)?;
            if let Some(organiser) = tournament.organiser {
                blocks::check_may_meet(db, entrant, organiser, false).await?;
            }
        }
        (None, false) => {
            return Err(Code::Forbidden
                .because("Players enter themselves.")
                .with_reason(Reason::NotAPlayer));
        }
    }
    tournament.check_not_over()
}

/// Enters the class's new pupils in each of its tournaments that has not begun and has room for them.
pub async fn enter_pupils(db: &mut Connection, class: Uuid, pupils: &[Uuid]) -> Result<Vec<Uuid>> {
    let changed = sqlx::query_scalar!(
        "UPDATE tournaments t SET version = version + 1
         WHERE class_id = $1 AND status = 'open' AND (system = 'swiss'
             OR (SELECT count(*) FROM entries WHERE tournament_id = t.id) + cardinality($2::uuid[]) <= $3)
         RETURNING id",
        class,
        pupils,
        System::RoundRobin.most_players()
    );
    let changed = changed.fetch_all(&mut *db).await?;
    let insert = sqlx::query!(
        "INSERT INTO entries (tournament_id, player_id)
         SELECT * FROM unnest($1::uuid[]) AS tournament, unnest($2::uuid[]) AS pupil ON CONFLICT DO NOTHING",
        &changed,
        pupils
    );
    insert.execute(db).await?;
    Ok(changed)
}

/// From the rounds to come. A match that is running goes on.
pub async fn withdraw(context: &mut Context, id: Uuid, caller: Uuid, leaver: Uuid) -> Result<()> {
    let withdraw = async |db: &mut Connection| {
        store::lock(db, id).await?;
        let tournament = load_in(db, id, Viewer::Player(caller)).await?;
        if leaver != caller {
            tournament.check_organiser()?;
        }
        tournament.check_not_over()?;
        let changed = sqlx::query_scalar!(
            "WITH removed AS (
                 DELETE FROM entries WHERE tournament_id = $1 AND player_id = $2 AND $3 RETURNING player_id
             ), kept AS (
                 UPDATE entries SET withdrawn = true
                 WHERE tournament_id = $1 AND player_id = $2 AND NOT $3 AND NOT withdrawn RETURNING player_id
             )
             TABLE removed UNION ALL TABLE kept",
            id,
            leaver,
            tournament.round == 0
        );
        match changed.fetch_optional(&mut *db).await? {
            Some(_) => store::note_change(db, &tournament).await,
            None => Ok(()),
        }
    };
    context.transaction(withdraw).await?;
    context.services.events.announce([id]);
    Ok(())
}
