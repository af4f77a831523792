//! What a rated match does to its players' ratings, and what it shows of them.

use std::collections::HashMap;
use std::slice;

use chrono::{DateTime, Utc};
use skillratings::glicko2::Glicko2Rating;
use sqlx::types::Json;
use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::games::Kind;
use crate::matches::model::{Match, MatchResult, Occupant, Record};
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
    show(db, slice::from_ref(joined)).await
}

/// Rates the matches that are finishing in this transaction. Their `undeleted` players are locked,
/// and none is in two.
pub async fn rate(
    db: &mut Connection,
    ended: &mut [Match],
    undeleted: &[Uuid],
    ended_at: DateTime<Utc>,
) -> Result<()> {
    for kind in Kind::ALL {
        let is_rated = |record: &Record| {
            record.options.rated && record.kind == kind && record.result.is_some()
        };
        let rated: Vec<&mut Match> = ended.iter_mut().filter(|it| is_rated(&it.record)).collect();
        if rated.is_empty() {
            continue;
        }
        let players: Vec<Uuid> = rated.iter().flat_map(|it| it.record.player_ids()).collect();
        let known = ratings::current(db, &players, kind).await?;
        let mut changed = Vec::new();
        for ended in rated {
            let before = of_seats(&ended.record, &known);
            let mut after = before;
            if ended.was_contested() {
                after = ratings_after(before, ended.record.result.and_then(MatchResult::winner));
                changed.extend(ended.record.player_ids().into_iter().zip(after));
            }
            ended.record.ratings = Some(SeatRating::changed(before, after));
        }
        changed.retain(|(player, _)| undeleted.contains(player));
        ratings::save(db, kind, &changed, ended_at).await?;
    }
    show(db, ended).await
}

/// An empty seat has a new player's.
fn of_seats(record: &Record, known: &HashMap<Uuid, Glicko2Rating>) -> [Glicko2Rating; 2] {
    let rating = |occupant: &Occupant| known.get(&occupant.player_id()?).copied();
    record
        .seats
        .each_ref()
        .map(|occupant| rating(occupant).unwrap_or_default())
}

/// Stores the ratings that these matches show.
async fn show(db: &mut Connection, matches: &[Match]) -> Result<()> {
    let shown = matches
        .iter()
        .filter_map(|it| Some((it.record.id, Json(it.record.ratings?))));
    let (ids, ratings): (Vec<Uuid>, Vec<_>) = shown.unzip();
    if !ids.is_empty() {
        let show = sqlx::query!(
            "UPDATE matches SET seat_ratings = ($2::jsonb[])[array_position($1, id)] WHERE id = ANY($1)",
            &ids,
            &ratings as _
        );
        show.execute(db).await?;
    }
    Ok(())
}
