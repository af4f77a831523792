//! Move times, board ids and the inbox.

use serde_json::{Value, json};

use crate::harness::{PUZZLE, Server, TRIPLE_NINE, TestMatch, ids};

#[test]
fn each_listed_move_has_its_time_and_secrets_and_clues_have_none() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, TRIPLE_NINE, json!({"clues": "keeper"}));
    test_match.keep(&ada, 297).ok();
    test_match.add(&bob, 123).ok();
    test_match.name(&ada, 4).ok();
    test_match.add(&bob, 579).ok();
    test_match.keep(&bob, 189).ok();
    let answered = test_match.add(&ada, 8).ok();
    assert_eq!(answered, test_match.read(&ada).ok());

    let stored = server.sql(
        r#"SELECT json_agg(times ORDER BY game) FROM (
               SELECT game, array_agg(to_char(played_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')
                                      ORDER BY version) AS times
               FROM moves WHERE move ? 'addend' GROUP BY game) AS games"#,
    );
    let shown = [0, 1].map(|game| &answered["games"][game]["move_times"]);
    assert_eq!(json!(shown), stored.parse::<Value>().unwrap());

    let with_bot = TestMatch::create(&ada, PUZZLE, json!({"crossed": [11], "bot": "perfect"}));
    let answered = with_bot.cross(&ada, 33).ok();
    assert_eq!(answered, with_bot.read(&ada).ok());
    let times = answered["games"][0]["move_times"].as_array().unwrap();
    assert!(times.len() == 2 && times[0].as_str() < times[1].as_str());
}

#[test]
fn a_board_has_one_id_however_it_is_written() {
    let server = Server::start();
    let ada = server.guest();
    let id_of = |position: Value| {
        let created = ada.post("/v1/cross-purposes/matches", position).expect(201);
        created["board_id"].as_str().unwrap().to_owned()
    };
    let forty = id_of(json!({"preset": "juniper-green-40"}));
    let downwards: Vec<u32> = (1..=40).rev().collect();
    assert_eq!(forty, id_of(json!({"up_to": 40, "opening": "even"})));
    assert_eq!(
        forty,
        id_of(json!({"numbers": downwards, "opening": "even", "crossed": []}))
    );
    let mut others = [
        json!({"up_to": 40}),
        json!({"up_to": 41, "opening": "even"}),
        json!({"up_to": 40, "opening": "even_below_half"}),
        json!({"preset": "juniper-green-40", "crossed": [2, 4]}),
        json!({"preset": "juniper-green-40", "crossed": [4, 2]}),
    ]
    .map(id_of)
    .to_vec();
    others.push(forty);
    others.sort();
    others.dedup();
    assert_eq!(others.len(), 6);

    let other_game = TestMatch::create(&ada, TRIPLE_NINE, json!({}));
    assert_eq!(other_game.read(&ada).ok().get("board_id"), None);
}

#[test]
fn the_inbox_has_my_turns_and_the_challenges_to_me() {
    let server = Server::start();
    let [ada, bob, cyd] = ["ada", "bob", "cyd"].map(|name| server.player(name));
    let my_turn = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let their_turn = TestMatch::between(&bob, &ada, PUZZLE, json!({}));
    let to_me = TestMatch::create(&cyd, PUZZLE, json!({"opponent": "ada", "seat": 1}));
    let from_me = TestMatch::create(&ada, PUZZLE, json!({"opponent": "bob"}));
    let declined = TestMatch::create(&bob, PUZZLE, json!({"opponent": "ada"}));
    declined.ask(&ada, "decline").ok();

    for (query, expected) in [
        ("needs_me=true", vec![&to_me, &my_turn]),
        ("needs_me=true&player=cyd", vec![&to_me]),
        ("needs_me=true&opponent=bob", vec![&my_turn]),
        ("needs_me=true&my_turn=false", vec![&to_me]),
        ("needs_me=false", vec![&declined, &from_me, &their_turn]),
    ] {
        let expected: Vec<&str> = expected.iter().map(|found| &*found.id).collect();
        assert_eq!(
            ids(&ada.all(&format!("/v1/matches?{query}"))),
            expected,
            "{query}"
        );
    }
    let anonymous = server.anyone().get("/v1/matches?needs_me=true&player=ada");
    anonymous.problem(401, "unauthenticated");
}
