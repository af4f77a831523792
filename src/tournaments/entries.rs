//! Entering a tournament, and withdrawing from it.

use uuid::Uuid;

use super::read::load_in;
use super::store;
use crate::access::Viewer;
use crate::accounts::{self, Player, blocks};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Reason, Result};
use crate::matches;

/// Also for a player who comes back after withdrawing.
pub async fn enter(context: &mut Context, id: Uuid, caller: &Player, entrant: Uuid) -> Result<()> {
    let enter = async |db: &mut Connection| {
        if accounts::lock_in_good_standing(db, &[caller.id])
            .await?
            .is_empty()
        {
            return Err(accounts::signed_out());
        }
        store::lock(db, id).await?;
        let tournament = load_in(db, id, Viewer::Player(caller.id)).await?;
        if entrant != caller.id {
            return Err(Code::Forbidden
                .because("Players enter themselves.")
                .with_reason(Reason::NotAPlayer));
        }
        tournament.check_not_over()?;
        matches::check_may_play(tournament.terms.options.rated, caller)?;
        if let Some(organiser) = tournament.organiser {
            blocks::check_may_meet(db, entrant, organiser, false).await?;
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

/// From the rounds to come. A match that is running goes on.
pub async fn withdraw(context: &mut Context, id: Uuid, caller: Uuid, leaver: Uuid) -> Result<()> {
    let withdraw = async |db: &mut Connection| {
        store::lock(db, id).await?;
        let tournament = load_in(db, id, Viewer::Player(caller)).await?;
        if leaver != caller {
            tournament.check_organiser(caller)?;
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
