//! Adding finished matches to their players' accuracy.

use super::queue::Step;
use super::replay::examine;
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::Result;
use crate::games::{Advisor, Seat, for_kind};
use crate::history::progress::{self, DayShare};
use crate::matches::Match;

/// Small, since a game of Triple Nine can take a second.
const BATCH: usize = 8;

/// Answers whether more may be due.
pub async fn judge(context: &mut Context) -> Result<bool> {
    let (batch, has_more) = examine(context, Step::Judge, BATCH, shares_of).await?;
    let store = async |db: &mut Connection| {
        let judged = batch.take_off_queue(db).await?.into_iter();
        let shares: Vec<DayShare> = judged.flat_map(|(_, shares)| shares).collect();
        progress::add(db, &shares).await
    };
    context.transaction(store).await?;
    Ok(has_more)
}

fn shares_of(finished: &Match) -> Result<Vec<DayShare>> {
    let (record, mut shares) = (&finished.record, Vec::new());
    let is_person = |&seat: &Seat| record.occupant(seat).player_id().is_some();
    for_kind!(record.kind, G => {
        let series = finished.series::<G>()?;
        for (game, places) in series.games().iter().zip(series.log_places()) {
            let share = |seat| {
                let verdicts = game.accurate_moves(seat).into_iter().zip(places);
                let unaided = verdicts.filter(|&(_, &place)| !finished.follows_hint(place));
                let accuracy = unaided.filter_map(|(verdict, _)| verdict).collect();
                DayShare::of_accuracy(record, seat, accuracy)
            };
            shares.extend(Seat::BOTH.into_iter().filter(is_person).filter_map(share));
        }
    });
    Ok(shares)
}
