//! Storing a match as its next version, with its moves, its events and the request's key, in one
//! statement.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::types::Json;
use uuid::Uuid;

use crate::access::Audience;
use crate::app::context::Context;
use crate::app::idempotency::{IdempotencyKey, contended_if_used};
use crate::database::{Batched, Connection, is_lock_conflict};
use crate::error::{Error, Result};
use crate::games::Seat;
use crate::matches::model::{CancelReason, Ending, Match, MatchResult, Status};
use crate::webhooks::Event;

/// Fails as contended if a match has changed since it was read, or the key is used. Only a single
/// match may have a key.
pub async fn in_transaction(
    db: &mut Connection,
    changed: &mut [Match],
    key: Option<&IdempotencyKey>,
    events_of: impl Fn(&Match) -> Vec<Event>,
) -> Result<()> {
    let update = |changed| Update::of(changed, key, events_of(changed));
    let updates: Vec<Update> = changed.iter().map(update).collect();
    let saved = save(db, &updates, Patience::Full).await?;
    (changed.iter_mut().zip(saved)).try_for_each(|(changed, saved)| note(changed, saved))
}

/// Like [`in_transaction`], but committed with whatever other matches are changing just now.
pub async fn batched(
    context: &mut Context,
    changed: &mut Match,
    key: Option<&IdempotencyKey>,
    events: Vec<Event>,
) -> Result<()> {
    let update = Update::of(changed, key, events);
    note(changed, context.run_batched(update).await?)
}

/// Of an update that won the compare-and-set.
#[derive(Clone, Copy)]
struct Saved {
    /// A hint changes no version, so one may have been taken since the match was read.
    hints_used: [i32; 2],
}

fn note(changed: &mut Match, saved: Option<Saved>) -> Result<()> {
    changed.record.hints_used = saved.ok_or_else(Error::contended)?.hints_used;
    changed.mark_saved();
    Ok(())
}

/// The statement reads these fields by name.
#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct Update {
    id: Uuid,
    read_version: i32,
    version: i32,
    player0: Option<Uuid>,
    player1: Option<Uuid>,
    class_id: Option<Uuid>,
    status: Status,
    turn: Option<Seat>,
    deadline: Option<DateTime<Utc>>,
    turn_began_at: Option<DateTime<Utc>>,
    clock_ms: Option<[i32; 2]>,
    check_at: Option<DateTime<Utc>>,
    move_counts: Vec<i32>,
    rematch_id: Option<Uuid>,
    ended_at: Option<DateTime<Utc>>,
    outcome: Option<&'static str>,
    winner: Option<Seat>,
    reason: Option<Ending>,
    cancel_reason: Option<CancelReason>,
    aborted_by: Option<Seat>,
    audience: Audience,
    moves: Vec<NewMove>,
    log_length: usize,
    events: Option<Vec<Event>>,
    #[serde(flatten)]
    key: Option<IdempotencyKey>,
}

#[derive(Serialize)]
struct NewMove {
    version: i32,
    game: i16,
    seat: Seat,
    json: String,
    played_at: DateTime<Utc>,
}

impl Update {
    fn of(changed: &Match, key: Option<&IdempotencyKey>, events: Vec<Event>) -> Self {
        let record = &changed.record;
        let unsaved = &changed.moves[changed.moves.len() - changed.unsaved.len()..];
        let moves = (changed.unsaved.iter().zip(unsaved)).zip(record.version + 1..);
        let moves = moves.map(|((&(game, seat), logged), version)| NewMove {
            version,
            game,
            seat,
            json: logged.json.clone(),
            played_at: logged.played_at,
        });
        Self {
            id: record.id,
            read_version: record.version,
            version: changed.next_version(),
            player0: record.seats[0].player_id(),
            player1: record.seats[1].player_id(),
            class_id: record.class_id,
            status: record.status,
            turn: record.turn,
            deadline: changed.deadline_without_outages(),
            turn_began_at: changed.turn_began_at,
            clock_ms: record.clock.map(|clock| clock.left_ms),
            check_at: changed.check_at(),
            move_counts: record.move_counts.clone(),
            rematch_id: record.rematch_id,
            ended_at: record.ended_at,
            outcome: record.result.map(MatchResult::outcome_name),
            winner: record.result.and_then(MatchResult::winner),
            reason: record.result.map(|result| result.reason),
            cancel_reason: record.cancel_reason,
            aborted_by: record.aborted_by,
            audience: record.audience(),
            moves: moves.collect(),
            log_length: changed.moves.len(),
            events: Some(events).filter(|events| !events.is_empty()),
            key: key.cloned(),
        }
    }
}

