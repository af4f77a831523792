//! A match as one viewer may see it, without its moves.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::Viewer;
use crate::games::triple_nine::ClueMode;
use crate::games::{BoardId, BotLevel, Kind, Seat};
use crate::matches::{self, CancelReason, Record, Status};
use crate::text::enum_text::{from_text, to_text};
use crate::text::paging::Page;
use crate::text::timestamp::Timestamp;

/// A match without its moves.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(as = MatchSummary)]
pub struct Summary {
    id: Uuid,
    /// `triple_nine` or `cross_purposes`. More may be added.
    #[schema(value_type = String, example = "cross_purposes")]
    kind: Kind,
    status: Status,
    /// Grows with every change but a hint.
    version: i32,
    options: MatchOptions,
    /// The seats that are taken, in order.
    players: Vec<MatchPlayer>,
    your_seat: Option<Seat>,
    turn: Option<Seat>,
    /// When the person to move loses on time, by `turn_seconds` or by their clock.
    deadline: Option<Timestamp>,
    /// When a waiting match is cancelled if nobody has joined.
    expires_at: Option<Timestamp>,
    /// The username of the player who was challenged and has not joined.
    invited: Option<String>,
    /// For the creator of a waiting match to pass on.
    #[schema(example = "7KQ-M2X-9DW")]
    invite_code: Option<String>,
    tournament_id: Option<Uuid>,
    /// Of its tournament, from 1.
    round: Option<i16>,
    /// Of a pupil who plays in it, or of its tournament.
    class_id: Option<Uuid>,
    /// The homework that it is a try at.
    task_id: Option<Uuid>,
    /// The date whose daily game it is.
    daily: Option<chrono::NaiveDate>,
    /// For the players: the rematch that one of them asked for.
    rematch_id: Option<Uuid>,
    /// Cross Purposes only: the preset's name, or words such as `1 to 60` or `16 numbers`.
    board_name: Option<String>,
    /// Cross Purposes only. Two boards have the same id exactly when their numbers, opening rule
    /// and `crossed` are the same, however they were written.
    #[schema(value_type = Option<String>)]
    board_id: Option<BoardId>,
    /// True for a match that was played elsewhere, and otherwise left out.
    imported: Option<bool>,
    /// When an imported match was played, if its importer said.
    played_at: Option<Timestamp>,
    /// For each game begun, its additions or its crossings.
    move_counts: Vec<i32>,
    created_at: Timestamp,
    finished_at: Option<Timestamp>,
    result: Option<MatchResult>,
    cancelled_at: Option<Timestamp>,
    /// `cancelled` by its creator, `declined`, `expired`, `aborted` or `round_ended`. More may be added, and some
    /// old matches have none.
    #[schema(value_type = Option<String>, example = "declined")]
    cancel_reason: Option<CancelReason>,
    /// The seat that cancelled, declined or aborted. Some old matches have none.
    cancelled_by: Option<Seat>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct MatchOptions {
    game_count: i16,
    clues: Option<ClueMode>,
    hints: bool,
    turn_seconds: i32,
    clock_seconds: Option<i32>,
    increment_seconds: Option<i32>,
    listed: bool,
    private: bool,
    rated: bool,
    /// True if anyone with its id may read the match while it runs, and otherwise left out.
    spectators: Option<bool>,
    /// True for a `live` quick match, and otherwise left out.
    live: Option<bool>,
}

/// A person (`id` and `username`), a `bot`, or a `deleted` account. The opponent in an imported
/// match has at most a `display_name`.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct MatchPlayer {
    seat: Seat,
    hints_used: i32,
    /// With a clock: what a person had left when the present turn began.
    clock_ms: Option<i32>,
    id: Option<Uuid>,
    username: Option<String>,
    /// A guest's is shown only to those whom the match seats or invites.
    display_name: Option<String>,
    bot: Option<BotLevel>,
    /// Also true while an account is banned, and for a pupil who is no longer in your class.
    deleted: Option<bool>,
    /// In a rated match: the player's rating before it.
    rating: Option<i32>,
    /// Whether that rating's deviation was above 110.
    provisional: Option<bool>,
    /// What the match added to `rating`, once it is finished.
    rating_change: Option<i32>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct MatchResult {
    /// `won`, `drawn` or `practice`.
    #[schema(example = "won")]
    outcome: &'static str,
    winner: Option<Seat>,
    /// `played_out`, `resigned` or `timed_out`. More may be added.
    #[schema(example = "played_out")]
    reason: String,
}

impl Summary {
    /// For the webhook, whose receiver is not in the class.
    pub fn without_pupils_names(record: &Record, viewer: Viewer) -> Self {
        let mut summary = Self::of(record, viewer);
        let is_pupil = |seat| record.occupant(seat).class_id().is_some();
        for player in summary.players.iter_mut().filter(|it| is_pupil(it.seat)) {
            (player.username, player.display_name) = (None, None);
        }
        summary
            .invited
            .take_if(|_| is_pupil(record.creator.other()));
        summary
    }

