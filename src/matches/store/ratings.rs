//! What a rated match does to its players' ratings, and what it shows of them.

use std::collections::HashMap;
use std::slice;

use skillratings::glicko2::Glicko2Rating;
use sqlx::types::Json;
use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::matches::model::{Match, Occupant, Record};
use crate::ratings::{self, SeatRating, ratings_after};

/// Has the rated ones among matches that are yet to finish show their players' ratings.
pub async fn note_before(db: &mut Connection, matches: &mut [Match]) -> Result<()> {
    let rated: Vec<&mut Record> = (matches.iter_mut().map(|it| &mut it.record))
        .filter(|record| record.options.rated)
        .collect();
    let Some(kind) = rated.first().map(|record| record.kind) else {
        return Ok(());
    };
    let players: Vec<Uuid> = rated
        .iter()
        .flat_map(|record| record.player_ids())
        .collect();
    let known = ratings::current(db, &players, kind).await?;
    for record in rated {
        record.ratings = Some(of_seats(record, &known).map(SeatRating::before));
    }
    Ok(())
}

/// Notes both ratings in a match that is starting in this transaction.
pub async fn note_start(db: &mut Connection, joined: &mut Match) -> Result<()> {
    note_before(db, slice::from_mut(joined)).await?;
    match joined.record.ratings {
        Some(ratings) => show(db, &mut joined.record, ratings).await,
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
    let before = of_seats(
        record,
        &ratings::current(db, &record.player_ids(), record.kind).await?,
    );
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
fn of_seats(record: &Record, known: &HashMap<Uuid, Glicko2Rating>) -> [Glicko2Rating; 2] {
    let rating = |occupant: &Occupant| known.get(&occupant.player_id()?).copied();
    record
        .seats
        .each_ref()
        .map(|occupant| rating(occupant).unwrap_or_default())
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
