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
        let player = before[seat.index()];
        glicko2_rating_period(&player, &[(opponent, outcome)], &Glicko2Config::new())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Steps 2 to 8 of Glickman's "Example of the Glicko-2 system", for one game. The volatility
    /// hardly moves in one, so its iteration is left out.
    fn by_the_paper(own: Glicko2Rating, other: Glicko2Rating, score: f64) -> (f64, f64) {
        const SCALE: f64 = 173.7178;
        let weight =
            (1.0 + 3.0 * (other.deviation / SCALE / std::f64::consts::PI).powi(2)).powf(-0.5);
        let expected = 1.0 / (1.0 + (-weight * (own.rating - other.rating) / SCALE).exp());
        let information = weight.powi(2) * expected * (1.0 - expected);
        let prior = (own.deviation / SCALE).powi(2) + own.volatility.powi(2);
        let variance = 1.0 / (1.0 / prior + information);
        let gain = SCALE * variance * weight * (score - expected);
        (own.rating + gain, SCALE * variance.sqrt())
    }

    #[test]
    fn each_result_changes_both_ratings_as_glickmans_paper_says() {
        let before: [Glicko2Rating; 2] =
            [(1500.0, 200.0, 0.06).into(), (1700.0, 80.0, 0.06).into()];
        for (winner, score) in [(Some(Seat::Zero), 1.0), (None, 0.5), (Some(Seat::One), 0.0)] {
            let expected = [
                by_the_paper(before[0], before[1], score),
                by_the_paper(before[1], before[0], 1.0 - score),
            ];
            for (after, (rating, deviation)) in
                ratings_after(before, winner).into_iter().zip(expected)
            {
                assert!(
                    (after.rating - rating).abs() < 0.01,
                    "{winner:?}: {after:?}"
                );
                assert!(
                    (after.deviation - deviation).abs() < 0.01,
                    "{winner:?}: {after:?}"
                );
            }
        }
    }
}
