//! Games that were played elsewhere and written down.

use super::{Game, Refusal, Seat};
use crate::error::Reason;

pub trait Transcribe: Game {
    /// One game as a person writes it down.
    type Written;

    /// Plays a written game on this new one, and answers with the actions that it took.
    fn enter(&mut self, written: &Self::Written) -> Result<Vec<Self::Action>, Refusal>;
}

/// One or two written games, each move of which obeys the rules.
pub struct Transcript<G: Game> {
    pub setup: G::Setup,
    pub games: Vec<G>,
    pub actions: Vec<G::Action>,
}

impl<G: Transcribe> Transcript<G> {
    /// As in a match, seat 0 acts first in the first game, and seat 1 in the second.
    pub fn check(setup: G::Setup, written: &[G::Written]) -> Result<Self, Refusal> {
        G::check_setup(&setup, false)?;
        if !(1..=2).contains(&written.len()) {
            let detail = format!("games: give 1 or 2, not {}", written.len());
            return Err(Refusal::invalid(Reason::WrongLength, detail)
                .with_field("games")
                .with_range(1..=2));
        }
        let (mut games, mut actions) = (Vec::new(), Vec::new());
        for (first, written) in Seat::BOTH.into_iter().zip(written) {
            let mut game = G::start(&setup, first);
            let entered = game.enter(written);
            actions.extend(entered.map_err(|refusal| refusal.inside(&path_of(games.len())))?);
            games.push(game);
        }
        Ok(Self {
            setup,
            games,
            actions,
        })
    }
}

impl<G: Game> Transcript<G> {
    pub fn check_finished(&self) -> Result<(), Refusal> {
        let Some(index) = self.games.iter().position(|game| game.turn().is_some()) else {
            return Ok(());
        };
        let detail = "the game has not ended. Add its last moves, or review it instead";
        Err(Refusal::invalid(Reason::GameNotFinished, detail).inside(&path_of(index)))
    }
}

fn path_of(game: usize) -> String {
    format!("games[{game}]")
}
