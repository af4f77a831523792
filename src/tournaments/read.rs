//! Reading tournaments, their rounds and their standings.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use sqlx::types::Json;
use uuid::Uuid;

use super::cross_table::{self, Cell, CrossTable, Score};
use super::model::{Tournament, not_found};
use super::standings::Standing;
use crate::access::{Viewer, query_visible};
use crate::accounts::{self, Person};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Reason, Result};
use crate::games::{Kind, Seat};
use crate::matches::{Options, Terms};
use crate::text::enum_text::{from_text, to_text};
use crate::text::paging::{Cursor, Page, PageRequest};

struct Row {
    id: Uuid,
    organiser: Option<Uuid>,
    name: Option<String>,
    class_id: Option<Uuid>,
    may_run: bool,
    kind: String,
    setup: String,
    variant: String,
    options: Json<Options>,
    system: String,
    rounds: Option<i16>,
    listed: bool,
    starts_at: Option<DateTime<Utc>>,
    break_seconds: Option<i32>,
    created_at: DateTime<Utc>,
    status: String,
    version: i32,
    round: i16,
    open_matches: i32,
    round_ended_at: Option<DateTime<Utc>>,
    cut_short: Option<String>,
    ended_at: Option<DateTime<Utc>>,
    now: DateTime<Utc>,
}

/// Selects [`Row`]s of the tournaments called `t`. The query's own arguments start at `$2`.
macro_rules! select_rows {
    ($viewer:expr, $rest:literal, $($argument:expr),+) => {
        query_visible!(
            Row,
            $viewer,
            r#"SELECT t.id, name, kind, setup::text AS "setup!", variant, options AS "options: _", system,
                      rounds, listed, starts_at, break_seconds, t.created_at, status, version, round,
                      open_matches, round_ended_at, cut_short, ended_at, now() AS "now!",
                      (SELECT id FROM visible_players WHERE id = organiser_id) AS organiser, class_id,
                      (organiser_id = $1 OR $1 = ANY(class_members(class_id, false))) IS TRUE AS "may_run!"
               FROM visible_tournaments t "# + $rest,
            $($argument),+
        )
    };
}

impl Row {
    fn into_tournament(self) -> Result<Tournament> {
        Ok(Tournament {
            id: self.id,
            organiser: self.organiser,
            name: self.organiser.and(self.name),
            class_id: self.class_id,
            may_run: self.may_run,
            terms: Terms {
                kind: from_text(&self.kind)?,
                setup: self.setup,
                variant: self.variant,
                options: self.options.0,
                creator: Seat::Zero,
            },
            system: from_text(&self.system)?,
            rounds: self.rounds,
            listed: self.listed,
            starts_at: self.starts_at,
            break_seconds: self.break_seconds,
            created_at: self.created_at,
            version: self.version,
            round: self.round,
            open_matches: self.open_matches,
            ended_at: self.ended_at,
            stored_status: from_text(&self.status)?,
            round_ended_at: self.round_ended_at,
            cut_short: self.cut_short.as_deref().map(from_text).transpose()?,
            now: self.now,
        })
    }
}

pub async fn load(context: &mut Context, id: Uuid, viewer: Viewer) -> Result<Tournament> {
    load_in(context.db().await?, id, viewer).await
}

pub(super) async fn load_in(db: &mut Connection, id: Uuid, viewer: Viewer) -> Result<Tournament> {
    let row = select_rows!(viewer, "WHERE t.id = $2", id)
        .fetch_optional(db)
        .await?;
    row.ok_or_else(not_found)?.into_tournament()
}

/// Those that are listed, and those that the viewer organises, has entered or has in a class.
/// The newest first.
pub async fn list(
    context: &mut Context,
    kind: Option<Kind>,
    viewer: Viewer,
    page: PageRequest,
) -> Result<Page<Tournament>> {
    let rows = select_rows!(
        viewer,
        "WHERE t.id = ANY(ARRAY(
             (SELECT id FROM tournaments
              WHERE listed AND kind = coalesce($2, kind) AND (created_at, id) < ($3, $4)
                AND (SELECT true FROM visible_players WHERE id = organiser_id)
              ORDER BY created_at DESC, id DESC LIMIT $5)
             UNION ALL SELECT id FROM tournaments WHERE organiser_id = $1
             UNION ALL SELECT id FROM tournaments WHERE class_id = ANY(ARRAY(
                 SELECT class_id FROM teachers WHERE player_id = $1
                 UNION ALL SELECT class_id FROM players WHERE id = $1))
             UNION ALL SELECT tournament_id FROM entries WHERE player_id = $1))
           AND kind = coalesce($2, kind) AND (t.created_at, t.id) < ($3, $4)
         ORDER BY t.created_at DESC, t.id DESC LIMIT $5",
        kind.map(to_text),
        page.after.time(),
        page.after.id,
        page.rows_to_read()
    );
    let rows = rows.fetch_all(context.db().await?).await?.into_iter();
    let found = rows.map(Row::into_tournament).collect::<Result<_>>()?;
    Ok(page.cut(found, |it: &Tournament| Cursor::at(it.created_at, it.id)))
}

/// A tournament with what one viewer is shown of its players.
pub struct Described {
    pub tournament: Tournament,
    pub organiser: Option<Person>,
    /// Those who have withdrawn are not counted.
    pub player_count: i64,
    pub is_entered: bool,
}

