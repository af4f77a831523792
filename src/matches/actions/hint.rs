use uuid::Uuid;

use super::load::{load, load_and_expire};
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::{Done, IdempotencyKey, retry_idempotent};
use crate::compute::Work;
use crate::error::{Code, Error, Result};
use crate::games::{Advisor, HintLevel};
use crate::matches::commit::{Change, commit};
use crate::matches::model::Match;

/// Advises the player whose turn it is, and counts the hint against them.
pub async fn hint<G: Advisor>(
    context: &mut Context,
    id: Uuid,
    player: Uuid,
    level: HintLevel,
    key: Option<&IdempotencyKey>,
) -> Result<G::Hint> {
    let done = retry_idempotent(context, key, async |context| {
        let current = load_and_expire(context, id, Viewer::Player(player)).await?;
        let seat = current.record.check_player(Some(G::KIND), player)?;
        if !current.record.options.hints {
            return Err(Code::HintsDisabled.because("This match was created without hints."));
        }
        current.record.check_turn(seat)?;
        let hint = work_out::<G>(context, &current, current.moves.len(), level).await?;
        commit(context, Change::CountHint(&current, seat), key).await?;
        Ok(hint)
    });
    match done.await? {
        Done::Now(hint) => Ok(hint),
        // The hint that was counted, and not a free one for a later position.
        Done::Earlier(effect) => {
            let current = load(context, effect.subject_id, Viewer::Player(player)).await?;
            work_out::<G>(context, &current, effect.step, level).await
        }
    }
}

/// The hint for whoever was to move after the first `log_length` moves.
async fn work_out<G: Advisor>(
    context: &mut Context,
    about: &Match,
    log_length: usize,
    level: HintLevel,
) -> Result<G::Hint> {
    let no_hint = || Error::internal("a hint was asked for in a game that is over");
    let series = about.series_after::<G>(log_length)?;
    let view = series.views(series.turn()).pop().ok_or_else(no_hint)?;
    let question = (G::KIND, series.setup(), &view, level);
    let question = serde_json::to_vec(&question).map_err(Error::internal)?;
    let services = context.services.clone();
    // Looked up once it has a thread, when those ahead of it in the line have their answers.
    let think = move || {
        let advise = || G::hint(series.setup(), &view, level);
        services.compute.hints.get_or_compute(&question, advise)
    };
    let hint = context.compute(Work::Advice, think).await?;
    hint.ok_or_else(no_hint)
}