impl Batched for Update {
    /// Of two for one match, only one is saved.
    type Answer = Option<Saved>;
    const WRITES: bool = true;

    async fn run(db: &mut Connection, updates: &[Self]) -> Result<Vec<Option<Saved>>> {
        let patience = match updates {
            [_] => Patience::Full,
            _ => Patience::Little,
        };
        save(db, updates, patience).await
    }
}

/// How long to wait for a locked row. A batch soon gives up. Its updates then go alone, so only
/// that one waits.
#[derive(Clone, Copy, PartialEq)]
enum Patience {
    Little,
    Full,
}

async fn save(
    db: &mut Connection,
    updates: &[Update],
    patience: Patience,
) -> Result<Vec<Option<Saved>>> {
    // Rows are locked in the order of their ids, so that no two statements wait for each other.
    let mut ordered: Vec<_> = updates.iter().enumerate().collect();
    ordered.sort_by_key(|(_, update)| update.id);
    let (places, ordered): (Vec<usize>, Vec<&Update>) = ordered.into_iter().unzip();
    let ids: Vec<Uuid> = ordered.iter().map(|update| update.id).collect();
    let saved = sqlx::query!(
        r#"WITH saved AS (
               UPDATE matches m SET
                   version = new.version, player0 = new.player0, player1 = new.player1,
                   status = new.status, turn = new.turn, deadline = new.deadline,
                   turn_began_at = new.turn_began_at, clock_ms = new.clock_ms,
                   class_id = coalesce(m.class_id, new.class_id),
                   move_counts = new.move_counts, rematch_id = new.rematch_id,
                   ended_at = new.ended_at, outcome = new.outcome, winner = new.winner,
                   reason = new.reason, cancel_reason = new.cancel_reason,
                   audience = new.audience, aborted_by = new.aborted_by,
                   check_at = CASE WHEN new.check_at IS NOT NULL
                                   THEN least(m.check_at, new.check_at) END
               FROM ROWS FROM (jsonb_to_recordset($2) AS (
                   id uuid, read_version integer, version integer, player0 uuid, player1 uuid,
                   status text, turn smallint, deadline timestamptz, check_at timestamptz,
                   turn_began_at timestamptz, clock_ms integer[], class_id uuid,
                   move_counts integer[], rematch_id uuid, ended_at timestamptz, outcome text,
                   winner smallint, reason text, audience text, moves jsonb, log_length integer,
                   cancel_reason text, aborted_by smallint, events jsonb,
                   player uuid, key text, fingerprint text
               )) WITH ORDINALITY AS new
               WHERE m.id = ANY($1) AND m.id = new.id AND m.version = read_version
                 AND (SELECT $3 OR set_config('lock_timeout', '50ms', true) <> '')
               RETURNING m.id, hints_used, moves, log_length, player, key, fingerprint, events, ordinality
           ), moved AS (
               INSERT INTO moves (match_id, version, game, seat, played_at, move)
               SELECT id, version, game, seat, played_at, json::jsonb
               FROM saved, jsonb_to_recordset(moves) AS (
                   version integer, game smallint, seat smallint, played_at timestamptz, json text)
           ), remembered AS (
               INSERT INTO idempotency_keys (player_id, key, fingerprint, subject_id, step)
               SELECT player, decode(key, 'hex'), decode(fingerprint, 'hex'), id, log_length
               FROM saved WHERE key IS NOT NULL
           )
           SELECT ordinality - 1 AS "place!", hints_used
           FROM saved LEFT JOIN queue_events(events) ON true"#,
        &ids,
        Json(ordered) as _,
        patience == Patience::Full,
    );
    let explain = |error| {
        if patience == Patience::Little && is_lock_conflict(&error) {
            Error::contended()
        } else {
            contended_if_used(error)
        }
    };
    let mut answers = vec![None; updates.len()];
    for row in saved.fetch_all(db).await.map_err(explain)? {
        let hints_used = row.hints_used.try_into().unwrap_or_default();
        answers[places[row.place as usize]] = Some(Saved { hints_used });
    }
    Ok(answers)
}
