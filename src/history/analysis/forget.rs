//! Erasing the rest of what is kept about deleted players. Their moves stay in the counts for
//! everyone.

use uuid::Uuid;

use super::queue::{self, Step};
use crate::accounts::deletion;
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::Result;
use crate::matches::{self, Leftovers};

const BATCH: i64 = 50;

/// Answers whether more may be due.
pub async fn forget(context: &mut Context) -> Result<bool> {
    let players = due_players(context.db().await?).await?;
    let erase = async |db: &mut Connection| {
        queue::lock(db).await?;
        if deletion::erase_the_rest(db, &players).await? {
            queue::remove(db, Step::Forget, &players).await?;
        }
        Ok(())
    };
    if matches::erase(context, Leftovers::ImportsOf(&players)).await? {
        context.transaction(erase).await?;
    }
    Ok(!players.is_empty())
}

async fn due_players(db: &mut Connection) -> Result<Vec<Uuid>> {
    let players = sqlx::query_scalar!(
        "SELECT subject_id FROM analysis_queue WHERE step = 'forget' ORDER BY place, due_at LIMIT $1",
        BATCH
    );
    Ok(players.fetch_all(db).await?)
}
