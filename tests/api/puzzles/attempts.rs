use std::thread;

use serde_json::{Value, json};

use super::{attempt, path_of, publish, reference_puzzle};
use crate::harness::{Client, Gate, Server, at_once};

const SOLUTION: &[u64] = &[33, 51];
const TOO_SLOW: &[u64] = &[55];

fn streaks(player: &Client) -> [u64; 2] {
    let mine = player.get("/v1/me/puzzles?limit=1").ok();
    ["streak", "best_streak"].map(|field| mine[field].as_u64().unwrap())
}

/// The `status` of the puzzle begun last, and whether the first attempt solved it.
fn latest(player: &Client) -> Value {
    let item = &player.get("/v1/me/puzzles").ok()["items"][0];
    json!([item["status"], item["solved_at_first_attempt"]])
}

#[test]
fn an_attempt_gets_replies_and_a_failure_says_why() {
    let server = Server::start();
    let path = publish(&server.guest(), "");
    let stranger = server.twin();
    let answer = |path: &str, moves| {
        let answer = attempt(&stranger.anyone(), path, moves).ok();
        json!([answer["status"], answer["line"], answer["reason"]])
    };
    assert_eq!(answer(&path, &[]), json!(["continue", [], null]));
    assert_eq!(answer(&path, &[33]), json!(["continue", [33, 3], null]));
    assert_eq!(
        answer(&path, SOLUTION),
        json!(["solved", [33, 3, 51], null])
    );
    assert_eq!(answer(&path, TOO_SLOW), json!(["failed", [55], "too_slow"]));

    let trap = json!({"numbers": [2, 4, 6, 3], "crossed": [2], "plies": 1});
    let trap = path_of(&server.guest().post("/v1/puzzles", trap).expect(201));
    assert_eq!(answer(&trap, &[6]), json!(["failed", [6], "loses"]));
    assert_eq!(server.sql("SELECT count(*) FROM puzzle_attempts"), "0");
}

#[test]
fn a_malformed_or_illegal_attempt_is_refused_and_not_counted() {
    let server = Server::start();
    let player = server.guest();
    let path = publish(&player, "");
    let why = attempt(&player, &path, &[33, 5]).problem(422, "illegal_move");
    assert!(why.starts_with("moves[1]: "), "{why}");
    attempt(&player, &path, &[0]).invalid("moves[0]");
    attempt(&player, &path, &[33; 26]).invalid("moves");
    player.act(&format!("{path}/attempts")).invalid("moves");
    attempt(&player, &path, &[]).ok();
    assert_eq!(
        player.get("/v1/me/puzzles").ok(),
        json!({"streak": 0, "best_streak": 0, "level": 1, "day_streak": 0, "items": []})
    );

    let mut impostor = server.anyone();
    impostor.token = Some("made up".into());
    attempt(&impostor, &path, SOLUTION).problem(401, "unauthenticated");
    (server.anyone().get("/v1/me/puzzles")).problem(401, "unauthenticated");
}

#[test]
fn the_first_attempt_lasts_until_it_is_solved_or_failed() {
    let server = Server::start();
    let player = server.guest();
    let play = |path: &str, moves| {
        attempt(&player, path, moves).ok();
        latest(&player)
    };
    let first = publish(&player, "first");
    assert_eq!(play(&first, &[33]), json!(["continue", false]));
    assert_eq!(play(&first, &[33]), json!(["continue", false]));
    for moves in [SOLUTION, SOLUTION, &[33], TOO_SLOW] {
        assert_eq!(play(&first, moves), json!(["solved", true]));
    }
    assert_eq!(streaks(&player), [1, 1]);

    let second = publish(&player, "second");
    assert_eq!(play(&second, &[33]), json!(["continue", false]));
    assert_eq!(streaks(&player), [1, 1]);
    assert_eq!(play(&second, &[33, 15]), json!(["failed", false]));
    assert_eq!(play(&second, &[33]), json!(["failed", false]));
    assert_eq!(play(&second, SOLUTION), json!(["solved", false]));
    assert_eq!(streaks(&player), [0, 1]);
}

