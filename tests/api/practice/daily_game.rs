use serde_json::{Value, json};

use crate::harness::{Client, Server, TestClass, TestMatch, at_once};

const DAILY: &str = "/v1/triple-nine/daily";

fn begin(player: &Client, date: &str) -> TestMatch {
    TestMatch::of(&player.post(DAILY, json!({"date": date})).expect(201))
}

fn today() -> String {
    chrono::Utc::now().date_naive().to_string()
}

fn secret(player: &Client, date: &str) -> u64 {
    let test_match = begin(player, date);
    test_match.ask(player, "resign").ok();
    test_match.read(player).ok()["games"][0]["secret"]
        .as_u64()
        .unwrap()
}

#[test]
fn the_same_total_gets_the_same_clue_on_any_instance_and_after_a_restart() {
    let mut server = Server::start();
    server.sql("UPDATE daily_key SET key = 'a fixed key'");
    let clues = |server: &Server, addends: &[u32]| -> Vec<Value> {
        let player = server.guest();
        let test_match = begin(&player, "2026-03-01");
        let clue = |&addend| {
            test_match.add(&player, addend).ok()["games"][0]["moves"]
                .as_array()
                .unwrap()
                .last()
                .unwrap()["digit"]
                .clone()
        };
        addends.iter().map(clue).collect()
    };
    let first = clues(&server, &[1; 20]);
    assert_eq!(clues(&server.twin(), &[1; 20]), first);
    server.kill();
    let server = server.twin();
    assert_eq!(
        clues(&server, &[2; 10]),
        first.iter().skip(1).step_by(2).cloned().collect::<Vec<_>>()
    );
    // A past day keeps its secret in every release.
    assert_eq!(
        ["2026-03-01", "2026-03-02"].map(|date| secret(&server.guest(), date)),
        [616, 501]
    );
    server.sql("UPDATE daily_key SET key = 'another key'");
    assert_ne!(clues(&server, &[1; 20]), first);
}

#[test]
fn each_player_has_one_game_a_day_which_nobody_else_sees() {
    let server = Server::start();
    let class = TestClass::create(&server.player("ada"), "CM2", &["Zoé"]);
    let player = &class.pupils[0];
    let replies = at_once(4, |_| player.act(DAILY));
    assert_eq!(replies.iter().map(|reply| reply.status).sum::<u16>(), 801);
    let test_match = TestMatch::of(&replies[0].json);
    assert!(
        replies
            .iter()
            .all(|reply| reply.json["id"] == test_match.id && !reply.text.contains("\"secret\":"))
    );
    test_match
        .post(player, "hints", json!({}))
        .problem(403, "hints_disabled");
    test_match.ask(player, "abort").problem(409, "match_begun");
    test_match.ask(player, "resign").ok();
    for other in [&class.teacher, &server.anyone()] {
        test_match.read(other).problem(404, "not_found");
    }
    assert!(
        class
            .teacher
            .all(&format!("/v1/matches?class_id={}", class.id))
            .is_empty()
    );
    assert_eq!(server.anyone().get(DAILY).ok()["games"], 0);
    player
        .post(DAILY, json!({"date": "2999-01-01"}))
        .problem(404, "not_found");
}

#[test]
fn only_a_game_on_its_own_date_counts_and_par_waits_for_the_end() {
    let server = Server::start();
    let player = server.guest();
    let streak = || player.get("/v1/me/puzzles").ok()["day_streak"].clone();
    for (date, counted, days) in [("2026-03-01".to_owned(), 0, 0), (today(), 2, 1)] {
        let (gap, summary) = (
            999 - secret(&server.guest(), &date) as u32,
            format!("{DAILY}?date={date}"),
        );
        let test_match = begin(&player, &date);
        assert_eq!(player.get(&summary).ok().get("par"), None);
        assert_eq!(test_match.add(&player, gap).ok()["daily"], date);
        assert!((1..=6).contains(&player.get(&summary).ok()["par"].as_u64().unwrap()));
        let distribution = if counted == 0 {
            json!([])
        } else {
            json!([{"moves": 1, "games": 1}])
        };
        assert_eq!(
            server.anyone().get(&summary).ok(),
            json!({"date": date, "games": counted, "distribution": distribution})
        );
        assert_eq!(streak(), days);
    }
}
