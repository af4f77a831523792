//! A tournament as the API shows it.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::access::Viewer;
use crate::app::context::Context;
use crate::error::{Error, Result};
use crate::games::Kind;
use crate::games::cross_purposes::{Board, Position};
use crate::http::accounts::Profile;
use crate::http::matches::MatchOptions;
use crate::text::timestamp::Timestamp;
use crate::tournaments::{self, Described, Status, System};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TournamentPath {
    /// The tournament's `id`.
    pub id: Uuid,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Tournament {
    pub id: Uuid,
    /// `triple_nine` or `cross_purposes`. More may be added.
    #[schema(value_type = String, example = "cross_purposes")]
    kind: Kind,
    /// Left out, as is `organiser`, if that account is deleted or banned.
    name: Option<String>,
    organiser: Option<Profile>,
    class_id: Option<Uuid>,
    /// Whether you may start and end its rounds.
    you_run: bool,
    /// `swiss` or `round_robin`. More may be added.
    #[schema(value_type = String, example = "swiss")]
    system: System,
    status: Status,
    /// Grows with every entry, withdrawal, round and result.
    version: i32,
    /// The last to have begun, or 0.
    round: i16,
    /// How many are planned. Unless the organiser chose, it follows `player_count` until the start.
    rounds: i16,
    /// The matches of `round` that are still being played.
    unfinished_matches: i32,
    /// Without those who have withdrawn.
    player_count: i64,
    /// Whether you are one of them.
    entered: bool,
    listed: bool,
    /// Those of each match.
    options: MatchOptions,
    /// Cross Purposes only, as is `board_name`.
    board: Option<Position>,
    board_name: Option<String>,
    starts_at: Option<Timestamp>,
    break_seconds: Option<i32>,
    /// When the next round starts by itself.
    next_round_at: Option<Timestamp>,
    created_at: Timestamp,
}

impl From<Described> for Tournament {
    fn from(
        Described {
            tournament: it,
            organiser,
            player_count,
            is_entered,
        }: Described,
    ) -> Self {
        let has_board = it.terms.kind == Kind::CrossPurposes;
        let board = serde_json::from_str::<Board>(&it.terms.setup)
            .ok()
            .filter(|_| has_board);
        Self {
            id: it.id,
            kind: it.terms.kind,
            organiser: organiser.map(Profile::from),
            class_id: it.class_id,
            you_run: it.may_run,
            system: it.system,
            status: it.status(),
            version: it.version,
            round: it.round,
            rounds: it
                .rounds
                .unwrap_or(it.system.rounds_for(player_count as usize)),
            unfinished_matches: it.open_matches,
            player_count,
            entered: is_entered,
            listed: it.listed,
            options: MatchOptions::of(it.terms.options, it.terms.kind, &it.terms.variant),
            board: board.map(|board| board.position()),
            starts_at: it.starts_at.map(Timestamp),
            break_seconds: it.break_seconds,
            next_round_at: it.next_round_at().map(Timestamp),
            created_at: Timestamp(it.created_at),
            board_name: has_board.then_some(it.terms.variant),
            name: it.name,
        }
    }
}

impl Tournament {
    pub fn hide_class_text(&mut self) {
        self.name.take_if(|_| self.class_id.is_some());
    }

    pub async fn of(
        context: &mut Context,
        tournament: tournaments::Tournament,
        viewer: Viewer,
    ) -> Result<Self> {
        let described = tournaments::describe(context, vec![tournament], viewer)
            .await?
            .pop();
        described
            .map(Self::from)
            .ok_or_else(|| Error::internal("a tournament was not described"))
    }
}
