//! The SQL for puzzles.

use chrono::NaiveDate;
use sqlx::types::Json;
use uuid::Uuid;

use super::puzzle::{Draft, StoredPuzzle, no_such_id};
use crate::access::{Viewer, query_visible};
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::games::cross_purposes::{Board, SolutionLines};

struct Row {
    id: Uuid,
    setup: Json<Board>,
    plies: i32,
    solutions: Json<SolutionLines>,
    title: Option<String>,
    daily_on: Option<NaiveDate>,
    level: Option<i16>,
    is_withdrawn: bool,
}

/// Answers with the puzzle, if any, that meets the condition. A title is seen with its setter.
macro_rules! find_puzzle {
    ($db:expr, $viewer:expr, $condition:literal, $($argument:expr),+) => {
        query_visible!(
            Row,
            $viewer,
            r#"SELECT id, setup AS "setup: _", plies, daily_on, solutions AS "solutions: _",
                      level, withdrawn_at IS NOT NULL AS "is_withdrawn!",
                      (SELECT title FROM visible_players WHERE id = setter_id) AS title
               FROM puzzles WHERE "# + $condition,
            $($argument),+
        )
        .fetch_optional($db)
        .await?
        .map(|row| StoredPuzzle {
            id: row.id,
            board: row.setup.0,
            plies: row.plies.cast_unsigned(),
            solutions: row.solutions.0,
            title: row.title,
            date: row.daily_on,
            level: row.level,
            is_withdrawn: row.is_withdrawn,
        })
    };
}

/// Also one that is withdrawn.
pub async fn by_id(db: &mut Connection, id: Uuid, viewer: Viewer) -> Result<StoredPuzzle> {
    find_puzzle!(db, viewer, "id = $2", id).ok_or_else(no_such_id)
}

/// Whoever answers for a puzzle's title.
pub async fn setter_of(db: &mut Connection, id: Uuid, viewer: Viewer) -> Result<Uuid> {
    struct Setter {
        id: Option<Uuid>,
    }
    let setter = query_visible!(
        Setter,
        viewer,
        "SELECT (SELECT id FROM visible_players WHERE id = setter_id) FROM puzzles WHERE id = $2",
        id
    );
    let setter = setter.fetch_optional(db).await?.ok_or_else(no_such_id)?.id;
    setter.ok_or_else(|| {
        Code::NotFound
            .because("This puzzle has no setter, and no title.")
            .with_reason(Reason::NoSuchPlayer)
    })
}

pub async fn by_date(db: &mut Connection, date: NaiveDate) -> Result<Option<StoredPuzzle>> {
    Ok(find_puzzle!(db, Viewer::Anonymous, "daily_on = $2", date))
}

pub async fn by_content(
    db: &mut Connection,
    setter: Uuid,
    draft: &Draft,
) -> Result<Option<StoredPuzzle>> {
    let fingerprint = draft.fingerprint();
    Ok(find_puzzle!(
        db,
        Viewer::Player(setter),
        "setter_id = $1 AND fingerprint = $2",
        fingerprint
    ))
}

pub enum Origin {
    Setter(Uuid),
    Daily(NaiveDate),
}

/// Stores the puzzle and answers with it, or with the one that its date has got meanwhile.
pub async fn insert(
    db: &mut Connection,
    origin: Origin,
    draft: Draft,
    solutions: SolutionLines,
) -> Result<StoredPuzzle> {
    let (setter, date) = match origin {
        Origin::Setter(setter) => (Some(setter), None),
        Origin::Daily(date) => (None, Some(date)),
    };
    let id = sqlx::query_scalar!(
        "INSERT INTO puzzles (id, setup, plies, solutions, daily_on, setter_id, fingerprint, title)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (daily_on) DO NOTHING RETURNING id",
        Uuid::now_v7(),
        Json(&draft.board) as _,
        draft.plies.cast_signed(),
        Json(&solutions) as _,
        date,
        setter,
        setter.map(|_| draft.fingerprint()),
        draft.title,
    )
    .fetch_optional(&mut *db)
    .await?;
    let stored = match (id, date) {
        (Some(id), _) => Some(StoredPuzzle {
            id,
            board: draft.board,
            plies: draft.plies,
            solutions,
            title: draft.title,
            date,
            level: None,
            is_withdrawn: false,
        }),
        (None, Some(date)) => by_date(db, date).await?,
        (None, None) => None,
    };
    stored.ok_or_else(|| Error::internal("a puzzle was neither stored nor found"))
}

/// The seconds until the setter has fewer than `most` puzzles under a day old, unless they have now.
pub async fn seconds_until_fewer(
    db: &mut Connection,
    setter: Uuid,
    most: i64,
) -> Result<Option<i32>> {
    let seconds = sqlx::query_scalar!(
        r#"SELECT extract(epoch FROM created_at + interval '24 hours' - now())::integer AS "wait!"
           FROM puzzles WHERE setter_id = $1 AND created_at > now() - interval '24 hours'
           ORDER BY created_at DESC OFFSET $2::bigint - 1 LIMIT 1"#,
        setter,
        most
    );
    Ok(seconds.fetch_optional(db).await?)
}
