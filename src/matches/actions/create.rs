//! Opening a match: against a bot, as a challenge, by invite code or in the lobby.

use super::bot::let_bot_open;
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::accounts::{self, Player};
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::error::{Code, Reason, Result};
use crate::games::Advisor;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{Choices, Match, Occupant, Replayed, Terms, check_may_play};
use crate::matches::store::{ratings, read};

pub async fn create<G: Advisor>(
    context: &mut Context,
    creator: &Player,
    setup: &G::Setup,
    choices: &Choices,
    key: Option<&IdempotencyKey>,
) -> Result<Replayed<G>> {
    let (options, seat) = choices.settle(G::KIND)?;
    let terms = Terms::new::<G>(setup, options, seat)?;
    let created = retry_for_match(context, key, async |context| {
        check_may_play(options, creator)?;
        let opponent = match &choices.opponent {
            Some(username) => challenged(context, username, creator, options.rated).await?,
            None => choices.bot.map_or(Occupant::Nobody, Occupant::Bot),
        };
        let mut created = open(context, terms.clone(), creator, opponent).await?;
        created.record.task_id = choices.task_id;
        commit(context, Change::Create(&created), key).await?;
        Ok(created)
    })
    .await?;
    Ok(let_bot_open(context, Replayed::new(created)?).await)
}

/// A new match, still to be committed.
pub async fn open(
    context: &mut Context,
    terms: Terms,
    creator: &Player,
    opponent: Occupant,
) -> Result<Match> {
    let db = context.db().await?;
    let mut opened = Match::open(terms, creator.into(), opponent, read::clock(db).await?)?;
    ratings::note_before(db, std::slice::from_mut(&mut opened)).await?;
    Ok(opened)
}

async fn challenged(
    context: &mut Context,
    username: &str,
    challenger: &Player,
    is_rated: bool,
) -> Result<Occupant> {
    let opponent =
        accounts::find_named(context, "opponent", username, Viewer::Player(challenger.id)).await?;
    if opponent.id == challenger.id {
        return Err(Code::OwnMatch
            .because("You cannot challenge yourself. Choose a bot instead.")
            .with_field("opponent")
            .with_reason(Reason::SelfChallenge));
    }
    if is_rated && opponent.is_guest {
        return Err(Code::Forbidden
            .because("A rated match needs full players, and that opponent is a guest.")
            .with_field("opponent")
            .with_reason(Reason::OpponentIsGuest));
    }
    Ok(Occupant::Person(opponent))
}
