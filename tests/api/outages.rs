//! Time during which no move could be taken is given back.

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde_json::{Value, json};

use crate::harness::{Gate, PUZZLE, Server, TestMatch, eventually};

fn deadline(view: &Value) -> DateTime<FixedOffset> {
    view["deadline"].as_str().unwrap().parse().unwrap()
}

#[test]
fn a_turn_outlasts_a_longer_outage_and_then_still_runs_out() {
    let mut server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let start = || TestMatch::between(&ada, &bob, PUZZLE, json!({"turn_seconds": 300}));
    let (in_time, unattended, already_late) = (start(), start(), start());
    server.kill();
    // As if the service had stopped ten minutes ago.
    let pass = |minutes: u32, condition: &str| {
        server.sql(&format!(
            "UPDATE matches SET deadline = deadline - interval '{minutes} min', check_at = now(),
                 turn_began_at = turn_began_at - interval '{minutes} min'
             WHERE {condition}"
        ))
    };
    pass(10, "true");
    pass(6, &format!("id = '{}'", already_late.id));
    server.sql("UPDATE heartbeat SET last_beat = last_beat - interval '10 min'");

    let restarted = server.twin();
    let ada = ada.via(&restarted);
    let is_lost =
        |test_match: &TestMatch| test_match.read(&ada).ok()["result"]["reason"] == "timed_out";
    eventually("whoever was late before the outage loses", || {
        is_lost(&already_late)
    });
    let view = unattended.read(&ada).ok();
    let left = deadline(&view).to_utc() - chrono::Utc::now();
    assert!(
        view["status"] == "active" && (240..=301).contains(&left.num_seconds()),
        "{view}"
    );

    // The version is the one that the player last saw, and the next turn gets nothing extra.
    let moved = in_time
        .post(&ada, "moves", json!({"number": 11, "expected_version": 2}))
        .ok();
    assert!(deadline(&in_time.read(&ada).ok()) - deadline(&moved) < TimeDelta::minutes(1));

    pass(6, &format!("id = '{}'", unattended.id));
    eventually("the time given back runs out too", || is_lost(&unattended));
}

#[test]
fn a_stream_is_told_of_the_time_that_the_database_was_away() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    TestMatch::between(&ada, &bob, PUZZLE, json!({"turn_seconds": 600}));
    let mut stream = ada.events();
    let before = stream.next_match().unwrap();

    server.database().cut_connections(false);
    std::thread::sleep(std::time::Duration::from_secs(3));
    server.database().cut_connections(true);
    let after = stream.next_match().unwrap();
    assert!(
        deadline(&after) - deadline(&before) >= TimeDelta::seconds(3),
        "{after}"
    );
    assert_eq!(after["version"], before["version"]);
}

#[test]
fn beats_that_waited_behind_one_another_record_all_of_the_outage() {
    let first = Server::with(&Gate::SETTINGS);
    let database = first.database();
    let gate = Gate::before(database, "UPDATE ON heartbeat FOR EACH ROW", "true");
    gate.await_arrival();
    // Each instance's first beat is late, the second's more so, and both wait for the held one.
    let _later = [1, 2].map(|waiting| {
        std::thread::sleep(std::time::Duration::from_secs(2));
        let server = Server::on(database, &Gate::SETTINGS);
        let blocked = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually("its beat waits", || {
            database.sql(blocked) == waiting.to_string()
        });
        server
    });
    let last_began = database.sql(
        "SELECT max(xact_start) FROM pg_stat_activity
         WHERE datname = current_database() AND wait_event_type = 'Lock'",
    );
    gate.open();

    let is_recorded = format!("SELECT max(ended_at) >= '{last_began}' FROM outages");
    eventually("it is recorded", || database.sql(&is_recorded) == "t");
    let overlaps = "SELECT count(*) FROM outages a, outages b
                    WHERE a.began_at < b.began_at AND b.began_at < a.ended_at";
    assert_eq!(database.sql(overlaps), "0");
}
