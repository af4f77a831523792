//! Established players by rating, and then provisional ones. The banned are passed over.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::{Viewer, query_visible};
use crate::app::context::Context;
use crate::error::Result;
use crate::games::Kind;
use crate::text::enum_text::to_text;
use crate::text::paging::{Cursor, Page, PageRequest};

/// In a cursor, this puts provisional ratings below all others.
const PROVISIONAL_OFFSET: i64 = 1 << 32;

/// Whom a leaderboard ranks.
#[derive(Clone, Copy)]
pub struct Ranking {
    pub kind: Kind,
    pub is_established_only: bool,
    pub viewer: Viewer,
}

/// A player's place on a game's leaderboard.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(as = RankedPlayer)]
pub struct Ranked {
    /// One more than the number of players ahead, so equals share a rank. Every established player
    /// is ahead of every `provisional` one.
    rank: i64,
    id: Uuid,
    username: String,
    display_name: Option<String>,
    /// Glicko-2, starting from 1500.
    rating: i32,
    /// How unsure the rating is: 350 at the start, and never more. Most matches lower it, though
    /// one that tells little can raise it. It grows with each week without a rated match.
    deviation: i32,
    /// Whether `deviation` is above 110.
    provisional: bool,
    /// Rated matches finished.
    matches: i32,
}

/// Ranks a stretch of a leaderboard, which the text picks. Its own arguments start at `$4`.
macro_rules! select_ranked {
    ($ranking:expr, $stretch:literal, $($argument:expr),+) => {
        query_visible!(
            Ranked,
            $ranking.viewer,
            ", page AS (
                 SELECT player_id, established, points, username, display_name
                 FROM ratings, LATERAL (SELECT * FROM visible_players WHERE id = player_id LIMIT 1) AS player
                 WHERE kind = $2 AND established >= $3 AND "
                + $stretch
                + r#"
             ), top AS (
                 SELECT established, points FROM page ORDER BY 1 DESC, 2 DESC LIMIT 1
             ), bands AS (
                 SELECT established, points, players FROM rating_bands WHERE kind = $2
                 UNION ALL
                 SELECT established, points, -1 FROM players, LATERAL (
                     SELECT * FROM ratings WHERE player_id = id AND kind = $2 LIMIT 1) AS banned
                 WHERE banned_since IS NOT NULL
             ), counts AS MATERIALIZED (
                 SELECT sum(players) FILTER (WHERE (established, points) > (TABLE top)) AS above_top,
                        sum(players) AS down_to_top
                 FROM bands WHERE (established, points) >= (TABLE top)
             )
             SELECT CASE WHEN is_top THEN coalesce(above_top, 0) ELSE down_to_top END
                        + rank() OVER (PARTITION BY is_top ORDER BY established DESC, points DESC)
                        AS "rank!",
                    player_id AS "id!", username AS "username!", display_name, points AS "rating!",
                    deviation::integer AS "deviation!", NOT established AS "provisional!",
                    matches AS "matches!"
             FROM page, counts,
                  LATERAL (SELECT (established, points) = (TABLE top) AS is_top) AS place,
                  LATERAL (SELECT deviation, matches FROM current_ratings
                           WHERE player_id = page.player_id AND kind = $2 LIMIT 1) AS today
             ORDER BY established DESC, points DESC, player_id DESC"#,
            to_text($ranking.kind),
            $ranking.is_established_only,
            $($argument),+
        )
    };
}

pub async fn leaderboard(
    context: &mut Context,
    ranking: Ranking,
    page: PageRequest,
) -> Result<Page<Ranked>> {
    let is_established = page.after.key > -PROVISIONAL_OFFSET / 2;
    let points = page.after.key + i64::from(!is_established) * PROVISIONAL_OFFSET;
    let ranked = select_ranked!(
        ranking,
        "(established, points, player_id) < ($4, $5, $6)
         ORDER BY established DESC, points DESC, player_id DESC LIMIT $7",
        is_established,
        i32::try_from(points).unwrap_or(i32::MAX),
        page.after.id,
        page.rows_to_read()
    );
    let place = |player: &Ranked| Cursor {
        key: i64::from(player.rating) - i64::from(player.provisional) * PROVISIONAL_OFFSET,
        id: player.id,
    };
    Ok(page.cut(ranked.fetch_all(context.db().await?).await?, place))
}

pub async fn rank_of(
    context: &mut Context,
    ranking: Ranking,
    player: Uuid,
) -> Result<Option<Ranked>> {
    let ranked = select_ranked!(ranking, "player_id = $4", player);
    Ok(ranked.fetch_optional(context.db().await?).await?)
}
