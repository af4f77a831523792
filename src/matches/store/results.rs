//! What the end of a match does in its tournament.

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::types::Json;
use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::games::Seat;
use crate::matches::model::{Match, MatchResult};

/// The statement reads these fields by name.
#[derive(Serialize)]
struct BoardResult {
    round: i16,
    player0: Option<Uuid>,
    winner: Option<Seat>,
    is_forfeit: bool,
    no_show: Option<Uuid>,
}

/// Notes the results and withdraws no-shows. After a round's last match, a job decides what follows.
pub async fn note(db: &mut Connection, ended: &[Match]) -> Result<()> {
    // Tournaments are locked in the order of their ids.
    let mut by_tournament: BTreeMap<Uuid, Vec<BoardResult>> = BTreeMap::new();
    for (ended, pairing) in ended.iter().filter_map(|it| Some((it, it.record.pairing?))) {
        let record = &ended.record;
        let results = by_tournament.entry(pairing.tournament_id).or_default();
        results.push(BoardResult {
            round: pairing.round,
            player0: record.seats[0].player_id(),
            winner: record.result.and_then(MatchResult::winner),
            is_forfeit: ended.forfeiter().is_some(),
            no_show: (ended.no_show()).and_then(|seat| record.occupant(seat).player_id()),
        });
    }
    for (tournament, results) in by_tournament {
        sqlx::query!(
            "WITH counted AS (
                 UPDATE tournaments SET version = version + $2, open_matches = open_matches - $2,
                     round_ended_at = CASE WHEN open_matches = $2 THEN now() END,
                     check_at = CASE WHEN open_matches = $2 THEN now() ELSE check_at END
                 WHERE id = $1 RETURNING id
             ), results AS (
                 SELECT * FROM counted, jsonb_to_recordset($3) AS (
                     round smallint, player0 uuid, winner smallint, is_forfeit boolean, no_show uuid)
             ), withdrawn AS (
                 UPDATE entries SET withdrawn = true
                 WHERE tournament_id = $1 AND player_id = ANY(ARRAY(SELECT no_show FROM results))
             )
             UPDATE pairings p SET has_ended = true, winner = r.winner, is_forfeit = r.is_forfeit
             FROM results r WHERE (tournament_id, p.round, p.player0) = (id, r.round, r.player0)",
            tournament,
            results.len() as i32,
            Json(results) as _,
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
