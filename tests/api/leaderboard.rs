use serde_json::{Value, json};

use crate::harness::{Client, PUZZLE, Server, TRIPLE_NINE, TestMatch, at_once};

const BOARD: &str = "/v1/cross-purposes/leaderboard";

fn beat(winner: &Client, loser: &Client) {
    let test_match = TestMatch::between(winner, loser, PUZZLE, json!({"rated": true}));
    test_match.cross(winner, 11).ok();
    at_once(3, |_| test_match.ask(loser, "resign"));
}

#[test]
fn a_rated_match_moves_both_ratings_once_and_nothing_else_does() {
    let server = Server::start();
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    beat(&ada, &bob);
    let board = bob.get(BOARD).ok();
    let row = |row: &Value| {
        json!([
            row["rank"],
            row["username"],
            row["rating"],
            row["deviation"],
            row["matches"]
        ])
    };
    // Glicko-2's figures for a first game between two new players.
    assert_eq!(row(&board["items"][0]), json!([1, "ada", 1662, 290, 1]));
    assert_eq!(row(&board["you"]), json!([2, "bob", 1338, 290, 1]));

    for _ in 0..20 {
        let test_match = TestMatch::create(
            &bob,
            ("cross-purposes", r#"{"numbers": [7]}"#),
            json!({"bot": "perfect"}),
        );
        assert_eq!(test_match.cross(&bob, 7).ok()["result"]["winner"], 0);
    }
    TestMatch::between(&ada, &bob, PUZZLE, json!({}))
        .ask(&ada, "resign")
        .ok();
    TestMatch::create(&ada, PUZZLE, json!({"rated": true, "opponent": "bob"}))
        .ask(&ada, "cancel")
        .ok();
    TestMatch::rated_win(&bob, &ada, TRIPLE_NINE);
    assert_eq!(bob.get(BOARD).ok(), board);
    assert_eq!(
        bob.get("/v1/triple-nine/leaderboard").ok()["you"]["rank"],
        1
    );
    assert_eq!(server.anyone().get(BOARD).ok().get("you"), None);
}

#[test]
fn ranks_hold_across_pages_after_concurrent_matches_and_equals_share_one() {
    let server = Server::start();
    let players: Vec<_> = (0..10)
        .map(|index| server.player(&format!("player{index}")))
        .collect();
    at_once(2, |index| beat(&players[6 + index], &players[8 + index]));
    at_once(18, |index| {
        beat(&players[index % 6], &players[(index + 1 + index / 6) % 6])
    });

    let board = server.anyone().all(&format!("{BOARD}?limit=3"));
    let ratings: Vec<_> = board
        .iter()
        .map(|row| row["rating"].as_i64().unwrap())
        .collect();
    assert!(ratings.len() == 10 && ratings.iter().rev().is_sorted());
    for (row, rating) in board.iter().zip(&ratings) {
        assert_eq!(
            row["rank"],
            1 + ratings.iter().filter(|&other| other > rating).count()
        );
        let player = players
            .iter()
            .find(|player| row["username"] == player.username)
            .unwrap();
        assert_eq!(player.get(&format!("{BOARD}?limit=1")).ok()["you"], *row);
    }
    assert_eq!(
        board
            .iter()
            .map(|row| row["matches"].as_i64().unwrap())
            .sum::<i64>(),
        40
    );
}
