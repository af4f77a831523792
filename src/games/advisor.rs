//! What every game's solver does for a match: bots, hints and reviews.

use rand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Game, Seat};

/// Bots and hints are given a [`Game::View`] and never the state, so they cannot cheat.
pub trait Advisor: Game {
    type Hint: Clone + Send;
    type Review: Send;

    /// A legal action for the seat to move, whose view this is. `None` if the game is over.
    fn bot_action(
        setup: &Self::Setup,
        view: &Self::View,
        level: BotLevel,
        rng: &mut impl Rng,
    ) -> Option<Self::Action>;

    /// Advice for the seat to move, whose view this is. `None` if the game is over. The same
    /// arguments give the same advice.
    fn hint(setup: &Self::Setup, view: &Self::View, level: HintLevel) -> Option<Self::Hint>;

    /// Judges each move of a game that is over.
    fn review(&self) -> Self::Review;

    /// For each move that the view lists: whether it was right, by the verdicts of
    /// [`Advisor::review`], if it was this seat's and could have been wrong.
    fn accurate_moves(&self, seat: Seat) -> Vec<Option<bool>>;
}

/// How many moves could have been right or wrong, and how many of those were right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub judged: u32,
    pub accurate: u32,
}

impl FromIterator<bool> for Accuracy {
    fn from_iter<I: IntoIterator<Item = bool>>(moves: I) -> Self {
        (moves.into_iter()).fold(Self::default(), |sum, is_accurate| Self {
            judged: sum.judged + 1,
            accurate: sum.accurate + u32::from(is_accurate),
        })
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    Medium,
    Perfect,
}

/// `nudge` helps without naming a move; `move` names the best one and says why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HintLevel {
    Nudge,
    #[default]
    Move,
}
