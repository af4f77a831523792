//! Starting a round: all of its matches in one transaction, or none.

use std::collections::{HashMap, HashSet};
use std::thread;
use std::time::Instant;

use uuid::Uuid;

use super::cross_table::{Blocks, CrossTable, Draw};
use super::model::{System, Tournament, closed};
use super::read::{self, Round};
use super::{round_robin, store, swiss};
use crate::access::Viewer;
use crate::accounts::{self, Person, blocks, pupils};
use crate::app::context::Context;
use crate::app::idempotency::{self, Done, IdempotencyKey, retry_idempotent};
use crate::compute::Work;
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::matches::{self, Match, Pairing};
use crate::webhooks::{Event, EventType, outbox};

/// At the organiser's request.
pub async fn start_round(
    context: &mut Context,
    id: Uuid,
    caller: Uuid,
    key: Option<&IdempotencyKey>,
) -> Result<Round> {
    let viewer = Viewer::Player(caller);
    let start = async |context: &mut Context| {
        let tournament = read::load(context, id, viewer).await?;
        tournament.check_organiser()?;
        tournament.check_not_over()?;
        if tournament.open_matches > 0 {
            let detail = format!(
                "Round {} still has matches to finish. Wait, or end it.",
                tournament.round
            );
            return Err(Code::RoundUnfinished.because(detail));
        }
        if pair_next(context, &tournament, key).await? {
            return Ok(i64::from(tournament.round) + 1);
        }
        if tournament.round == 0 {
            return Err(
                Code::TooFewPlayers.because("A round needs two players who can play each other.")
            );
        }
        idempotency::check_unused(context.db().await?, key).await?;
        close(context, &tournament).await?;
        Err(closed(
            Reason::NoPairingLeft,
            "No further round can be paired, so the tournament has finished.",
        ))
    };
    let number = match retry_idempotent(context, key, start).await? {
        Done::Now(number) => number,
        Done::Earlier(effect) => effect.step as i64,
    };
    let tournament = read::load(context, id, viewer).await?;
    read::round(context, &tournament, number).await
}

/// Who is to be paired, as it was read with no lock.
struct Field {
    table: CrossTable,
    people: HashMap<Uuid, Person>,
    /// `None` in a class, where everyone plays everyone.
    blocks: Option<HashSet<[Uuid; 2]>>,
}

/// Pairs and stores the next round, and says whether there was a way to.
pub(super) async fn pair_next(
    context: &mut Context,
    tournament: &Tournament,
    key: Option<&IdempotencyKey>,
) -> Result<bool> {
    let field = Field::read(context, tournament).await?;
    let (table, blocks, system) = (
        field.table.clone(),
        field.blocks_by_row(),
        tournament.system,
    );
    let pair = move || match system {
        // The matching keeps its buffers, 100 MB for the largest field, for as long as its thread lives.
        System::Swiss => thread::scope(|scope| scope.spawn(|| swiss::pair(&table, &blocks)).join()),
        System::RoundRobin => Ok(round_robin::pair(&table, &blocks)),
    };
    let started = Instant::now();
    let draw = context.compute(Work::Pairing, pair).await?;
    tracing::debug!(
        micros = started.elapsed().as_micros() as u64,
        "paired a round"
    );
    let Some(draw) = draw.map_err(|_| Error::internal("the pairing failed"))? else {
        return Ok(false);
    };
    let has_webhook = context.services.webhook.is_some();
    let store = async |db: &mut Connection| {
        store_round(db, tournament, &field, &draw, has_webhook).await?;
        idempotency::remember(db, key, tournament.id, tournament.round as usize + 1).await
    };
    context.transaction(store).await?;
    context
        .services
        .events
        .announce(field.people.keys().copied().chain([tournament.id]));
    Ok(true)
}

impl Field {
    async fn read(context: &mut Context, tournament: &Tournament) -> Result<Self> {
        let mut table = read::cross_table(context, tournament, tournament.round).await?;
        let db = context.db().await?;
        let present: Vec<Uuid> = table
            .present()
            .into_iter()
            .map(|row| table.rows[row].player)
            .collect();
        let present = match tournament.class_id {
            Some(class) => pupils::members_among(db, &present, class).await?,
            None => present,
        };
        let people = accounts::visible_among(db, &present, Viewer::Service).await?;
        for row in &mut table.rows {
            row.is_withdrawn = !people.contains_key(&row.player);
        }
        table
            .rows
            .retain(|row| tournament.round > 0 || !row.is_withdrawn);
        let blocks = match tournament.class_id {
            Some(_) => None,
            None => Some(blocks::among(db, &people.keys().copied().collect::<Vec<_>>()).await?),
        };
        Ok(Self {
            table,
            people,
            blocks,
        })
    }

