//! Replaying the ratings of matches of the first release, which kept only the latest rating.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;
use sqlx::types::Json;
use uuid::Uuid;

use super::queue::{self, Step};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::Result;
use crate::games::Seat;
use crate::ratings::{SeatRating, ratings_after};

const MATCHES_PER_BATCH: usize = 500;

struct RatedMatch {
    id: Uuid,
    kind: String,
    players: Vec<Uuid>,
    winner: Option<i16>,
    ended_at: DateTime<Utc>,
    /// Whether its commit noted what it did to the ratings, even if that was nothing.
    has_changes: bool,
    /// The players' last stored ratings from before it.
    earlier: Json<Vec<PastRating>>,
}

/// A row of `rating_history`.
#[derive(Clone, Serialize, Deserialize)]
struct PastRating {
    player_id: Uuid,
    kind: String,
    ended_at: DateTime<Utc>,
    rating: f64,
    deviation: f64,
    volatility: f64,
}

/// Rates the queued matches that ended first.
pub async fn rate(context: &mut Context) -> Result<()> {
    let rate_batch = async |db: &mut Connection| {
        queue::lock(db).await?;
        let mut batch = earliest_queued(db).await?;
        let ids: Vec<Uuid> = batch.iter().map(|rated| rated.id).collect();
        queue::remove(db, Step::Rate, &ids).await?;
        batch.retain(|rated| !rated.has_changes);
        if !batch.is_empty() {
            store(db, &replay(&batch)).await?;
        }
        Ok(())
    };
    context.transaction(rate_batch).await
}

async fn earliest_queued(db: &mut Connection) -> Result<Vec<RatedMatch>> {
    let batch = sqlx::query_as!(
        RatedMatch,
        r#"SELECT id, kind, ARRAY[player0, player1] AS "players!", winner, ended_at AS "ended_at!",
                  coalesce(seat_ratings -> 0 ? 'change', false) AS "has_changes!",
                  (SELECT coalesce(json_agg(past), '[]')
                   FROM unnest(ARRAY[player0, player1]) AS player, LATERAL (
                       SELECT * FROM rating_history h
                       WHERE player_id = player AND h.kind = m.kind AND h.ended_at < m.ended_at
                       ORDER BY h.ended_at DESC LIMIT 1) AS past) AS "earlier!: _"
           FROM (SELECT * FROM analysis_queue WHERE step = 'rate'
                 ORDER BY place, due_at LIMIT $1) AS queued,
                LATERAL (SELECT * FROM matches WHERE id = subject_id LIMIT 1) AS m
           ORDER BY due_at"#,
        MATCHES_PER_BATCH as i64
    );
    Ok(batch.fetch_all(db).await?)
}

#[derive(Default)]
struct Replay {
    history: Vec<PastRating>,
    match_ids: Vec<Uuid>,
    shown: Vec<[SeatRating; 2]>,
}

/// As the first release rated them: every match counted, and time away did not.
fn replay(batch: &[RatedMatch]) -> Replay {
    let mut replay = Replay::default();
    let mut latest: HashMap<(Uuid, &str), PastRating> = HashMap::new();
    for rated in batch {
        let &[player0, player1] = &rated.players[..] else {
            continue;
        };
        let before = [player0, player1].map(|player| {
            let stored = rated.earlier.iter().filter(|past| past.player_id == player);
            let known = stored.chain(latest.get(&(player, &rated.kind)));
            known
                .max_by_key(|past| past.ended_at)
                .map_or_else(Glicko2Rating::new, |past| {
                    (past.rating, past.deviation, past.volatility).into()
                })
        });
        let after = ratings_after(
            before,
            rated.winner.and_then(|seat| Seat::try_from(seat).ok()),
        );
        for (player_id, new) in [player0, player1].into_iter().zip(after) {
            let past = PastRating {
                player_id,
                kind: rated.kind.clone(),
                ended_at: rated.ended_at,
                rating: new.rating,
                deviation: new.deviation,
                volatility: new.volatility,
            };
            latest.insert((player_id, &rated.kind), past.clone());
            replay.history.push(past);
        }
        replay.match_ids.push(rated.id);
        replay.shown.push(SeatRating::changed(before, after));
    }
    replay
}

/// A deleted player's ratings are stored too, since their opponents' later ones depend on them.
async fn store(db: &mut Connection, replay: &Replay) -> Result<()> {
    sqlx::query!(
        "WITH history AS (
             INSERT INTO rating_history
             SELECT * FROM jsonb_populate_recordset(NULL::rating_history, $1)
             ON CONFLICT DO NOTHING RETURNING player_id
         ), queued AS (
             INSERT INTO analysis_queue
             SELECT id, 'forget', 0, now()
             FROM players WHERE id = ANY(ARRAY(TABLE history)) AND username IS NULL
             ON CONFLICT DO NOTHING
         )
         UPDATE matches SET seat_ratings = $3::jsonb -> (array_position($2, id) - 1)
         WHERE id = ANY($2)",
        Json(&replay.history) as _,
        &replay.match_ids,
        Json(&replay.shown) as _,
    )
    .execute(db)
    .await?;
    Ok(())
}
