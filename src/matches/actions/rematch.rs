use uuid::Uuid;

use super::bot::let_bot_open;
use super::create::open;
use super::join::join_unless_seated;
use super::load::load_and_expire;
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::accounts::Player;
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::error::{Code, Reason, Result};
use crate::games::for_kind;
use crate::matches::commit::{Change, commit};
use crate::matches::model::{Match, Replayed, Status};

/// The first player to ask challenges the other with the seats swapped. The second joins.
pub async fn rematch(
    context: &mut Context,
    id: Uuid,
    player: &Player,
    key: Option<&IdempotencyKey>,
) -> Result<Match> {
    let next = retry_for_match(context, key, async |context| {
        let mut earlier = load_and_expire(context, id, Viewer::Player(player.id)).await?;
        let seat = earlier.record.check_player(None, player.id)?;
        earlier.record.check_status(Status::Finished)?;
        if earlier.record.import.is_some() {
            return Err(Code::Forbidden
                .because("An import has no opponent to play again. Create a new match.")
                .with_reason(Reason::Imported));
        }

        if let Some(offered) = earlier.record.rematch_id {
            let offer = load_and_expire(context, offered, Viewer::Player(player.id)).await?;
            if offer.record.status != Status::Cancelled {
                return join_unless_seated(context, offer, player, key).await;
            }
        }
        let terms = earlier.terms().for_rematch(seat.other());
        let opponent = earlier.record.occupant(seat.other()).clone();
        let offer = open(context, terms, player, opponent).await?;
        earlier.record.rematch_id = Some(offer.record.id);
        let change = Change::OfferRematch {
            offer: &offer,
            earlier: &mut earlier,
        };
        commit(context, change, key).await?;
        Ok(offer)
    })
    .await?;
    for_kind!(next.record.kind, G => {
        Ok(let_bot_open::<G>(context, Replayed::new(next)?).await.state)
    })
}
