//! The one or two games of a match, played one after the other.

use rand::Rng;

use super::{Attempt, Game, Outcome, Refusal, Seat};
use crate::error::Reason;

#[derive(Clone)]
pub struct Series<G: Game> {
    setup: G::Setup,
    game_count: usize,
    /// Those begun so far. Seat 0 acts first in the first, and seat 1 in the second.
    games: Vec<G>,
    log_length: usize,
    /// The place in the log of each move that the views list. A secret or a clue is not listed.
    listed: Vec<usize>,
}

/// How a series stands, in terms that every game shares.
pub struct Standing {
    pub turn: Option<Seat>,
    /// Set once every game has been played to its end.
    pub outcome: Option<Outcome>,
    pub move_counts: Vec<u32>,
    pub attempts: Vec<Attempt>,
}

impl<G: Game> Series<G> {
    /// A series that has not begun.
    pub fn new(setup: G::Setup, game_count: usize) -> Self {
        Self {
            setup,
            game_count,
            games: Vec::new(),
            log_length: 0,
            listed: Vec::new(),
        }
    }

    /// Begins the next game, if one is due.
    pub fn proceed(&mut self) {
        while self.turn().is_none() && self.games.len() < self.game_count {
            let first = Seat::BOTH[self.games.len() % 2];
            self.games.push(G::start(&self.setup, first));
        }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn games(&self) -> &[G] {
        &self.games
    }

    pub fn into_games(self) -> Vec<G> {
        self.games
    }

    pub fn views(&self, viewer: Option<Seat>) -> Vec<G::View> {
        self.games.iter().map(|game| game.view(viewer)).collect()
    }

    pub fn turn(&self) -> Option<Seat> {
        self.games.last()?.turn()
    }

    pub fn play(&mut self, action: G::Action, rng: &mut impl Rng) -> Result<G::Move, Refusal> {
        self.advance(|game| game.play(action, rng))
    }

    pub fn replay(&mut self, played: &G::Move) -> Result<(), Refusal> {
        self.advance(|game| game.replay(played))
    }

    fn advance<T>(&mut self, act: impl FnOnce(&mut G) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let game = self.current()?;
        let listed_before = game.move_count();
        let done = act(game)?;
        if game.move_count() > listed_before {
            self.listed.push(self.log_length);
        }
        self.log_length += 1;
        self.proceed();
        Ok(done)
    }

    /// For each game, the place in the log of each move that its view lists.
    pub fn log_places(&self) -> impl Iterator<Item = &[usize]> {
        self.games.iter().scan(&self.listed[..], |rest, game| {
            rest.split_off(..game.move_count() as usize)
        })
    }

    /// Stops the game in progress, and drops any still to come.
    pub fn abandon(&mut self) {
        if let Ok(game) = self.current() {
            game.abandon();
        }
    }

    /// Take this before [`Series::abandon`], which leaves games with no result.
    pub fn standing(&self) -> Standing {
        let is_over = self.games.len() == self.game_count && self.turn().is_none();
        Standing {
            turn: self.turn(),
            outcome: is_over.then(|| G::outcome(&self.games)),
            move_counts: self.games.iter().map(G::move_count).collect(),
            attempts: self.games.iter().filter_map(G::attempt).collect(),
        }
    }

    fn current(&mut self) -> Result<&mut G, Refusal> {
        self.games
            .last_mut()
            .filter(|game| game.turn().is_some())
            .ok_or_else(|| Refusal::illegal_move(Reason::GameOver, "No game is in progress."))
    }
}
