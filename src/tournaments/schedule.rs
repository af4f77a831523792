//! What happens to a tournament with no round being asked for: by its times, or since it was cut short.

use uuid::Uuid;

use super::model::{CutShort, Step, Tournament};
use super::read::{self, Round};
use super::rounds::{close, pair_next};
use super::store;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::retry;
use crate::database::Connection;
use crate::error::Result;
use crate::matches;

/// Takes tournaments that are due a look, and hides them from other instances for a few seconds.
pub async fn claim_due(db: &mut Connection, limit: usize) -> Result<Vec<Uuid>> {
    let claimed = sqlx::query_scalar!(
        "UPDATE tournaments SET check_at = now() + interval '5 seconds'
         WHERE id = ANY(ARRAY(SELECT id FROM tournaments WHERE check_at <= now()
                              ORDER BY check_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED))
         RETURNING id",
        limit as i64
    );
    Ok(claimed.fetch_all(db).await?)
}

/// Does all that is due, and notes when to look again.
pub async fn attend_to(context: &mut Context, id: Uuid) -> Result<()> {
    let attend = async |context: &mut Context| loop {
        let tournament = read::load(context, id, Viewer::Service).await?;
        match tournament.next_step() {
            Step::CallOffMatches => call_off_matches(context, &tournament).await?,
            Step::StartRound if pair_next(context, &tournament, None).await? => {}
            Step::StartRound | Step::Close => close(context, &tournament).await?,
            Step::WaitUntil(time) => {
                return store::check_again_at(context.db().await?, &tournament, time).await;
            }
        }
    };
    retry(context, attend).await
}

async fn call_off_matches(context: &mut Context, tournament: &Tournament) -> Result<()> {
    let round = read::round(context, tournament, tournament.round.into()).await?;
    for pairing in round.pairings.iter().filter(|it| it.scores.is_none()) {
        matches::call_off(context, pairing.match_id).await?;
    }
    Ok(())
}

/// A round that has ended already is left as it is.
pub async fn end_round(
    context: &mut Context,
    id: Uuid,
    number: i64,
    caller: Uuid,
) -> Result<Round> {
    let is_running = |it: &Tournament| {
        i64::from(it.round) == number && it.open_matches > 0 && it.cut_short.is_none()
    };
    let tournament = cut_short(context, id, caller, CutShort::Round, is_running).await?;
    read::round(context, &tournament, number).await
}

/// One that is over already is left as it is.
pub async fn finish(context: &mut Context, id: Uuid, caller: Uuid) -> Result<Tournament> {
    cut_short(context, id, caller, CutShort::Tournament, |it| {
        it.check_not_over().is_ok()
    })
    .await
}

async fn cut_short(
    context: &mut Context,
    id: Uuid,
    caller: Uuid,
    what: CutShort,
    applies: impl Fn(&Tournament) -> bool,
) -> Result<Tournament> {
    let viewer = Viewer::Player(caller);
    let mark = async |db: &mut Connection| {
        store::lock(db, id).await?;
        let tournament = read::load_in(db, id, viewer).await?;
        tournament.check_organiser()?;
        if applies(&tournament) {
            store::cut_short(db, &tournament, what).await?;
        }
        Ok(())
    };
    context.transaction(mark).await?;
    attend_to(context, id).await?;
    read::load(context, id, viewer).await
}

/// Tells the watchers of a player's tournaments that they are banned, deleted or in another class. One
/// that they organised goes on without them.
pub async fn note_gone(context: &mut Context, player: Uuid) -> Result<()> {
    let update = sqlx::query_scalar!(
        "UPDATE tournaments SET version = version + 1, check_at = now()
         WHERE ended_at IS NULL AND id = ANY(ARRAY(
             SELECT id FROM tournaments WHERE organiser_id = $1
             UNION ALL SELECT tournament_id FROM entries WHERE player_id = $1))
         RETURNING id",
        player
    );
    let changed = update.fetch_all(context.db().await?).await?;
    context.services.events.announce(changed);
    Ok(())
}
