//! Giving a match up, before or after it has started.

use uuid::Uuid;

use super::load::load_and_expire;
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::error::{Code, Reason, Result};
use crate::games::Seat;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{Match, Status};
use crate::matches::store::read;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Withdrawal {
    /// By the creator.
    Cancel,
    /// By the player invited.
    Decline,
}

pub async fn withdraw(
    context: &mut Context,
    id: Uuid,
    player: Uuid,
    withdrawal: Withdrawal,
    key: Option<&IdempotencyKey>,
) -> Result<Match> {
    leave(context, id, player, key, |current, seat| {
        let record = &current.record;
        record.check_status(Status::Waiting)?;
        if (seat == record.creator) != (withdrawal == Withdrawal::Cancel) {
            let reason = match withdrawal {
                Withdrawal::Cancel => Reason::NotCreator,
                Withdrawal::Decline => Reason::NotInvited,
            };
            return Err(Code::Forbidden
                .because("A match is cancelled by its creator, and declined by whom it invites.")
                .with_reason(reason));
        }
        current.leave(seat);
        Ok(())
    })
    .await
}

pub async fn resign(
    context: &mut Context,
    id: Uuid,
    player: Uuid,
    key: Option<&IdempotencyKey>,
) -> Result<Match> {
    leave(context, id, player, key, |current, seat| {
        current.record.check_status(Status::Active)?;
        current.leave(seat);
        Ok(())
    })
    .await
}

pub async fn abort(
    context: &mut Context,
    id: Uuid,
    player: Uuid,
    key: Option<&IdempotencyKey>,
) -> Result<Match> {
    leave(context, id, player, key, Match::abort).await
}

/// Resigns or cancels each of the player's unfinished matches.
pub async fn leave_all(context: &mut Context, player: Uuid) -> Result<()> {
    for id in read::unfinished_ids(context.db().await?, player).await? {
        leave(context, id, player, None, |current, seat| {
            current.leave(seat);
            Ok(())
        })
        .await?;
    }
    Ok(())
}

/// Lets `act` end the match for the player in that seat.
pub async fn leave(
    context: &mut Context,
    id: Uuid,
    player: Uuid,
    key: Option<&IdempotencyKey>,
    act: impl Fn(&mut Match, Seat) -> Result<()>,
) -> Result<Match> {
    retry_for_match(context, key, async |context| {
        let mut current = load_and_expire(context, id, Viewer::Player(player)).await?;
        let seat = current.record.check_player(None, player)?;
        act(&mut current, seat)?;
        if current.is_ending() {
            commit(context, Change::Update(&mut current), key).await?;
        }
        Ok(current)
    })
    .await
}
