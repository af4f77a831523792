//! The rules that every game provides.

use rand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{BoardId, Kind, Refusal, Seat};

/// One game in progress. A match holds one or two.
pub trait Game: Clone + Send + Sync + 'static {
    const KIND: Kind;
    /// Stored with each match. A match that has another is never replayed under these rules.
    const RULES_VERSION: i16;

    /// What a match fixes for all its games. It is stored as JSON.
    type Setup: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What a seat asks to do.
    type Action: Copy + Serialize + Send + Sync;
    /// An accepted action with whatever was drawn at random for it. It is stored as JSON.
    type Move: Serialize + DeserializeOwned + Send + Sync;
    /// What one viewer may know of the game.
    type View: Serialize + Send;

    /// Whether a match may be played on this set-up.
    fn check_setup(_setup: &Self::Setup, _is_rated: bool) -> Result<(), Refusal> {
        Ok(())
    }

    /// A game in which `first` acts first.
    fn start(setup: &Self::Setup, first: Seat) -> Self;

    /// The seat that must act, or `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// Plays `action` for the seat whose turn it is. A refusal changes nothing.
    fn play(&mut self, action: Self::Action, rng: &mut impl Rng) -> Result<Self::Move, Refusal>;

    /// What the random part of `action` depends on, in a game that is to be the same for everyone.
    fn draw_key(&self, _action: Self::Action) -> u32 {
        0
    }

    /// Repeats a move that [`Game::play`] returned, checking it again.
    fn replay(&mut self, played: &Self::Move) -> Result<(), Refusal>;

    /// Ends an unfinished game with no result, because its match was resigned or timed out.
    fn abandon(&mut self);

    /// The game as a seat sees it, or as an outsider does.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// How many moves the view lists.
    fn move_count(&self) -> u32;

    /// For games scored by move count: who tried and how it went, once played to its end.
    fn attempt(&self) -> Option<Attempt> {
        None
    }

    /// For games that each have a winner. One that was abandoned goes to the match's.
    fn winner_given(&self, _match_winner: Option<Seat>) -> Option<Seat> {
        None
    }

    /// The result of a match whose games were all played to their end.
    fn outcome(games: &[Self]) -> Outcome;

    /// A short name for the set-up, for lists of matches.
    fn variant(setup: &Self::Setup) -> String;

    /// For a game that is played on a board.
    fn board_id(_setup: &Self::Setup) -> Option<BoardId> {
        None
    }

    /// The numbers that a set-up has already played.
    fn setup_moves(_setup: &Self::Setup) -> &[u32] {
        &[]
    }

    /// The view's moves, one spreadsheet row each.
    fn rows(view: &Self::View) -> Vec<MoveRow>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    Drawn,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub seat: Seat,
    /// `None` if the game ended unsolved.
    pub solved_in: Option<u32>,
}

/// One move in an export. A game leaves out what it does not have, or the viewer may not see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRow {
    pub seat: Seat,
    /// The number added or crossed out.
    pub number: u32,
    pub nines: Option<u8>,
    pub digit: Option<u8>,
    pub overflow: Option<bool>,
    pub secret: Option<u16>,
}
