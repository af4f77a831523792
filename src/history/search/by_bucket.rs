//! The search for filters that the buckets of `matches` answer.

use uuid::Uuid;

use super::filter::{Filter, Range};
use crate::database::Connection;
use crate::error::Result;
use crate::text::paging::Cursor;

/// `turn` is fetched apart, so that searches without it read only the index.
pub async fn newest(
    db: &mut Connection,
    filter: &Filter,
    ranges: &[Range],
    below: Cursor,
    limit: i64,
) -> Result<Vec<Cursor>> {
    let (player0, player1): (Vec<_>, Vec<_>) = ranges
        .iter()
        .map(|range| (range.seats[0], range.seats[1]))
        .unzip();
    let (buckets, turns): (Vec<_>, Vec<_>) = ranges
        .iter()
        .map(|range| (range.bucket.key(), range.turn.map(i16::from)))
        .unzip();
    let found = sqlx::query!(
        r#"SELECT found.id AS "id!", found.created_at AS "created_at!"
           FROM unnest($1::uuid[], $2::uuid[], $3::text[], $4::smallint[])
                    AS wanted (player0, player1, shelf, turn),
           LATERAL (
               (SELECT created_at, id FROM matches m
                WHERE wanted.player0 IS NULL AND wanted.player1 IS NULL
                  AND status = 'finished' AND NOT private AND shelf = wanted.shelf
                  AND created_at >= $5 AND (created_at, id) < ($6, $7)
                ORDER BY created_at DESC, id DESC LIMIT $8)
               UNION ALL
               (SELECT created_at, id FROM matches m
                WHERE wanted.player1 IS NULL
                  AND player0 = wanted.player0 AND shelf = wanted.shelf
                  AND created_at >= $5 AND (created_at, id) < ($6, $7)
                  AND (wanted.turn IS NULL OR wanted.turn
                       = (SELECT coalesce(turn, 1 - creator) FROM matches WHERE id = m.id))
                ORDER BY created_at DESC, id DESC LIMIT $8)
               UNION ALL
               (SELECT created_at, id FROM matches m
                WHERE wanted.player0 IS NULL
                  AND player1 = wanted.player1 AND shelf = wanted.shelf
                  AND created_at >= $5 AND (created_at, id) < ($6, $7)
                  AND (wanted.turn IS NULL OR wanted.turn
                       = (SELECT coalesce(turn, 1 - creator) FROM matches WHERE id = m.id))
                ORDER BY created_at DESC, id DESC LIMIT $8)
               UNION ALL
               (SELECT created_at, id FROM matches m
                WHERE wanted.player0 IS NOT NULL AND wanted.player1 IS NOT NULL
                  AND ARRAY[player0, player1] = ARRAY[wanted.player0, wanted.player1]
                  AND shelf = wanted.shelf
                  AND created_at >= $5 AND (created_at, id) < ($6, $7)
                  AND (wanted.turn IS NULL OR wanted.turn = coalesce(turn, 1 - creator))
                ORDER BY created_at DESC, id DESC LIMIT $8)
           ) AS found
           ORDER BY found.created_at DESC, found.id DESC LIMIT $8"#,
        &player0 as &[Option<Uuid>],
        &player1 as &[Option<Uuid>],
        &buckets,
        &turns as &[Option<i16>],
        filter.earliest(),
        below.time(),
        below.id,
        limit,
    );
    let found = found.map(|row| Cursor::at(row.created_at, row.id));
    Ok(found.fetch_all(db).await?)
}
