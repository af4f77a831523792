//! Adding ended matches to the explorers and to their players' results.

use std::collections::HashSet;

use uuid::Uuid;

use super::queue::{self, Step};
use super::replay::examine;
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::Result;
use crate::games::cross_purposes::CrossPurposes;
use crate::games::triple_nine::TripleNine;
use crate::games::{Kind, Seat};
use crate::history::explorer::{Scope, choices, lines};
use crate::history::progress::{self, DayShare};
use crate::matches::{Match, Record};

const BATCH: usize = 500;

enum Games {
    TripleNine(Vec<TripleNine>),
    CrossPurposes(Vec<CrossPurposes>),
}

/// Answers whether more may be due.
pub async fn count(context: &mut Context) -> Result<bool> {
    let (batch, has_more) = examine(context, Step::Count, BATCH, games_of).await?;
    let store = async |db: &mut Connection| {
        let mut ended = batch.take_off_queue(db).await?;
        ended.retain(|(record, _)| record.result.is_some() && record.import.is_none());
        add_to_explorers(db, &ended).await?;

        let shares = (ended.iter())
            .flat_map(|(record, _)| Seat::BOTH.map(|seat| DayShare::of_result(record, seat)));
        progress::add(db, &shares.flatten().collect::<Vec<_>>()).await?;

        let ids: Vec<Uuid> = ended.iter().map(|(record, _)| record.id).collect();
        queue::add_to_judge(db, &ids).await
    };
    context.transaction(store).await?;
    Ok(has_more)
}

fn games_of(ended: &Match) -> Result<Games> {
    Ok(match ended.record.kind {
        Kind::TripleNine => Games::TripleNine(ended.series()?.into_games()),
        Kind::CrossPurposes => Games::CrossPurposes(ended.series()?.into_games()),
    })
}

async fn add_to_explorers(db: &mut Connection, finished: &[(Record, Games)]) -> Result<()> {
    let deleted = deleted_players(db, finished).await?;
    let (mut new_lines, mut new_choices) = (Vec::new(), Vec::new());
    for (record, games) in finished {
        for scope in Scope::counting(record, &deleted) {
            match games {
                Games::TripleNine(games) => new_choices.extend(
                    games
                        .iter()
                        .flat_map(|game| choices::counted(record, game, scope)),
                ),
                Games::CrossPurposes(games) => new_lines.extend(
                    games
                        .iter()
                        .filter_map(|game| lines::counted(record, game, scope)),
                ),
            }
        }
    }
    choices::add(db, &new_choices).await?;
    lines::add(db, new_lines).await
}

/// Asked under the lock, so that whoever is deleted later is forgotten later. A record cannot
/// tell, since a banned player is gone from it too.
async fn deleted_players(db: &mut Connection, ended: &[(Record, Games)]) -> Result<HashSet<Uuid>> {
    let players: Vec<Uuid> = ended
        .iter()
        .flat_map(|(record, _)| record.player_ids())
        .collect();
    let deleted = sqlx::query_scalar!(
        "SELECT id FROM players WHERE id = ANY($1) AND username IS NULL",
        &players
    );
    Ok(deleted.fetch_all(db).await?.into_iter().collect())
}
