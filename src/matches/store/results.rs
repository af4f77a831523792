//! What the end of a match does in its tournament.

use crate::database::Connection;
use crate::error::Result;
use crate::matches::model::{Match, MatchResult};

/// Notes the result and withdraws a no-show. After a round's last match, a job decides what follows.
pub async fn note(db: &mut Connection, ended: &Match) -> Result<()> {
    let record = &ended.record;
    let Some(pairing) = record.pairing else {
        return Ok(());
    };
    sqlx::query!(
        "WITH counted AS (
             UPDATE tournaments SET version = version + 1, open_matches = open_matches - 1,
                 round_ended_at = CASE WHEN open_matches = 1 THEN now() END,
                 check_at = CASE WHEN open_matches = 1 THEN now() ELSE check_at END
             WHERE id = $1 RETURNING id
         ), withdrawn AS (
             UPDATE entries SET withdrawn = true FROM counted WHERE tournament_id = id AND player_id = $6
         )
         UPDATE pairings SET has_ended = true, winner = $4, is_forfeit = $5
         FROM counted WHERE (tournament_id, round, player0) = (id, $2, $3)",
        pairing.tournament_id,
        pairing.round,
        record.seats[0].player_id(),
        record.result.and_then(MatchResult::winner).map(i16::from),
        ended.forfeiter().is_some(),
        ended.no_show().and_then(|seat| record.occupant(seat).player_id()),
    )
    .execute(db)
    .await?;
    Ok(())
}
