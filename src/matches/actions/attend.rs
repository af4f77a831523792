//! What is due in matches that no request has come for.

use std::collections::HashSet;
use std::slice;
use std::time::Duration;

use uuid::Uuid;

use super::bot::commit_with_reply;
use super::load::load_and_expire;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::retry;
use crate::error::Result;
use crate::games::for_kind;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{DEADLINE_GRACE, Match, Replayed};
use crate::matches::store::{read, schedule};

/// Ends the match if its time is up, plays a bot's turn, or else notes when to look again.
pub async fn attend_to(context: &mut Context, id: Uuid) -> Result<()> {
    let attend = async |context: &mut Context| {
        let current = load_and_expire(context, id, Viewer::Service).await?;
        if current.record.due_bot().is_some() {
            for_kind!(current.record.kind, G => {
                commit_with_reply::<G>(context, Replayed::new(current)?, Duration::MAX, None).await?;
            });
        } else if !current.record.status.has_ended() {
            schedule::postpone_checks(context.db().await?, slice::from_ref(&current)).await?;
        }
        Ok(())
    };
    retry(context, attend).await
}

/// Ends together those of the matches whose time is up, and notes when to look at the others again.
/// Answers with any that it could not see to, which are left to [`attend_to`].
pub async fn end_overdue(context: &mut Context, ids: &[Uuid]) -> Result<Vec<Uuid>> {
    let mut running = read::matches_in_order(context.db().await?, ids, Viewer::Service).await?;
    let is_corrupt = |id: &Uuid| !running.iter().any(|found| found.record.id == *id);
    let mut left: Vec<Uuid> = ids.iter().copied().filter(is_corrupt).collect();
    let expire = |due: &mut Match| {
        due.allow_for(DEADLINE_GRACE);
        due.expire()
    };
    let mut overdue: Vec<Match> = running.extract_if(.., expire).collect();
    schedule::postpone_checks(context.db().await?, &running).await?;
    while !overdue.is_empty() {
        let mut group = take_unrelated(&mut overdue);
        if commit(context, Change::EndAll(&mut group), None)
            .await
            .is_err()
        {
            left.extend(group.iter().chain(&overdue).map(|it| it.record.id));
            break;
        }
    }
    Ok(left)
}

/// Takes out matches of which no two share a player.
fn take_unrelated(matches: &mut Vec<Match>) -> Vec<Match> {
    let mut taken = HashSet::new();
    let take = |next: &mut Match| {
        let players = next.record.player_ids();
        let is_unrelated = !players.iter().any(|player| taken.contains(player));
        if is_unrelated {
            taken.extend(players);
        }
        is_unrelated
    };
    matches.extract_if(.., take).collect()
}
