//! One game between two seats.

use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::Board;
use crate::error::Reason;
use crate::games::{BoardId, Game, Kind, MoveRow, Outcome, Refusal, Seat};
use crate::text::timestamp::Timestamp;

#[derive(Clone, Debug)]
pub struct CrossPurposes {
    pub(super) setup: Board,
    pub(super) board: Board,
    first: Seat,
    abandoned: bool,
}

/// A move as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crossing {
    pub number: u32,
}

/// One game of Cross Purposes. Nothing in it is hidden from either seat.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesGame)]
pub struct View {
    /// The seat that makes this game's first crossing.
    pub first: Seat,
    /// The numbers crossed out in this game, in order of play. Those of the set-up are in the
    /// match's `board`.
    pub crossed: Vec<u32>,
    /// When each of `crossed` was played, in RFC 3339.
    // The generated Dart client does not compile with a list of `date-time`.
    #[schema(value_type = Vec<String>)]
    pub move_times: Vec<Timestamp>,
    /// What may be crossed out next, ascending. Empty once the game is over.
    pub legal_moves: Vec<u32>,
    /// The seat that crossed out last, once the other cannot move.
    pub winner: Option<Seat>,
}

impl CrossPurposes {
    pub fn first(&self) -> Seat {
        self.first
    }

    pub fn moves(&self) -> &[u32] {
        &self.board.crossed()[self.setup.crossed().len()..]
    }

    fn next_seat(&self) -> Seat {
        seat_at(self.first, self.moves().len())
    }

    fn winner(&self) -> Option<Seat> {
        (!self.board.has_legal_move()).then(|| self.next_seat().other())
    }
}

/// Who makes a game's move number `ply`, counting from 0.
pub(super) fn seat_at(first: Seat, ply: usize) -> Seat {
    if ply.is_multiple_of(2) {
        first
    } else {
        first.other()
    }
}

impl Game for CrossPurposes {
    const KIND: Kind = Kind::CrossPurposes;
    const RULES_VERSION: i16 = 1;

    type Setup = Board;
    type Action = u32;
    type Move = Crossing;
    type View = View;

    fn check_setup(setup: &Board, is_rated: bool) -> Result<(), Refusal> {
        if is_rated && !setup.crossed().is_empty() {
            let detail = "crossed: a rated match starts with nothing crossed out";
            return Err(Refusal::invalid(Reason::ConflictsWith, detail)
                .with_field("crossed")
                .conflicting_with("rated"));
        }
        if !setup.has_legal_move() {
            let detail =
                "The position has no legal move. Change the board, its opening, or crossed.";
            return Err(Refusal::invalid(Reason::NoLegalMove, detail));
        }
        Ok(())
    }

    fn start(setup: &Board, first: Seat) -> Self {
        Self {
            setup: setup.clone(),
            board: setup.clone(),
            first,
            abandoned: false,
        }
    }

    fn turn(&self) -> Option<Seat> {
        (!self.abandoned && self.board.has_legal_move()).then(|| self.next_seat())
    }

    fn play(&mut self, number: u32, _: &mut impl Rng) -> Result<Crossing, Refusal> {
        let crossing = Crossing { number };
        self.replay(&crossing).map(|()| crossing)
    }

    fn replay(&mut self, played: &Crossing) -> Result<(), Refusal> {
        if self.abandoned {
            return Err(Refusal::illegal_move(Reason::GameOver, "the game is over"));
        }
        (self.board.cross(played.number)).map_err(|refusal| refusal.with_field("number"))
    }

    fn abandon(&mut self) {
        self.abandoned = true;
    }

    fn view(&self, _: Option<Seat>) -> View {
        View {
            first: self.first,
            crossed: self.moves().to_vec(),
            move_times: Vec::new(),
            legal_moves: if self.abandoned {
                Vec::new()
            } else {
                self.board.legal_moves()
            },
            winner: self.winner(),
        }
    }

    fn move_count(&self) -> u32 {
        self.moves().len() as u32
    }

    fn winner_given(&self, match_winner: Option<Seat>) -> Option<Seat> {
        self.winner().or(match_winner)
    }

    fn outcome(games: &[Self]) -> Outcome {
        let mut winners = games.iter().filter_map(Self::winner);
        match winners.next() {
            Some(seat) if winners.all(|winner| winner == seat) => Outcome::Won(seat),
            _ => Outcome::Drawn,
        }
    }

    fn variant(setup: &Board) -> String {
        setup.name()
    }

    fn board_id(setup: &Board) -> Option<BoardId> {
        Some(setup.id())
    }

    fn setup_moves(setup: &Board) -> &[u32] {
        setup.crossed()
    }

    fn rows(view: &View) -> Vec<MoveRow> {
        let row = |(ply, &number)| MoveRow {
            seat: seat_at(view.first, ply),
            number,
            nines: None,
            digit: None,
            overflow: None,
            secret: None,
        };
        view.crossed.iter().enumerate().map(row).collect()
    }
}
