use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::views::list;
use crate::harness::{Client, TRIPLE_NINE, TestMatch};

/// The first two are one board.
const BOARDS: [&str; 4] = [
    r#"{"up_to": 6}"#,
    r#"{"numbers": [6, 5, 4, 3, 2, 1]}"#,
    r#"{"up_to": 6, "crossed": [2]}"#,
    r#"{"up_to": 12, "opening": "even"}"#,
];

fn import(player: &Client, seat: usize) -> Value {
    let written = json!({"up_to": 6, "seat": seat, "games": [{"crossed": [6, 3, 1, 5]}]});
    let imported = player
        .post("/v1/cross-purposes/imports", written)
        .expect(201);
    TestMatch::of(&imported).read(player).ok()
}

/// Plays one match to some point, and answers with its last view. To that it adds `hinted`: the
/// game and the index of each addition that followed a hint.
pub fn play_at_random(players: &[Client], rng: &mut StdRng) -> Value {
    let mut seats: Vec<&Client> = players.sample(rng, 2).collect();
    let creator = seats[0];
    let game = if rng.random_bool(0.3) {
        TRIPLE_NINE
    } else {
        ("cross-purposes", *BOARDS.choose(rng).unwrap())
    };
    let seat = rng.random_range(0..2);
    let mut options = json!({"private": rng.random_bool(0.3), "game_count": rng.random_range(1..=2), "seat": seat});
    let test_match = match rng.random_range(0..16) {
        0 => {
            options["opponent"] = json!(seats[1].username);
            let test_match = TestMatch::create(creator, game, options);
            if rng.random_bool(0.5) {
                test_match.ask(creator, "cancel").ok();
            }
            test_match
        }
        1..=2 => {
            options["bot"] = json!("medium");
            TestMatch::create(creator, game, options)
        }
        3 => return import(creator, seat),
        4..=6 if !game.1.contains("crossed") => TestMatch::between(
            creator,
            seats[1],
            game,
            json!({"rated": true, "seat": seat}),
        ),
        _ => TestMatch::between(creator, seats[1], game, options),
    };
    seats.rotate_left(seat);

    let mut hinted = Vec::new();
    loop {
        let mut view = test_match.read(creator).ok();
        let Some(turn) = view["turn"].as_u64().filter(|_| rng.random_bool(0.97)) else {
            view["hinted"] = json!(hinted);
            return view;
        };
        let (player, game) = (
            seats[turn as usize],
            view["games"].as_array().unwrap().last().unwrap(),
        );
        if rng.random_bool(0.04) {
            test_match.ask(player, "resign").ok();
        } else if let Some(legal) = game["legal_moves"].as_array() {
            // Most take the same move, so that some lines are crowded.
            let number = legal
                .choose(rng)
                .filter(|_| rng.random_bool(0.4))
                .or(legal.last());
            test_match
                .post(player, "moves", json!({"number": number}))
                .ok();
        } else if game["awaiting"] == "secret" {
            test_match
                .keep(player, *[990, 981].choose(rng).unwrap())
                .ok();
        } else if view["options"]["hints"] == false || rng.random_bool(0.7) {
            test_match
                .add(player, *[9, 9, 18, 500].choose(rng).unwrap())
                .ok();
        } else {
            hinted.push([list(&view["games"]).len() - 1, list(&game["moves"]).len()]);
            test_match.follow_hint(player);
        }
    }
}
