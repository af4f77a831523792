//! Reading matches.

use chrono::{DateTime, NaiveDate, Utc};
use uuid::Uuid;

use super::row::{Row, by_request, select_rows};
use crate::access::Viewer;
use crate::accounts::TokenHash;
use crate::database::{Batched, Connection};
use crate::error::Result;
use crate::games::Kind;
use crate::matches::model::{DailySeed, InviteCode, Match, Record, Terms, rules_version};
use crate::text::enum_text::to_text;
use crate::text::paging::{Cursor, Page, PageRequest};

/// The time now, and not when the transaction began.
pub async fn clock(db: &mut Connection) -> Result<DateTime<Utc>> {
    let now = sqlx::query_scalar!(r#"SELECT clock_timestamp() AS "now!""#);
    Ok(now.fetch_one(db).await?)
}

/// Asks for a match, and for the token's holder if the same statement can tell.
pub struct ById {
    pub id: Uuid,
    pub token: Option<TokenHash>,
}

impl Batched for ById {
    type Answer = Option<Row>;

    async fn run(db: &mut Connection, requests: &[Self]) -> Result<Vec<Option<Row>>> {
        let (ids, tokens): (Vec<Uuid>, Vec<_>) = (requests.iter())
            .map(|asked| (asked.id, asked.token.as_ref().map(TokenHash::as_bytes)))
            .unzip();
        let rows = select_rows!(
            with_log: true,
            place: "asked.place",
            token: "asked.token",
            "FROM unnest($3::uuid[], $4::bytea[]) WITH ORDINALITY AS asked (id, token, place),
                  LATERAL (SELECT * FROM matches WHERE id = asked.id LIMIT 1) AS m",
            &ids,
            &tokens as &[Option<&[u8]>]
        );
        let shares = by_request(rows.fetch_all(db).await?, requests.len());
        Ok(shares.into_iter().map(|mut found| found.pop()).collect())
    }
}

/// A code from a class is no code outside it.
pub async fn id_by_invite(
    db: &mut Connection,
    code: &InviteCode,
    viewer: Viewer,
) -> Result<Option<Uuid>> {
    let id = sqlx::query_scalar!(
        "SELECT id FROM matches WHERE invite_code = $1 AND (class_id IS NULL OR is_in_class($2, class_id))",
        code.0,
        viewer.id()
    );
    Ok(id.fetch_optional(db).await?)
}

pub async fn daily_id(db: &mut Connection, player: Uuid, date: NaiveDate) -> Result<Option<Uuid>> {
    let id = sqlx::query_scalar!(
        "SELECT id FROM matches WHERE player1 = $1 AND daily_on = $2",
        player,
        date
    );
    Ok(id.fetch_optional(db).await?)
}

pub async fn daily_seed(db: &mut Connection, date: NaiveDate) -> Result<DailySeed> {
    let seed = sqlx::query_scalar!(r#"SELECT daily_seed($1) AS "seed!""#, date);
    Ok(DailySeed(seed.fetch_one(db).await?))
}

/// Those of the matches that the viewer may see.
pub async fn matches_in_order(
    db: &mut Connection,
    ids: &[Uuid],
    viewer: Viewer,
) -> Result<Vec<Match>> {
    Ok(visible(rows_in_order(db, ids, true).await?, viewer).collect())
}

/// Like [`matches_in_order`], without the moves.
pub async fn records_in_order(
    db: &mut Connection,
    ids: &[Uuid],
    viewer: Viewer,
) -> Result<Vec<Record>> {
    let rows = rows_in_order(db, ids, false).await?;
    Ok(visible(rows, viewer).map(|found| found.record).collect())
}

pub async fn versions_in_order(db: &mut Connection, ids: &[Uuid]) -> Result<Vec<(Uuid, i32)>> {
    let rows = sqlx::query!(
        "SELECT id, version FROM matches WHERE id = ANY($1) ORDER BY array_position($1, id)",
        ids
    );
    Ok(rows.map(|row| (row.id, row.version)).fetch_all(db).await?)
}

async fn rows_in_order(db: &mut Connection, ids: &[Uuid], with_log: bool) -> Result<Vec<Row>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let rows = select_rows!(
        with_log: with_log,
        "FROM matches m WHERE m.id = ANY($3) ORDER BY array_position($3, m.id)",
        ids
    );
    Ok(rows.fetch_all(db).await?)
}

/// A list's query only finds candidates. `access` has the last word on who sees them.
fn visible(rows: Vec<Row>, viewer: Viewer) -> impl Iterator<Item = Match> {
    let matches = rows.into_iter().filter_map(Row::unless_corrupt);
    matches.filter(move |found| found.record.is_visible_to(viewer))
}

pub async fn lobby(
    db: &mut Connection,
    kind: Option<Kind>,
    viewer: Viewer,
    page: PageRequest,
) -> Result<Page<Record>> {
    let rows = select_rows!(
        with_log: false,
        "FROM matches m
         WHERE status = 'waiting' AND listed AND kind = coalesce($3, kind)
           AND (m.created_at, m.id) < ($4, $5)
           AND is_blocked($7, coalesce(player0, player1)) IS NOT TRUE
         ORDER BY m.created_at DESC, m.id DESC LIMIT $6",
        kind.map(to_text),
        page.after.time(),
        page.after.id,
        page.rows_to_read(),
        viewer.id()
    );
    let rows = rows.fetch_all(db).await?;
    let Page { items, next } = page.cut(rows, |row| Cursor::at(row.created_at, row.id));
    let items = visible(items, viewer).map(|found| found.record).collect();
    Ok(Page { items, next })
}

/// The oldest match with these terms that waits for anyone, and that the player is not blocked
/// from. Two of whom one has just walked out on the other are kept apart. One of the
/// player's own comes last.
pub async fn oldest_open(
    db: &mut Connection,
    terms: &Terms,
    player: Uuid,
) -> Result<Option<Match>> {
    // A live match is always about to expire, so the index of what is soon due has it.
    let row = select_rows!(
        with_log: true,
        "FROM matches m WHERE m.id = (
             SELECT id FROM (
                 SELECT * FROM matches WHERE NOT $12 AND status = 'waiting' AND listed
                 UNION ALL
                 SELECT * FROM matches WHERE $12 AND status = 'waiting' AND live
                                         AND check_at < now() + interval '1 minute'
             ) AS waiting, coalesce(player0, player1) AS host
             WHERE (kind, rules_version, setup, game_count, hints, turn_seconds, rated, creator)
                     = ($3, $4, $5::text::jsonb, $6, $7, $8, $9, $10)
               AND NOT spectators AND clock_seconds IS NULL AND deadline > now()
               AND NOT is_blocked($11, host)
               AND NOT EXISTS (SELECT FROM walkouts
                               WHERE (player_id, opponent_id) IN (($11, host), (host, $11))
                                 AND happened_at > now() - interval '10 minutes')
             ORDER BY host = $11, created_at, id LIMIT 1)",
        to_text(terms.kind),
        rules_version(terms.kind),
        terms.setup,
        terms.options.game_count,
        terms.options.hints,
        terms.options.turn_seconds,
        terms.options.rated,
        i16::from(terms.creator),
        player,
        terms.options.live
    );
    row.fetch_optional(db)
        .await?
        .map(Row::into_match)
        .transpose()
}