#[test]
fn streaks_follow_the_order_in_which_first_attempts_ended() {
    let server = Server::start();
    let (setter, player) = (server.guest(), server.guest());
    let paths: Vec<_> = (0..8).map(|n| publish(&setter, &n.to_string())).collect();
    for path in &paths {
        attempt(&player, path, &[33]).ok();
    }
    let results = [true, false, true, true, true, false, false, true];
    let (mut streak, mut best) = (0, 0);
    for (path, solves) in paths.iter().rev().zip(results) {
        attempt(&player, path, if solves { SOLUTION } else { TOO_SLOW }).ok();
        streak = if solves { streak + 1 } else { 0 };
        best = best.max(streak);
        assert_eq!(streaks(&player), [streak, best]);
    }

    let items = player.all("/v1/me/puzzles?limit=3");
    let titles: Vec<_> = items.iter().map(|item| item["title"].clone()).collect();
    assert_eq!(titles, ["7", "6", "5", "4", "3", "2", "1", "0"]);
    assert_eq!(streaks(&setter), [0, 0]);
    assert_eq!(server.sql("SELECT count(*) FROM matches"), "0");
    assert_eq!(server.sql("SELECT count(*) FROM result_tallies"), "0");

    server.sql("UPDATE puzzle_attempts SET started_at = '2026-01-31 12:00Z'");
    let items = player.all("/v1/me/puzzles?limit=3");
    assert_eq!(items.len(), 8);
    assert_eq!(items[0]["started_at"], "2026-01-31T12:00:00.000000Z");
}

#[test]
fn racing_attempts_count_once() {
    let server = Server::start();
    let (twin, player) = (server.twin(), server.guest());
    for round in 1..=5 {
        let path = publish(&player, &round.to_string());
        at_once(6, |index| {
            let moves = &SOLUTION[..1 + index / 3];
            attempt(&player.via([&server, &twin][index % 2]), &path, moves).ok()
        });
        assert_eq!(streaks(&player), [round, round]);
    }
}

#[test]
fn deleting_an_account_erases_its_attempts_and_titles() {
    let server = Server::start();
    let (leaver, stayer) = (server.guest(), server.guest());
    let path = publish(&leaver, "By Ada Lovelace");
    attempt(&leaver, &path, SOLUTION).ok();
    attempt(&stayer, &path, SOLUTION).ok();
    leaver.delete("/v1/me").expect(204);
    assert_eq!(server.anyone().get(&path).ok().get("title"), None);
    assert_eq!(streaks(&stayer), [1, 1]);
    let left = "SELECT count(*) FROM puzzle_attempts;
                SELECT count(setter_id) + count(fingerprint) FROM puzzles";
    assert_eq!(server.sql(left), "1\n0");
}

#[test]
fn nothing_that_races_a_deletion_outlives_it() {
    let server = Server::with(&Gate::SETTINGS);
    let path = publish(&server.guest(), "");
    let attempting = |leaver: &Client| attempt(leaver, &path, SOLUTION).status;
    let publishing = |leaver: &Client| leaver.post("/v1/puzzles", reference_puzzle("mine")).status;
    for (act, status) in [
        (&attempting as &(dyn Fn(&Client) -> u16 + Sync), 200),
        (&publishing, 401),
    ] {
        let leaver = server.guest();
        let gate = Gate::before(server.database(), "UPDATE ON puzzles", "true");
        thread::scope(|scope| {
            scope.spawn(|| leaver.send("DELETE", "/v1/me", "").expect(204));
            gate.await_arrival();
            let racing = scope.spawn(|| act(&leaver));
            gate.await_queue();
            gate.open();
            assert_eq!(racing.join().unwrap(), status);
        });
    }
    let left = "SELECT count(*) FROM puzzle_attempts; SELECT count(title) FROM puzzles";
    assert_eq!(server.sql(left), "0\n0");
}