    fn blocks_by_row(&self) -> Blocks {
        let row_of: HashMap<Uuid, usize> = self.table.players().into_iter().zip(0..).collect();
        self.blocks
            .iter()
            .flatten()
            .map(|pair| pair.map(|player| row_of[&player]))
            .collect()
    }

    /// Locks the players, and fails as contended if one has since gone or blocked another.
    async fn hold(&self, db: &mut Connection) -> Result<()> {
        let players: Vec<Uuid> = self.people.keys().copied().collect();
        let are_all_there =
            accounts::lock_in_good_standing(db, &players).await?.len() == players.len();
        let is_unchanged = match &self.blocks {
            Some(known) => are_all_there && blocks::among(db, &players).await?.is_subset(known),
            None => are_all_there,
        };
        is_unchanged.then_some(()).ok_or_else(Error::contended)
    }
}

async fn store_round(
    db: &mut Connection,
    tournament: &Tournament,
    field: &Field,
    draw: &Draw,
    has_webhook: bool,
) -> Result<()> {
    let (players, round) = (field.table.players(), tournament.round + 1);
    let rounds = tournament
        .rounds
        .unwrap_or(tournament.system.rounds_for(players.len()));
    field.hold(db).await?;
    store::begin_round(db, tournament, rounds, draw.pairs.len()).await?;

    let (pairing, now) = (
        Pairing {
            tournament_id: tournament.id,
            round,
        },
        matches::clock(db).await?,
    );
    let seat = |rows: &[usize; 2]| {
        let people = rows.map(|row| field.people[&players[row]].clone());
        Match::paired(tournament.terms.clone(), people, pairing, now)
    };
    let mut paired = draw.pairs.iter().map(seat).collect::<Result<Vec<_>>>()?;
    paired
        .iter_mut()
        .for_each(|new| new.record.class_id = tournament.class_id);
    matches::commit_pairings(db, &mut paired, has_webhook).await?;

    let in_matches = draw.pairs.iter().zip(&paired);
    let in_matches = in_matches
        .map(|(&[first, second], it)| (players[first], Some(players[second]), Some(it.record.id)));
    let (first, second, match_ids): (Vec<_>, Vec<_>, Vec<_>) = in_matches
        .chain(draw.byes.iter().map(|&row| (players[row], None, None)))
        .collect();
    // Whoever has gone before the first round was never in the tournament.
    let insert = sqlx::query!(
        "WITH gone AS (DELETE FROM entries WHERE tournament_id = $1 AND $2::smallint = 1 AND player_id <> ALL($6))
         INSERT INTO pairings (tournament_id, round, player0, player1, match_id)
         SELECT $1, $2, * FROM unnest($3::uuid[], $4::uuid[], $5::uuid[])",
        tournament.id,
        round,
        &first,
        &second as &[Option<Uuid>],
        &match_ids as &[Option<Uuid>],
        &players,
    );
    insert.execute(&mut *db).await?;
    let told = first
        .into_iter()
        .chain(second.into_iter().flatten())
        .filter(|_| has_webhook);
    tell(db, tournament, EventType::TournamentPaired, round, told).await
}

/// Finishes it, or cancels it if no round has begun.
pub(super) async fn close(context: &mut Context, tournament: &Tournament) -> Result<()> {
    let mut told = Vec::new();
    if context.services.webhook.is_some() && tournament.round > 0 {
        told = read::cross_table(context, tournament, 0).await?.players();
    }
    let close = async |db: &mut Connection| {
        let told = accounts::lock_undeleted(db, &told).await?;
        store::close(db, tournament).await?;
        tell(
            db,
            tournament,
            EventType::TournamentFinished,
            tournament.round,
            told,
        )
        .await
    };
    context.transaction(close).await?;
    context.services.events.announce([tournament.id]);
    Ok(())
}

async fn tell(
    db: &mut Connection,
    about: &Tournament,
    r#type: EventType,
    round: i16,
    players: impl IntoIterator<Item = Uuid>,
) -> Result<()> {
    let event = |player_id| Event {
        r#type,
        player_id,
        subject_id: about.id,
        version: Some(round.into()),
        happens_at: about.now,
    };
    outbox::queue(db, &players.into_iter().map(event).collect::<Vec<_>>()).await
}
