//! The solver in a match.

use rand::Rng;

use super::{Action, ClueMode, Hint, Review, TripleNine, View, bots, hint, review};
use crate::games::{Advisor, BotLevel, HintLevel, Seat};

impl Advisor for TripleNine {
    type Hint = Hint;
    type Review = Review;

    fn bot_action(
        _: &ClueMode,
        view: &View,
        level: BotLevel,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        bots::act(view, level, rng)
    }

    fn hint(_: &ClueMode, view: &View, level: HintLevel) -> Option<Hint> {
        hint::hint(view, level)
    }

    fn review(&self) -> Review {
        review::review(self.keeper, self.secret, &self.additions)
    }

    fn accurate_moves(&self, seat: Seat) -> Vec<Option<bool>> {
        if seat == self.keeper {
            return vec![None; self.additions.len()];
        }
        let judged = self.review().moves.into_iter();
        judged
            .map(|judged| Some(matches!(judged.verdict, "best" | "good")))
            .collect()
    }
}
