//! Counting a pupil's tries at a puzzle or a chain.
//!
//! Each request holds all moves so far. One that goes on from the last is the same try, and so is a
//! repeat or a step back. One that turns off another way is a new try.

use uuid::Uuid;

use crate::accounts;
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::Result;

pub struct Try<'a> {
    pub task: Uuid,
    pub pupil: Uuid,
    pub moves: &'a [u32],
    pub is_done: bool,
    pub is_helped: bool,
}

/// Once the task is done, only a longer chain changes anything.
pub async fn record_try(context: &mut Context, made: Try<'_>) -> Result<()> {
    if made.moves.is_empty() && !made.is_helped {
        return Ok(());
    }
    let moves: Vec<i32> = made
        .moves
        .iter()
        .map(|&number| number.cast_signed())
        .collect();
    let record = async |db: &mut Connection| {
        accounts::lock_caller(db, made.pupil).await?;
        let earlier = sqlx::query!(
            "SELECT tries, first_try, last_try FROM task_tries WHERE task_id = $1 AND player_id = $2",
            made.task,
            made.pupil
        );
        let (tries, first, last) = match earlier.fetch_optional(&mut *db).await? {
            None => (1, moves.clone(), moves.clone()),
            Some(it) if it.last_try.starts_with(&moves) => (it.tries, it.first_try, it.last_try),
            Some(it) if !moves.starts_with(&it.last_try) => {
                (it.tries + 1, it.first_try, moves.clone())
            }
            Some(it) if it.tries == 1 => (1, moves.clone(), moves.clone()),
            Some(it) => (it.tries, it.first_try, moves.clone()),
        };
        let upsert = sqlx::query!(
            "INSERT INTO task_tries AS kept (task_id, player_id, tries, first_try, last_try, best_length, is_helped, done_at)
             SELECT id, $2, $3, $4, $5, $6, $7, CASE WHEN $8 THEN now() END FROM tasks WHERE id = $1 FOR KEY SHARE
             ON CONFLICT (task_id, player_id) DO UPDATE SET
                 tries = CASE WHEN kept.done_at IS NULL THEN $3 ELSE kept.tries END,
                 first_try = CASE WHEN kept.done_at IS NULL THEN $4 ELSE kept.first_try END,
                 is_helped = kept.is_helped OR $7 AND kept.done_at IS NULL, last_try = $5,
                 best_length = greatest(kept.best_length, $6), done_at = coalesce(kept.done_at, excluded.done_at)",
            made.task,
            made.pupil,
            tries,
            &first,
            &last,
            moves.len() as i32,
            made.is_helped,
            made.is_done
        );
        Ok(upsert.execute(db).await.map(drop)?)
    };
    context.transaction(record).await
}
