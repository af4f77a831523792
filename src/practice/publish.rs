//! Publishing a setter's puzzle, once.

use std::time::Duration;

use uuid::Uuid;

use super::puzzle::{Draft, StoredPuzzle};
use super::store::{self, Origin};
use crate::accounts;
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Error, Reason, Result};
use crate::games::cross_purposes::SolutionLines;

const MOST_IN_A_DAY: i64 = 100;

/// The puzzle, if the setter has published this draft before. If not, fails unless they have room
/// for another, so that no search is spent on one that could not be stored.
pub async fn already_published(
    context: &mut Context,
    setter: Uuid,
    draft: &Draft,
) -> Result<Option<StoredPuzzle>> {
    let has_caps = context.services.rate_limits.is_on();
    find_or_check_room(context.db().await?, setter, draft, has_caps).await
}

pub async fn publish(
    context: &mut Context,
    setter: Uuid,
    draft: Draft,
    solutions: SolutionLines,
) -> Result<StoredPuzzle> {
    let has_caps = context.services.rate_limits.is_on();
    let find_or_insert = async |db: &mut Connection| {
        // The lock orders this after a racing repeat, and before or after the account's deletion.
        accounts::lock_caller(db, setter).await?;
        match find_or_check_room(db, setter, &draft, has_caps).await? {
            Some(earlier) => Ok(earlier),
            None => store::insert(db, Origin::Setter(setter), draft, solutions).await,
        }
    };
    context.transaction(find_or_insert).await
}

async fn find_or_check_room(
    db: &mut Connection,
    setter: Uuid,
    draft: &Draft,
    has_caps: bool,
) -> Result<Option<StoredPuzzle>> {
    let earlier = store::by_content(db, setter, draft).await?;
    if earlier.is_none()
        && has_caps
        && let Some(seconds) = store::seconds_until_fewer(db, setter, MOST_IN_A_DAY).await?
    {
        let wait = Duration::from_secs(seconds.unsigned_abs().into());
        return Err(Error::rate_limited("puzzles published in a day", wait)
            .with_reason(Reason::TooManyPuzzles));
    }
    Ok(earlier)
}
