//! Level against level, and how long bots, hints and reviews take on the largest board.

use std::time::Duration;

use crossnine::internals::games::cross_purposes::{Board, CrossPurposes};
use crossnine::internals::games::{Game, HintLevel, Level, Seat};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::{Outcome, board, print_heading, timed};

/// A bot, or with `None` a player who picks any legal move.
type Player = (&'static str, Option<Level>);

const PLAYERS: [Player; 4] = [
    ("random", None),
    ("easy", Some(Level::Easy)),
    ("medium", Some(Level::Medium)),
    ("perfect", Some(Level::Perfect)),
];
const GAMES: usize = 200;

pub fn run() -> Outcome {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for preset in ["juniper-green-40", "juniper-green-100"] {
        let setup = board(json!({"preset": preset}))?;
        print_heading(&[preset, "random", "easy", "medium", "perfect"]);
        for (name, first) in PLAYERS {
            print!("| {name} |");
            for (_, second) in PLAYERS {
                let mut wins = 0;
                for _ in 0..GAMES {
                    let (game, _) = play(&setup, [first, second], rng)?;
                    wins += usize::from(game.view(None).winner == Some(Seat::Zero));
                }
                print!(" {}% |", 100 * wins / GAMES);
            }
            println!();
        }
        println!();
    }
    time_advice(rng)
}

/// Returns the finished game and the time of its slowest move.
fn play(
    setup: &Board,
    levels: [Option<Level>; 2],
    rng: &mut impl Rng,
) -> Outcome<(CrossPurposes, Duration)> {
    let (mut game, mut slowest) = (CrossPurposes::start(setup, Seat::Zero), Duration::ZERO);
    while let Some(seat) = game.turn() {
        let view = game.view(Some(seat));
        let (number, time) = timed(|| match levels[seat.index()] {
            Some(level) => CrossPurposes::bot_action(setup, &view, level, rng),
            None => view.legal_moves.choose(rng).copied(),
        });
        game.play(number.ok_or("the bot made no move")?, rng)?;
        slowest = slowest.max(time);
    }
    Ok((game, slowest))
}

fn time_advice(rng: &mut impl Rng) -> Outcome {
    let dense: Vec<u32> = (1..)
        .filter(|&d| 735_134_400_u32.is_multiple_of(d))
        .take(1_000)
        .collect();
    print_heading(&[
        "Board",
        "Slowest bot move",
        "Slowest hint",
        "Slowest review",
    ]);
    for (name, position) in [
        ("1 to 100", json!({"up_to": 100, "opening": "even"})),
        ("1 to 1,000", json!({"up_to": 1_000, "opening": "even"})),
        ("1,000 divisors of 735,134,400", json!({"numbers": dense})),
    ] {
        let setup = board(position)?;
        let [mut bot, mut hint, mut review] = [Duration::ZERO; 3];
        for second in [Level::Medium, Level::Perfect] {
            let (game, slowest) = play(&setup, [Some(Level::Medium), Some(second)], rng)?;
            bot = bot.max(slowest);
            review = review.max(timed(|| game.review()).1);
            let mut replayed = CrossPurposes::start(&setup, Seat::Zero);
            for &number in game.view(None).crossed.iter().take(4) {
                let view = replayed.view(None);
                hint = hint.max(timed(|| CrossPurposes::hint(&setup, &view, HintLevel::Move)).1);
                replayed.play(number, rng)?;
            }
        }
        println!("| {name} | {bot:.0?} | {hint:.0?} | {review:.0?} |");
    }
    Ok(())
}
