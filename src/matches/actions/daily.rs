//! Beginning a date's Triple Nine, which is a practice match against a bot that draws from that
//! date's seed.

use chrono::NaiveDate;

use super::bot::let_bot_open;
use super::create::open;
use super::load::load;
use crate::access::Viewer;
use crate::accounts::Player;
use crate::app::context::Context;
use crate::app::idempotency::retry;
use crate::error::Result;
use crate::games::triple_nine::{ClueMode, TripleNine};
use crate::games::{BotLevel, Kind};
use crate::matches::commit::{Change, commit};
use crate::matches::model::{Choices, Occupant, Replayed, Terms};
use crate::matches::store::read;

const LONGEST_TURN: i64 = 30 * 24 * 60 * 60;

/// The player's one match for the date, and whether it is new.
pub async fn begin_daily(
    context: &mut Context,
    player: &Player,
    date: NaiveDate,
) -> Result<(Replayed<TripleNine>, bool)> {
    let choices = Choices {
        game_count: Some(1),
        hints: Some(false),
        private: Some(true),
        turn_seconds: Some(LONGEST_TURN),
        ..Choices::default()
    };
    let (options, seat) = choices.settle(Kind::TripleNine)?;
    let terms = Terms::new::<TripleNine>(&ClueMode::Automatic, options, seat)?;
    let find_or_create = async |context: &mut Context| {
        if let Some(id) = read::daily_id(context.db().await?, player.id, date).await? {
            return Ok((load(context, id, Viewer::Player(player.id)).await?, false));
        }
        let mut new = open(
            context,
            terms.clone(),
            player,
            Occupant::Bot(BotLevel::Medium),
        )
        .await?;
        new.record.daily = Some(date);
        new.daily_seed = Some(read::daily_seed(context.db().await?, date).await?);
        commit(context, Change::Create(&new), None).await?;
        Ok((new, true))
    };
    let (begun, is_new) = retry(context, find_or_create).await?;
    Ok((let_bot_open(context, Replayed::new(begun)?).await, is_new))
}
