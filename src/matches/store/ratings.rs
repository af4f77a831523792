//! What a rated match does to its players' ratings, and what it shows of them.

use skillratings::glicko2::Glicko2Rating;
use sqlx::types::Json;
use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::matches::model::{Match, Record};
use crate::ratings::{self, SeatRating, ratings_after};

/// What a match that has yet to finish shows, if it is rated.
pub async fn before(db: &mut Connection, record: &Record) -> Result<Option<[SeatRating; 2]>> {
    if !record.options.rated {
        return Ok(None);
    }
    Ok(Some(current(db, record).await?.map(SeatRating::before)))
}

/// Notes both ratings in a match that is starting in this transaction.
pub async fn note_start(db: &mut Connection, record: &mut Record) -> Result<()> {
    match before(db, record).await? {
        Some(ratings) => show(db, record, ratings).await,
        None => Ok(()),
    }
}

/// Rates a match that is finishing in this transaction. Its `undeleted` players are locked.
pub async fn rate(db: &mut Connection, ended: &mut Match, undeleted: &[Uuid]) -> Result<()> {
    let record = &ended.record;
    let (Some(result), Some(ended_at), true) =
        (record.result, record.ended_at, record.options.rated)
    else {
        return Ok(());
    };
    let before = current(db, record).await?;
    let mut after = before;
    if ended.was_contested() {
        after = ratings_after(before, result.winner());
        let players = record.player_ids().into_iter().zip(after);
        let changed: Vec<_> = players.filter(|(id, _)| undeleted.contains(id)).collect();
        ratings::save(db, record.kind, &changed, ended_at).await?;
    }
    show(db, &mut ended.record, SeatRating::changed(before, after)).await
}

/// An empty seat has a new player's.
async fn current(db: &mut Connection, record: &Record) -> Result<[Glicko2Rating; 2]> {
    let mut both = [Glicko2Rating::default(); 2];
    for (rating, occupant) in both.iter_mut().zip(&record.seats) {
        if let Some(player) = occupant.player_id() {
            *rating = ratings::current(db, player, record.kind).await?;
        }
    }
    Ok(both)
}

async fn show(db: &mut Connection, record: &mut Record, ratings: [SeatRating; 2]) -> Result<()> {
    record.ratings = Some(ratings);
    sqlx::query!(
        "UPDATE matches SET seat_ratings = $2 WHERE id = $1",
        record.id,
        Json(ratings) as _
    )
    .execute(db)
    .await?;
    Ok(())
}