    /// For whoever holds the match's invite code, and so may know who sent it.
    pub fn as_invitation(record: &Record, viewer: Viewer) -> Self {
        let mut summary = Self::of(record, viewer);
        let creator = record.occupant(record.creator).person();
        for player in summary
            .players
            .iter_mut()
            .filter(|player| player.seat == record.creator)
        {
            player.display_name = creator.and_then(|creator| creator.display_name.clone());
        }
        summary
    }

    pub fn of(record: &Record, viewer: Viewer) -> Self {
        let your_seat = record.taken_seat_of(viewer);
        let is_waiting = record.status == Status::Waiting;
        let variant_of = |kind| Some(&record.variant).filter(|_| record.kind == kind);
        Self {
            id: record.id,
            kind: record.kind,
            status: record.status,
            version: record.version,
            options: MatchOptions::of(record.options, record.kind, &record.variant),
            players: Seat::BOTH
                .into_iter()
                .filter(|&seat| record.is_taken(seat))
                .map(|seat| MatchPlayer::of(record, seat, viewer))
                .collect(),
            your_seat,
            turn: record.turn,
            deadline: record.deadline.filter(|_| !is_waiting).map(Timestamp),
            expires_at: record.deadline.filter(|_| is_waiting).map(Timestamp),
            invited: record
                .person_seen_by(record.creator.other(), viewer)
                .filter(|_| !record.is_taken(record.creator.other()))
                .map(|invited| invited.username.clone()),
            invite_code: (record.invite_code.as_ref())
                .filter(|_| is_waiting && your_seat == Some(record.creator))
                .map(ToString::to_string),
            tournament_id: record.pairing.map(|it| it.tournament_id),
            round: record.pairing.map(|it| it.round),
            class_id: record.class_id,
            task_id: record.task_id,
            daily: record.daily,
            rematch_id: your_seat.and(record.rematch_id),
            board_name: variant_of(Kind::CrossPurposes).cloned(),
            board_id: record.board_id,
            imported: record.import.as_ref().map(|_| true),
            played_at: (record.import.as_ref()).and_then(|import| import.played_at.map(Timestamp)),
            move_counts: record.move_counts.clone(),
            created_at: Timestamp(record.created_at),
            finished_at: record.result.and(record.ended_at).map(Timestamp),
            cancelled_at: (record.ended_at.map(Timestamp))
                .filter(|_| record.status == Status::Cancelled),
            cancel_reason: record.cancel_reason,
            cancelled_by: record.cancelled_by(),
            result: record.result.map(|result| MatchResult {
                outcome: result.outcome_name(),
                winner: result.winner(),
                reason: to_text(result.reason),
            }),
        }
    }
}

impl MatchOptions {
    pub fn of(options: matches::Options, kind: Kind, variant: &str) -> Self {
        Self {
            game_count: options.game_count,
            clues: from_text(variant).ok().filter(|_| kind == Kind::TripleNine),
            hints: options.hints,
            turn_seconds: options.turn_seconds,
            clock_seconds: options.time_control.map(|it| it.clock_seconds),
            increment_seconds: options.time_control.map(|it| it.increment_seconds),
            listed: options.listed,
            private: options.private,
            rated: options.rated,
            spectators: options.spectators.then_some(true),
            live: options.live.then_some(true),
        }
    }
}

impl MatchPlayer {
    fn of(record: &Record, seat: Seat, viewer: Viewer) -> Self {
        let occupant = record.occupant(seat);
        let person = record.person_seen_by(seat, viewer);
        let rating = person.and(record.ratings).map(|both| both[seat.index()]);
        Self {
            seat,
            hints_used: record.hints_used[seat.index()],
            clock_ms: occupant
                .player_id()
                .and(record.clock)
                .map(|clock| clock.left_ms[seat.index()]),
            id: person.map(|person| person.id),
            username: person.map(|person| person.username.clone()),
            display_name: record.display_name(seat, viewer).map(str::to_owned),
            bot: occupant.bot(),
            deleted: occupant.player_id().and(person.is_none().then_some(true)),
            rating: rating.map(|shown| shown.rating),
            provisional: rating.map(|shown| shown.provisional),
            rating_change: rating.and_then(|shown| shown.change),
        }
    }
}

/// Matches, newest first.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct MatchList {
    items: Vec<Summary>,
    /// Absent on the last page.
    next_cursor: Option<String>,
}

impl MatchList {
    pub fn of(page: &Page<Record>, viewer: Viewer) -> Self {
        Self {
            items: page
                .items
                .iter()
                .map(|record| Summary::of(record, viewer))
                .collect(),
            next_cursor: page.next.map(|cursor| cursor.to_string()),
        }
    }
}
