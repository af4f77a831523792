//! Quick and fallible players, so that every match has a line of its own.

use crossnine::internals::games::cross_purposes::{Board, CrossPurposes, Limits, Position};
use crossnine::internals::games::triple_nine::{
    self, Action, Awaiting, Clue, ClueMode, TripleNine,
};
use crossnine::internals::games::{Game, cross_purposes};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

pub trait Played: Game {
    fn any_setup(rng: &mut StdRng) -> Self::Setup;

    fn choose(view: &Self::View, rng: &mut StdRng) -> Self::Action;
}

pub fn board(position: Value) -> Board {
    let position: Position = serde_json::from_value(position).unwrap();
    position.check(Limits::MATCH).unwrap()
}

impl Played for CrossPurposes {
    fn any_setup(rng: &mut StdRng) -> Board {
        board(match rng.random_range(0..20) {
            0..10 => json!({"preset": "juniper-green-40"}),
            10..15 => json!({"preset": "juniper-green-100"}),
            15..17 => json!({"preset": "new-scientist-211"}),
            _ => json!({"up_to": rng.random_range(10..=200)}),
        })
    }

    /// It has learnt to avoid 1, and to answer it with a large number. It favours the opening 22.
    fn choose(view: &cross_purposes::View, rng: &mut StdRng) -> u32 {
        let legal = &view.legal_moves[..];
        let liked = match (view.crossed.last(), legal) {
            (None, _) if legal.contains(&22) && rng.random_bool(0.2) => &[22],
            (Some(1), _) => &legal[legal.len() / 2..],
            (_, [1, rest @ ..]) if !rest.is_empty() && rng.random_bool(0.95) => rest,
            _ => legal,
        };
        *liked.choose(rng).unwrap()
    }
}

impl Played for TripleNine {
    fn any_setup(_: &mut StdRng) -> ClueMode {
        ClueMode::Automatic
    }

    /// It opens with a round number or any small one, and then aims at a total that fits the clues.
    fn choose(view: &triple_nine::View, rng: &mut StdRng) -> Action {
        if view.awaiting == Some(Awaiting::Secret) {
            return Action::Secret(rng.random_range(100..=999));
        }
        if view.moves.is_empty() {
            return Action::Add(if rng.random_bool(0.5) {
                *[1, 100, 111, 123, 200, 500].choose(rng).unwrap()
            } else {
                rng.random_range(0..500)
            });
        }
        let known = view
            .moves
            .iter()
            .fold(triple_nine::Position::start(), |known, played| {
                let clue = played.nines.zip(played.digit);
                let clue = clue.map_or(Clue::Overflow, |(nines, digit)| Clue::Digit {
                    nines,
                    digit,
                });
                known.after(played.addend, clue).unwrap()
            });
        Action::Add(999 - known.totals().choose(rng).unwrap())
    }
}