/// The matches that the player is in or is invited to, and that have not ended.
pub async fn unfinished_ids(db: &mut Connection, player: Uuid) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM matches WHERE player0 = $1 AND ended_at IS NULL
           UNION ALL SELECT id FROM matches WHERE player1 = $1 AND ended_at IS NULL"#,
        player
    );
    Ok(ids.fetch_all(db).await?)
}

/// Matches that nobody keeps.
#[derive(Clone, Copy)]
pub enum Leftovers<'a> {
    ImportsOf(&'a [Uuid]),
    OfPupil(Uuid),
    OfClass(Uuid),
}

pub async fn leftovers(db: &mut Connection, which: Leftovers<'_>, limit: i64) -> Result<Vec<Uuid>> {
    Ok(match which {
        Leftovers::ImportsOf(players) => {
            sqlx::query_scalar!(
                "SELECT id FROM matches
             WHERE imported IS NOT NULL AND coalesce(player0, player1) = ANY($1) LIMIT $2",
                players,
                limit
            )
            .fetch_all(db)
            .await?
        }
        Leftovers::OfPupil(id) => {
            sqlx::query_scalar!(
                "SELECT id FROM matches WHERE player0 = $1 OR player1 = $1 LIMIT $2",
                id,
                limit
            )
            .fetch_all(db)
            .await?
        }
        Leftovers::OfClass(id) => {
            sqlx::query_scalar!(
                "SELECT id FROM matches WHERE class_id = $1 LIMIT $2",
                id,
                limit
            )
            .fetch_all(db)
            .await?
        }
    })
}

/// The challenges that either of the two has made to the other, and that are still open.
pub async fn challenges_between(db: &mut Connection, pair: [Uuid; 2]) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM matches
         WHERE player0 = ANY($1) AND player1 = ANY($1) AND ended_at IS NULL AND status = 'waiting'",
        &pair
    );
    Ok(ids.fetch_all(db).await?)
}

pub async fn last_ending(db: &mut Connection, player: Uuid) -> Result<Option<DateTime<Utc>>> {
    let last = sqlx::query_scalar!(
        "SELECT greatest((SELECT max(ended_at) FROM matches WHERE player0 = $1),
                         (SELECT max(ended_at) FROM matches WHERE player1 = $1))",
        player
    );
    Ok(last.fetch_one(db).await?)
}
