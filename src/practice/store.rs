//! The SQL for puzzles.

use chrono::NaiveDate;
use sqlx::types::Json;
use uuid::Uuid;

use super::puzzle::{Draft, StoredPuzzle};
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::games::cross_purposes::{Board, SolutionLines};

/// Answers with the puzzle, if any, that meets the condition.
macro_rules! find_puzzle {
    ($db:expr, $condition:literal, $($argument:expr),+) => {
        sqlx::query!(
            r#"SELECT id, setup AS "setup: Json<Board>", plies, date,
                      solutions AS "solutions: Json<SolutionLines>",
                      (SELECT title FROM players WHERE id = setter_id AND banned_at IS NULL) AS title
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
            date: row.date,
        })
    };
}

pub async fn by_id(db: &mut Connection, id: Uuid) -> Result<StoredPuzzle> {
    find_puzzle!(db, "id = $1", id).ok_or_else(no_such_id)
}

/// Whoever answers for a puzzle's title.
pub async fn setter_of(db: &mut Connection, id: Uuid) -> Result<Uuid> {
    let setter = sqlx::query_scalar!(
        "SELECT (SELECT id FROM players WHERE id = setter_id AND banned_at IS NULL)
         FROM puzzles WHERE id = $1",
        id
    );
    let setter = setter.fetch_optional(db).await?.ok_or_else(no_such_id)?;
    setter.ok_or_else(|| {
        Code::NotFound
            .because("This puzzle has no setter, and no title.")
            .with_reason(Reason::NoSuchPlayer)
    })
}

fn no_such_id() -> Error {
    Code::NotFound
        .because("No puzzle has this id.")
        .with_reason(Reason::NoSuchPuzzleId)
}

pub async fn by_date(db: &mut Connection, date: NaiveDate) -> Result<Option<StoredPuzzle>> {
    Ok(find_puzzle!(db, "date = $1", date))
}

pub async fn by_content(
    db: &mut Connection,
    setter: Uuid,
    draft: &Draft,
) -> Result<Option<StoredPuzzle>> {
    let fingerprint = draft.fingerprint();
    Ok(find_puzzle!(
        db,
        "setter_id = $1 AND fingerprint = $2",
        setter,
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
        "INSERT INTO puzzles (id, setup, plies, solutions, date, setter_id, fingerprint, title)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (date) DO NOTHING RETURNING id",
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
