//! The solver in a match.

use rand::Rng;

use super::{Board, CrossPurposes, Hint, Review, View, bot, hint, review};
use crate::games::{Advisor, BotLevel, Game, HintLevel, Seat};

impl Advisor for CrossPurposes {
    type Hint = Hint;
    type Review = Review;

    fn bot_action(setup: &Board, view: &View, level: BotLevel, rng: &mut impl Rng) -> Option<u32> {
        bot::choose(&board_in_play(setup, view)?, level, rng)
    }

    fn hint(setup: &Board, view: &View, level: HintLevel) -> Option<Hint> {
        Some(hint::advise(&board_in_play(setup, view)?, level))
    }

    fn review(&self) -> Review {
        review::judge(&self.setup, &self.view(None))
    }

    fn accurate_moves(&self, seat: Seat) -> Vec<Option<bool>> {
        review::kept_wins(&self.setup, &self.view(None), seat)
    }
}

/// The position that a view shows, unless its game is over.
fn board_in_play(setup: &Board, view: &View) -> Option<Board> {
    let in_play = !view.legal_moves.is_empty();
    setup.after(&view.crossed).filter(|_| in_play)
}
