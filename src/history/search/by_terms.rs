//! The search for filters on a match's terms or its end, which `ended_matches` answers.

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::types::Json;
use uuid::Uuid;

use super::filter::{Against, Filter, Range};
use crate::database::Connection;
use crate::error::Result;
use crate::text::enum_text::to_text;
use crate::text::paging::Cursor;

const FEW_ENDINGS: i64 = 50;

/// Ranges that differ only in their buckets, and so share a part of an index.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Group {
    has_ended: bool,
    player0: Option<Uuid>,
    player1: Option<Uuid>,
    is_public: bool,
    /// Given only if no player is.
    kind: Option<String>,
    turn: Option<i16>,
}

#[derive(Serialize)]
struct Wanted {
    #[serde(flatten)]
    group: Group,
    shelves: Vec<String>,
}

fn grouped(ranges: &[Range]) -> Vec<Wanted> {
    let mut groups: BTreeMap<Group, Vec<String>> = BTreeMap::new();
    for Range {
        bucket,
        seats,
        turn,
    } in ranges
    {
        let group = Group {
            has_ended: bucket.stage.status().has_ended(),
            player0: seats[0],
            player1: seats[1],
            is_public: bucket.is_public,
            kind: (*seats == [None, None]).then(|| to_text(bucket.kind)),
            turn: turn.map(i16::from),
        };
        groups.entry(group).or_default().push(bucket.key());
    }
    let wanted = |(group, shelves)| Wanted { group, shelves };
    groups.into_iter().map(wanted).collect()
}

/// The pairs of `rated` and `against_bots` to look under. No match has both.
fn contests(filter: &Filter) -> (Vec<bool>, Vec<bool>) {
    let is_wanted = |&(rated, against_bots): &(bool, bool)| {
        filter.rated.is_none_or(|wanted| wanted == rated)
            && (filter.against).is_none_or(|against| (against == Against::Bots) == against_bots)
    };
    let all = [(false, false), (false, true), (true, false)];
    all.into_iter().filter(is_wanted).unzip()
}

