use chrono::{DateTime, Utc};
use rand::Rng;

use super::{LoggedMove, Match};
use crate::error::{Error, Result};
use crate::games::{Game, Series};

/// A match with its games, so that a request replays the log once however much it then plays.
#[derive(Clone)]
pub struct Replayed<G: Game> {
    pub state: Match,
    pub series: Series<G>,
}

impl<G: Game> Replayed<G> {
    pub fn new(state: Match) -> Result<Self> {
        let series = state.series()?;
        Ok(Self { state, series })
    }

    /// For each game, when each move that its view lists was played.
    pub fn move_times(&self) -> impl Iterator<Item = Vec<DateTime<Utc>>> {
        let time = |&place: &usize| self.state.moves[place].played_at;
        (self.series.log_places()).map(move |places| places.iter().map(time).collect())
    }

    /// Plays for the seat whose turn it is. A refusal changes nothing.
    pub fn play(&mut self, action: G::Action, rng: &mut impl Rng) -> Result<()> {
        let game = self.series.games().len().saturating_sub(1) as i16;
        let mover = self.series.turn();
        let played = match self
            .state
            .daily_seed
            .as_ref()
            .zip(self.series.games().last())
        {
            Some((seed, game)) => self
                .series
                .play(action, &mut seed.for_draw(game.draw_key(action)))?,
            None => self.series.play(action, rng)?,
        };
        let json = serde_json::to_string(&played).map_err(Error::internal)?;
        let played_at = self.state.now;
        self.state.charge_turn(true);
        self.state.moves.push(LoggedMove { json, played_at });
        self.state.unsaved.extend(mover.map(|seat| (game, seat)));
        if self.state.record.due_bot().is_none() {
            self.state.actor = mover;
        }
        self.state.follow(self.series.standing());
        Ok(())
    }
}
