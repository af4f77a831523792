//! What a match shows of ratings, and what time away does to them.

use serde_json::{Value, json};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::{beat, columns};
use crate::harness::{Client, PUZZLE, Server, TestMatch, eventually};

const BOARD: &str = "/v1/cross-purposes/leaderboard";

fn shown(summary: &Value) -> Value {
    columns(&summary["players"], "rating provisional rating_change")
}

#[test]
fn a_rated_match_shows_the_ratings_before_it_and_then_their_change() {
    let server = Server::start();
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let waiting = TestMatch::try_create(&ada, PUZZLE, json!({"rated": true, "opponent": "bob"}));
    let waiting = waiting.expect(201);
    assert_eq!(shown(&waiting), json!([[1500, true, null]]));
    assert_eq!(
        shown(&beat(&ada, &bob)),
        json!([[1500, true, 162], [1500, true, -162]])
    );

    let second = TestMatch::of(&waiting);
    let started = second.ask(&bob, "join").ok();
    assert_eq!(
        shown(&started),
        json!([[1662, true, null], [1338, true, null]])
    );
    assert_eq!(shown(&second.read(&bob).ok()), shown(&started));

    beat(&ada, &bob);
    second.cross(&ada, 11).ok();
    second.ask(&ada, "resign").ok();
    let finished = second.read(&server.anyone()).ok();
    for (player, client) in finished["players"]
        .as_array()
        .unwrap()
        .iter()
        .zip([&ada, &bob])
    {
        let after = player["rating"].as_i64().unwrap() + player["rating_change"].as_i64().unwrap();
        assert_eq!(client.get(BOARD).ok()["you"]["rating"], after);
    }

    let casual = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    assert_eq!(
        shown(&casual.ask(&ada, "resign").ok())[0],
        json!([null, null, null])
    );
    bob.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(shown(&second.read(&ada).ok())[1], json!([null, null, null]));
}

#[test]
fn a_newcomer_and_a_leader_who_is_away_are_provisional() {
    let server = Server::start();
    let [ada, bob, cyd, dee] = ["ada", "bob", "cyd", "dee"].map(|name| server.player(name));
    for round in 0..40 {
        match round % 4 {
            0 => beat(&bob, &ada),
            _ => beat(&ada, &bob),
        };
    }
    beat(&cyd, &dee);
    let ranks = |query: &str| {
        let rows = json!(server.anyone().all(&format!("{BOARD}?limit=1{query}")));
        columns(&rows, "rank username provisional")
    };
    assert_eq!(
        ranks(""),
        json!([
            [1, "ada", false],
            [2, "bob", false],
            [3, "cyd", true],
            [4, "dee", true]
        ])
    );
    let (newcomer, leader) = (
        cyd.get(BOARD).ok()["you"].take(),
        ada.get(BOARD).ok()["you"].take(),
    );
    assert!(newcomer["rating"].as_i64() > leader["rating"].as_i64());
    assert_eq!(newcomer["rank"], 3);
    assert_eq!(
        cyd.get("/v1/players/me/stats").ok()["games"][1]["ranking"]["rank"],
        3
    );
    assert_eq!(
        ranks("&established=true"),
        json!([[1, "ada", false], [2, "bob", false]])
    );
    let you = |player: &Client| player.get(&format!("{BOARD}?established=true")).ok()["you"].take();
    assert_eq!(
        (you(&bob)["rank"].take(), you(&cyd)),
        (json!(2), Value::Null)
    );

    let stored = |name: &str| {
        let row = server.sql(&format!(
            "SELECT rating, deviation, volatility FROM ratings JOIN players ON id = player_id
             WHERE username = '{name}'"
        ));
        let row: Vec<f64> = row.split('|').map(|cell| cell.parse().unwrap()).collect();
        Glicko2Rating::from((row[0], row[1], row[2]))
    };
    let away = (0..104).fold(stored("ada"), |rating, _| decay_deviation(&rating));
    server.sql(
        "UPDATE rating_history SET ended_at = ended_at - interval '730 days'
         FROM players WHERE id = player_id AND username = 'ada';
         UPDATE ratings SET check_at = now()",
    );
    let own = &ada.get(BOARD).ok()["you"];
    assert_eq!(own["deviation"], away.deviation.round() as i64);
    eventually("the leader is no longer established", || {
        ranks("&established=true") == json!([[1, "bob", false]])
    });
    assert_eq!(ada.get(BOARD).ok()["you"]["provisional"], true);
    assert_eq!(
        ranks(""),
        json!([
            [1, "bob", false],
            [2, "cyd", true],
            [3, "ada", true],
            [4, "dee", true]
        ])
    );

    let (expected, _) = glicko2(&away, &stored("bob"), &Outcomes::WIN, &Glicko2Config::new());
    assert_eq!(beat(&ada, &bob)["players"][0]["provisional"], true);
    assert!((stored("ada").rating - expected.rating).abs() < 1e-6);
}
