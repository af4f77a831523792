//! Time passes here by moving a turn's start and deadline back.

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use crate::harness::{Gate, PUZZLE, Server, TestMatch, eventually};

fn pass(server: &Server, seconds: u32) {
    server.sql(&format!(
        "UPDATE matches SET (turn_began_at, deadline, check_at) =
             (SELECT turn_began_at - gone, deadline - gone, check_at - gone
              FROM make_interval(secs => {seconds}) AS gone)"
    ));
}

/// Rounded up to ten seconds, since real time passes too.
fn tens_left(view: &Value) -> [u64; 2] {
    [0, 1].map(|seat| {
        view["players"][seat]["clock_ms"]
            .as_u64()
            .unwrap_or(0)
            .div_ceil(10_000)
            * 10
    })
}

fn allowed(view: &Value) -> i64 {
    let time = |value: &Value| value.as_str().unwrap().parse::<DateTime<Utc>>().unwrap();
    let last_move = view["games"][0]["move_times"]
        .as_array()
        .unwrap()
        .last()
        .unwrap();
    (time(&view["deadline"]) - time(last_move)).num_milliseconds()
}

#[test]
fn a_clock_runs_on_its_players_turns_but_for_the_start_of_the_first() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let options = json!({"clock_seconds": 300, "increment_seconds": 10, "turn_seconds": 320});
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, options);
    pass(&server, 20);
    let view = test_match.cross(&ada, 11).ok();
    assert_eq!(
        (&view["players"][0]["clock_ms"], allowed(&view)),
        (&json!(310_000), 320_000)
    );
    pass(&server, 130);
    let view = test_match.cross(&bob, 33).ok();
    assert_eq!((tens_left(&view), allowed(&view)), ([310, 210], 310_000));
    assert_eq!(view, test_match.read(&bob).ok());

    pass(&server, 312);
    eventually("ada loses", || {
        test_match.read(&ada).ok()["status"] == "finished"
    });
    let view = test_match.read(&ada).ok();
    assert_eq!(
        view["result"],
        json!({"outcome": "won", "winner": 1, "reason": "timed_out"})
    );
    assert_eq!(tens_left(&view), [0, 210]);
}

#[test]
fn an_outage_is_not_charged_however_long_ago_it_was() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({"clock_seconds": 10_800}));
    test_match.cross(&ada, 11).ok();
    pass(&server, 9_030);
    server.sql("INSERT INTO outages VALUES (now() - interval '9000 s', now() - interval '7000 s')");
    assert_eq!(tens_left(&test_match.cross(&bob, 33).ok()), [10_800, 3_800]);
}

#[test]
fn a_bot_has_no_clock() {
    let server = Server::start();
    let ada = server.guest();
    let test_match =
        TestMatch::create(&ada, PUZZLE, json!({"clock_seconds": 60, "bot": "perfect"}));
    let view = test_match.cross(&ada, 11).ok();
    assert_eq!(
        (view["players"][1].get("clock_ms"), allowed(&view)),
        (None, 60_000)
    );
}

#[test]
fn a_move_that_arrived_in_time_counts_though_it_is_read_late() {
    let server = Server::with(&[
        ("CROSSNINE_WORKERS", "1"),
        ("CROSSNINE_POOL_SIZE", "1"),
        ("CROSSNINE_POOL_TIMEOUT_MS", "30000"),
        Gate::SETTINGS[0],
    ]);
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({"clock_seconds": 60}));
    // Another request has the only connection while the deadline passes.
    let gate = Gate::before(server.database(), "INSERT ON players", "true");
    std::thread::scope(|scope| {
        scope.spawn(|| server.guest());
        gate.await_arrival();
        let moving = scope.spawn(|| test_match.cross(&ada, 11));
        eventually("the move waits", || {
            server.metric(r#"pool_waiting{pool="requests"}"#) > 0.0
        });
        server.sql("UPDATE matches SET deadline = now()");
        gate.open();
        assert_eq!(moving.join().unwrap().ok()["move_counts"], json!([1]));
    });
}

#[test]
fn a_clock_must_be_within_its_limits_and_a_quick_match_takes_none() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    for (options, field) in [
        (json!({"clock_seconds": 9}), "clock_seconds"),
        (json!({"clock_seconds": 10_801}), "clock_seconds"),
        (
            json!({"clock_seconds": 60, "increment_seconds": 61}),
            "increment_seconds",
        ),
        (json!({"increment_seconds": 5}), "clock_seconds"),
    ] {
        TestMatch::try_create(&ada, PUZZLE, options).invalid(field);
    }
    let listed = json!({"preset": "juniper-green-40", "listed": true, "clock_seconds": 10});
    ada.post("/v1/cross-purposes/matches", listed).expect(201);
    assert_eq!(
        bob.act("/v1/cross-purposes/quick-match").ok()["status"],
        "waiting"
    );
}