pub async fn describe(
    context: &mut Context,
    tournaments: Vec<Tournament>,
    viewer: Viewer,
) -> Result<Vec<Described>> {
    let db = context.db().await?;
    let ids: Vec<Uuid> = tournaments.iter().map(|it| it.id).collect();
    let organisers: Vec<Uuid> = tournaments.iter().filter_map(|it| it.organiser).collect();
    let organisers = accounts::visible_among(db, &organisers, viewer).await?;
    struct Count {
        players: i64,
        is_entered: bool,
    }
    let counts = query_visible!(
        Count,
        viewer,
        r#"SELECT players AS "players!", coalesce(is_entered, false) AS "is_entered!"
           FROM unnest($2::uuid[]) WITH ORDINALITY AS asked (tournament, place), LATERAL (
               SELECT count(*) AS players, bool_or(player_id = $1) AS is_entered FROM entries
               WHERE tournament_id = tournament AND NOT withdrawn
                 AND (SELECT true FROM visible_players WHERE id = player_id)) AS counted
           ORDER BY place"#,
        &ids
    );
    let counted = tournaments.into_iter().zip(counts.fetch_all(db).await?);
    let described = counted.map(|(tournament, count)| Described {
        organiser: tournament
            .organiser
            .and_then(|id| organisers.get(&id).cloned()),
        player_count: count.players,
        is_entered: count.is_entered,
        tournament,
    });
    Ok(described.collect())
}

pub struct Round {
    pub number: i16,
    pub pairings: Vec<RoundPairing>,
    pub byes: Vec<Uuid>,
}

pub struct RoundPairing {
    pub match_id: Uuid,
    pub players: [Uuid; 2],
    pub scores: Option<[Score; 2]>,
}

pub async fn round(context: &mut Context, tournament: &Tournament, number: i64) -> Result<Round> {
    let number = i16::try_from(number)
        .ok()
        .filter(|number| (1..=tournament.round).contains(number));
    let found = match number {
        Some(number) => rounds(context.db().await?, tournament.id, number, number)
            .await?
            .pop(),
        None => None,
    };
    found.ok_or_else(|| {
        Code::NotFound
            .because("The tournament has not begun such a round.")
            .with_reason(Reason::NoSuchRound)
    })
}

async fn rounds(
    db: &mut Connection,
    tournament: Uuid,
    first: i16,
    last: i16,
) -> Result<Vec<Round>> {
    let rows = sqlx::query!(
        "SELECT round, player0, player1, match_id, has_ended, winner, is_forfeit FROM pairings
         WHERE tournament_id = $1 AND round BETWEEN $2 AND $3 ORDER BY match_id",
        tournament,
        first,
        last
    );
    let empty = |number| Round {
        number,
        pairings: Vec::new(),
        byes: Vec::new(),
    };
    let mut rounds: Vec<Round> = (first..=last).map(empty).collect();
    for row in rows.fetch_all(db).await? {
        let round = &mut rounds[(row.round - first) as usize];
        let winner = row.winner.and_then(|seat| seat.try_into().ok());
        match row.match_id.zip(row.player1) {
            Some((match_id, player1)) => round.pairings.push(RoundPairing {
                match_id,
                players: [row.player0, player1],
                scores: row
                    .has_ended
                    .then(|| Seat::BOTH.map(|seat| Score::of(seat, winner, row.is_forfeit))),
            }),
            None => round.byes.push(row.player0),
        }
    }
    Ok(rounds)
}

/// Up to and including round `last`.
pub async fn cross_table(
    context: &mut Context,
    tournament: &Tournament,
    last: i16,
) -> Result<CrossTable> {
    let db = context.db().await?;
    let rounds = rounds(db, tournament.id, 1, last).await?;
    let entries = sqlx::query!(
        "SELECT player_id, withdrawn FROM entries WHERE tournament_id = $1 ORDER BY entered_at, player_id",
        tournament.id
    );
    let rows = entries.map(|entry| cross_table::Row {
        player: entry.player_id,
        is_withdrawn: entry.withdrawn,
        cells: vec![Cell::Absent; last as usize],
    });
    let mut table = CrossTable {
        rows: rows.fetch_all(db).await?,
    };
    let row_of: HashMap<Uuid, usize> = table.players().into_iter().zip(0..).collect();
    for (index, round) in rounds.iter().enumerate() {
        for &row in round.byes.iter().filter_map(|player| row_of.get(player)) {
            table.rows[row].cells[index] = Cell::Bye;
        }
        for (pairing, seat) in round
            .pairings
            .iter()
            .flat_map(|it| Seat::BOTH.map(|seat| (it, seat)))
        {
            let row_in = |seat: Seat| row_of.get(&pairing.players[seat.index()]).copied();
            if let Some((row, opponent)) = row_in(seat).zip(row_in(seat.other())) {
                let score = pairing.scores.map(|both| both[seat.index()]);
                table.rows[row].cells[index] = Cell::Met {
                    opponent,
                    seat,
                    score,
                };
            }
        }
    }
    Ok(table)
}

/// They are worked out once for each version.
pub async fn standings(context: &mut Context, tournament: &Tournament) -> Result<Arc<[Standing]>> {
    let key = [
        &tournament.id.as_bytes()[..],
        &tournament.version.to_be_bytes(),
    ]
    .concat();
    if let Some(known) = context.services.compute.standings.get(&key) {
        return Ok(known);
    }
    let table = cross_table(context, tournament, tournament.round).await?;
    Ok(context
        .services
        .compute
        .standings
        .keep(&key, table.standings(tournament.system).into()))
}
