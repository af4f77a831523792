//! Glicko-2 ratings, with each rated match as one rating period.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::games::Seat;

/// The view `current_ratings` draws the same line.
const PROVISIONAL_ABOVE: f64 = 110.0;

/// A seat's rating before a match, and what the match did to it. It is stored as JSON.
#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRating {
    pub rating: i32,
    pub provisional: bool,
    pub change: Option<i32>,
}

impl SeatRating {
    pub fn before(rating: Glicko2Rating) -> Self {
        Self {
            rating: points(rating),
            provisional: rating.deviation.round_ties_even() > PROVISIONAL_ABOVE,
            change: None,
        }
    }

    pub fn changed(before: [Glicko2Rating; 2], after: [Glicko2Rating; 2]) -> [Self; 2] {
        [0, 1].map(|seat| Self {
            change: Some(points(after[seat]) - points(before[seat])),
            ..Self::before(before[seat])
        })
    }
}

/// Rounded as PostgreSQL rounds for the leaderboard.
fn points(rating: Glicko2Rating) -> i32 {
    rating.rating.round_ties_even() as i32
}

pub fn ratings_after(before: [Glicko2Rating; 2], winner: Option<Seat>) -> [Glicko2Rating; 2] {
    Seat::BOTH.map(|seat| {
        let outcome = match winner {
            Some(winner) if winner == seat => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let opponent = before[seat.other().index()];
        after_period(before[seat.index()], &[(opponent, outcome)])
    })
}

fn after_period(player: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(&player, results, &Glicko2Config::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn the_worked_example_of_glickmans_paper_comes_out() {
        let rated = |rating, deviation| Glicko2Rating {
            rating,
            deviation,
            volatility: 0.06,
        };
        let results = [
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = after_period(rated(1500.0, 200.0), &results);
        assert!((after.rating - 1464.06).abs() < 0.015, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.005, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