/// `spans` has the times of creation at which to look in each class of duration. If only a few
/// matches ended within the limits, as between two syncs, it takes those from the matches themselves.
///
/// Matches that have not ended are the viewer's own, and so are few enough to test one by one.
pub async fn newest(
    db: &mut Connection,
    filter: &Filter,
    ranges: &[Range],
    below: Cursor,
    limit: i64,
) -> Result<Vec<Cursor>> {
    let (rated, against_bots) = contests(filter);
    let found = sqlx::query!(
        r#"WITH wanted AS (
               SELECT * FROM jsonb_to_recordset($1) AS (
                   has_ended boolean, player0 uuid, player1 uuid, is_public boolean, kind text,
                   turn smallint, shelves text[])
           ), contests AS (
               SELECT * FROM unnest($2::boolean[], $3::boolean[]) AS contests (rated, against_bots)
           ), ended AS MATERIALIZED (
               SELECT duration_class, created_at FROM ended_matches
               WHERE ended_at >= $6 AND ended_at < $7 ORDER BY ended_at LIMIT $11
           ), spans AS (
               SELECT duration_class, min(created_at) AS first, max(created_at) AS last
               FROM ended WHERE (SELECT count(*) FROM ended) < $11 GROUP BY duration_class
               UNION ALL
               SELECT duration_class, $6 - longest, $7 - shortest
               FROM duration_classes WHERE (SELECT count(*) FROM ended) = $11
           ), classes AS (
               SELECT duration_class, greatest($5, first) AS earliest, least($8, last) AS latest,
                      CASE WHEN $8 <= last THEN $9::uuid
                           ELSE 'ffffffff-ffff-ffff-ffff-ffffffffffff' END AS latest_id
               FROM spans
           ), ranges AS MATERIALIZED (
               SELECT * FROM wanted, contests, classes WHERE has_ended AND earliest <= latest
           )
           SELECT found.id AS "id!", found.created_at AS "created_at!" FROM (
               SELECT newest.* FROM ranges r, LATERAL (
                   (SELECT created_at, id FROM ended_matches
                    WHERE r.kind IS NOT NULL AND $4::uuid IS NULL AND is_public AND kind = r.kind
                      AND (rated, against_bots, duration_class) = (r.rated, r.against_bots, r.duration_class)
                      AND created_at >= earliest AND (created_at, id) < (latest, latest_id)
                      AND ended_at >= $6 AND ended_at < $7
                    ORDER BY created_at DESC, id DESC LIMIT $10)
                   UNION ALL
                   (SELECT created_at, id FROM ended_matches
                    WHERE r.kind IS NOT NULL AND $4 IS NOT NULL AND is_public AND board_id = $4
                      AND (rated, against_bots, duration_class) = (r.rated, r.against_bots, r.duration_class)
                      AND created_at >= earliest AND (created_at, id) < (latest, latest_id)
                      AND ended_at >= $6 AND ended_at < $7
                    ORDER BY created_at DESC, id DESC LIMIT $10)
                   UNION ALL
                   (SELECT created_at, id FROM ended_matches
                    WHERE r.player0 IS NOT NULL AND player0 = r.player0 AND is_public = r.is_public
                      AND (rated, against_bots, duration_class) = (r.rated, r.against_bots, r.duration_class)
                      AND created_at >= earliest AND (created_at, id) < (latest, latest_id)
                      AND ended_at >= $6 AND ended_at < $7 AND ($4 IS NULL OR board_id = $4)
                      AND (r.player1 IS NULL OR player1 = r.player1) AND shelf = ANY(shelves)
                    ORDER BY created_at DESC, id DESC LIMIT $10)
                   UNION ALL
                   (SELECT created_at, id FROM ended_matches
                    WHERE r.player0 IS NULL AND r.player1 IS NOT NULL
                      AND player1 = r.player1 AND is_public = r.is_public
                      AND (rated, against_bots, duration_class) = (r.rated, r.against_bots, r.duration_class)
                      AND created_at >= earliest AND (created_at, id) < (latest, latest_id)
                      AND ended_at >= $6 AND ended_at < $7 AND ($4 IS NULL OR board_id = $4)
                      AND shelf = ANY(shelves)
                    ORDER BY created_at DESC, id DESC LIMIT $10)
               ) AS newest
               UNION ALL
               SELECT created_at, id FROM wanted w, LATERAL (
                   SELECT * FROM matches WHERE player0 = w.player0 AND ended_at IS NULL
                   UNION ALL
                   SELECT * FROM matches
                   WHERE w.player0 IS NULL AND player1 = w.player1 AND ended_at IS NULL
                   OFFSET 0
               ) AS m
               WHERE NOT has_ended AND shelf = ANY(shelves)
                 AND (w.player1 IS NULL OR m.player1 = w.player1)
                 AND (w.turn IS NULL OR w.turn = coalesce(m.turn, 1 - creator))
                 AND (rated, bot IS NOT NULL) IN (TABLE contests)
                 AND ($4 IS NULL OR board_id IS NULL OR board_id = $4)
                 AND created_at >= $5 AND (created_at, id) < ($8, $9)
           ) AS found
           ORDER BY found.created_at DESC, found.id DESC LIMIT $10"#,
        Json(grouped(ranges)) as _,
        &rated,
        &against_bots,
        filter.board_id.map(|board| board.0),
        filter.earliest(),
        filter.finished_since.unwrap_or_default(),
        filter.finished_until.unwrap_or(Cursor::START.time()),
        below.time(),
        below.id,
        limit,
        FEW_ENDINGS,
    );
    let found = found.map(|row| Cursor::at(row.created_at, row.id));
    Ok(found.fetch_all(db).await?)
}
