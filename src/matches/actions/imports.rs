//! Keeping games that were played elsewhere, as a finished private match, and removing them.

use chrono::{DateTime, Datelike, TimeDelta, Utc};
use uuid::Uuid;

use super::create::open;
use super::load::load;
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::accounts::Player;
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::error::{Code, Error, Reason, Result};
use crate::games::{Game, Seat, Transcript};
use crate::matches::commit::{Change, commit};
use crate::matches::model::{Choices, Import, Occupant, Replayed, Terms};

const EARLIEST_YEAR: i32 = 1900;
/// Allows for a local time that was given as UTC.
const LATEST_AHEAD: TimeDelta = TimeDelta::days(1);

pub async fn import<G: Game>(
    context: &mut Context,
    importer: &Player,
    transcript: &Transcript<G>,
    seat: Seat,
    import: &Import,
    key: Option<&IdempotencyKey>,
) -> Result<Replayed<G>> {
    transcript.check_finished()?;
    let choices = Choices {
        seat: Some(seat),
        game_count: Some(transcript.games.len() as i64),
        hints: Some(false),
        private: Some(true),
        ..Choices::default()
    };
    let terms = Terms::new::<G>(&transcript.setup, choices.settle(G::KIND)?.0, seat)?;
    let imported = retry_for_match(context, key, async |context| {
        let mut opened = open(context, terms.clone(), importer, Occupant::Nobody).await?;
        opened.record.invite_code = None;
        opened.record.import = Some(import.clone());

        let mut played = opened.clone();
        if let Some(played_at) = import.played_at {
            check_past(played_at, opened.now)?;
            played.now = played_at;
        }
        played.start()?;
        let mut played = Replayed::<G>::new(played)?;
        for &action in &transcript.actions {
            played.play(action, &mut rand::rng())?;
        }
        let change = Change::Import {
            opened: &opened,
            played: &mut played.state,
        };
        commit(context, change, key).await?;
        Ok(played.state)
    });
    Replayed::new(imported.await?)
}

pub async fn remove_import(context: &mut Context, id: Uuid, player: Uuid) -> Result<()> {
    let record = load(context, id, Viewer::Player(player)).await?.record;
    record.check_player(None, player)?;
    if record.import.is_none() {
        return Err(Code::Forbidden
            .because("Only an import can be removed. A match that was played here is kept.")
            .with_reason(Reason::NotImported));
    }
    commit(context, Change::Remove(&[id]), None).await
}

fn check_past(played_at: DateTime<Utc>, now: DateTime<Utc>) -> Result<()> {
    if played_at.year() < EARLIEST_YEAR || played_at > now + LATEST_AHEAD {
        let expected = format!("a time from the year {EARLIEST_YEAR} until now");
        return Err(Error::invalid_field("played_at", expected).with_reason(Reason::OutOfRange));
    }
    Ok(())
}
