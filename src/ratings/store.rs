//! The SQL that keeps each player's ratings, and the count of players at each.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use skillratings::glicko2::Glicko2Rating;
use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::games::Kind;
use crate::text::enum_text::to_text;

/// Few, since a rated match cannot end while they are checked.
const CHECKED_AT_ONCE: i64 = 100;

/// Of those of the players who have one, with its deviation grown by any time away.
pub async fn current(
    db: &mut Connection,
    players: &[Uuid],
    kind: Kind,
) -> Result<HashMap<Uuid, Glicko2Rating>> {
    let rows = sqlx::query!(
        r#"SELECT player_id AS "id!", rating AS "rating!", deviation AS "deviation!",
                  volatility AS "volatility!"
           FROM current_ratings WHERE player_id = ANY($1) AND kind = $2"#,
        players,
        to_text(kind)
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows
        .map(|row| (row.id, (row.rating, row.deviation, row.volatility).into()))
        .collect())
}

/// Stores what matches that are ending in this transaction have made of their players' ratings.
pub async fn save(
    db: &mut Connection,
    kind: Kind,
    ratings: &[(Uuid, Glicko2Rating)],
    ended_at: DateTime<Utc>,
) -> Result<()> {
    if ratings.is_empty() {
        return Ok(());
    }
    let (players, values, deviations, volatilities): (Vec<Uuid>, Vec<f64>, Vec<f64>, Vec<f64>) =
        (ratings.iter())
            .map(|&(player, new)| (player, new.rating, new.deviation, new.volatility))
            .collect();
    leave_bands(db, &players).await?;
    sqlx::query!(
        "WITH new (player, rating, deviation, volatility) AS (
             SELECT * FROM unnest($1::uuid[], $2::float8[], $3::float8[], $4::float8[])
         ), noted AS (
             INSERT INTO rating_history SELECT player, $5, $6, rating, deviation, volatility FROM new
             ON CONFLICT DO NOTHING
         )
         INSERT INTO ratings SELECT player, $5, rating, deviation, volatility, 1 FROM new
         ON CONFLICT (player_id, kind) DO UPDATE SET
             rating = excluded.rating, deviation = excluded.deviation,
             volatility = excluded.volatility, matches = ratings.matches + 1",
        &players,
        &values,
        &deviations,
        &volatilities,
        to_text(kind),
        ended_at,
    )
    .execute(&mut *db)
    .await?;
    enter_bands(db, &players).await
}

/// Call it in a transaction.
pub async fn erase(db: &mut Connection, player: Uuid) -> Result<()> {
    leave_bands(db, &[player]).await?;
    sqlx::query!("DELETE FROM ratings WHERE player_id = $1", player)
        .execute(db)
        .await?;
    Ok(())
}

/// Checks whether ratings that have had another week away are still established. Answers whether
/// more may be due.
pub async fn follow_absences(db: &mut Connection) -> Result<bool> {
    let due = sqlx::query_scalar!(
        "SELECT player_id FROM ratings WHERE check_at <= now() ORDER BY check_at LIMIT $1",
        CHECKED_AT_ONCE
    );
    let players = due.fetch_all(&mut *db).await?;
    if players.is_empty() {
        return Ok(false);
    }
    let check = async |db: &mut _| {
        leave_bands(db, &players).await?;
        enter_bands(db, &players).await
    };
    db.transaction(check).await.map(|()| true)
}

/// Begins a change to these players' ratings. Writers take turns, since two could otherwise lock
/// the same bands in opposite orders.
async fn leave_bands(db: &mut Connection, players: &[Uuid]) -> Result<()> {
    let lock =
        sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtext('crossnine rating bands'))");
    lock.execute(&mut *db).await?;
    sqlx::query!(
        "INSERT INTO rating_bands AS band
         SELECT kind, established, points, -count(*) FROM ratings WHERE player_id = ANY($1)
         GROUP BY 1, 2, 3
         ON CONFLICT (kind, established, points)
         DO UPDATE SET players = band.players + excluded.players",
        players
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Ends the change: notes which ratings are established, and counts them again.
async fn enter_bands(db: &mut Connection, players: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "WITH placed AS (
             UPDATE ratings r SET (established, check_at) = (
                 SELECT NOT provisional, CASE WHEN NOT provisional THEN grows_at END
                 FROM current_ratings WHERE player_id = r.player_id AND kind = r.kind)
             WHERE player_id = ANY($1) RETURNING kind, established, points
         )
         INSERT INTO rating_bands AS band
         SELECT kind, established, points, count(*) FROM placed GROUP BY 1, 2, 3
         ON CONFLICT (kind, established, points)
         DO UPDATE SET players = band.players + excluded.players",
        players
    )
    .execute(db)
    .await?;
    Ok(())
}
