//! Finding the matches that ended before there were triggers to note them.

use uuid::Uuid;

use crate::app::context::Context;
use crate::compute::Work;
use crate::database::Connection;
use crate::error::Result;
use crate::matches;
use crate::text::enum_text::from_text;

const BATCH: i64 = 2_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The matches with ids below this are still to be indexed and queued.
    Indexing(Uuid),
    /// All are queued, so the rated ones can be taken in order.
    Rating,
    Over,
}

pub async fn phase(db: &mut Connection) -> Result<Phase> {
    let below = sqlx::query_scalar!("SELECT below_id FROM history_backfill");
    Ok(match below.fetch_optional(db).await? {
        Some(Some(id)) => Phase::Indexing(id),
        Some(None) => Phase::Rating,
        None => Phase::Over,
    })
}

/// Indexes the next matches. Doing so twice changes nothing.
pub async fn index(context: &mut Context, below: Uuid) -> Result<()> {
    let rows = sqlx::query!(
        r#"SELECT id, kind, setup::text AS "setup!" FROM matches
           WHERE id < $1 ORDER BY id DESC LIMIT $2"#,
        below,
        BATCH
    );
    let rows = rows.fetch_all(context.db().await?).await?;
    let name_boards = move || -> (Vec<Uuid>, Vec<Option<Uuid>>) {
        let board_of = |kind, setup| Some(matches::board_id_of(from_text(kind).ok()?, setup)?.0);
        (rows
            .iter()
            .map(|row| (row.id, board_of(&row.kind, &row.setup))))
        .unzip()
    };
    let (ids, boards) = context.compute(Work::Analysis, name_boards).await?;
    sqlx::query!(
        "WITH noted AS (SELECT note_endings($1, $2, true))
         UPDATE history_backfill SET below_id = $4 FROM noted WHERE below_id = $3",
        &ids,
        &boards as &[Option<Uuid>],
        below,
        ids.last()
    )
    .execute(context.db().await?)
    .await?;
    Ok(())
}

/// Call it once no old match is left to rate.
pub async fn finish(db: &mut Connection) -> Result<()> {
    sqlx::query!("DELETE FROM history_backfill")
        .execute(db)
        .await?;
    Ok(())
}
