use std::thread;

use serde_json::json;

use crate::harness::{Gate, PUZZLE, Server, TRIPLE_NINE, TestMatch, eventually};

#[test]
fn a_player_who_passes_the_deadline_loses_with_nobody_connected() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(
        &ada,
        &bob,
        PUZZLE,
        json!({"turn_seconds": 2, "game_count": 2}),
    );
    let deadline = test_match.cross(&ada, 11).ok()["deadline"].clone();
    eventually("the match ends", || {
        server.sql("SELECT status FROM matches") == "finished"
    });

    let view = test_match.read(&bob).ok();
    assert_eq!(
        view["result"],
        json!({"outcome": "won", "winner": 0, "reason": "timed_out"})
    );
    let time = |text: &serde_json::Value| {
        chrono::DateTime::parse_from_rfc3339(text.as_str().unwrap()).unwrap()
    };
    assert!(time(&view["finished_at"]) >= time(&deadline));
    test_match.cross(&bob, 33).problem(409, "match_not_active");
}

#[test]
fn a_move_puts_off_the_deadline() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({"turn_seconds": 60}));
    server.sql("UPDATE matches SET deadline = now() + interval '9 seconds'");
    test_match.cross(&ada, 11).ok();
    server.sql("UPDATE matches SET check_at = now()");
    let waits_for_new_deadline =
        "SELECT check_at >= deadline AND deadline > now() + interval '30 seconds' FROM matches";
    eventually("the job has looked", || {
        server.sql(waits_for_new_deadline) == "t"
    });
    test_match.cross(&bob, 33).ok();
}

#[test]
fn a_move_racing_its_deadline_is_accepted_or_forfeited_and_never_both() {
    for move_writes_first in [true, false] {
        let server = Server::with(&Gate::SETTINGS);
        let (ada, bob) = (server.guest(), server.guest());
        let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
        // An ending has locked its players before it writes, and so has a transaction id.
        let [moving, ending] = ["NULL", "NOT NULL"].map(|id| {
            let condition = format!(
                "current_query() LIKE '%moves%' AND pg_current_xact_id_if_assigned() IS {id}"
            );
            Gate::before(server.database(), "UPDATE ON matches", &condition)
        });

        let reply = thread::scope(|scope| {
            let request = scope.spawn(|| test_match.cross(&ada, 11));
            moving.await_arrival();
            server.sql("UPDATE matches SET deadline = now(), check_at = now()");
            ending.await_arrival();
            if !move_writes_first {
                ending.open();
                eventually("the match ends", || {
                    test_match.read(&ada).ok()["status"] == "finished"
                });
            }
            moving.open();
            request.join().unwrap()
        });
        if move_writes_first {
            reply.ok();
            ending.open();
            // This needs the players' locks, so it comes after the ending that lost the race.
            test_match.ask(&bob, "resign").ok();
        } else {
            reply.problem(409, "match_not_active");
        }

        let view = test_match.read(&ada).ok();
        let result = &view["result"];
        assert_eq!(
            json!([
                view["games"][0]["crossed"],
                result["winner"],
                result["reason"]
            ]),
            if move_writes_first {
                json!([[11], 0, "resigned"])
            } else {
                json!([[], 1, "timed_out"])
            }
        );
        let totals = &ada.get("/v1/players/me/stats").ok()["games"][1]["against_people"];
        assert_eq!(totals["played"], 1);
    }
}

#[test]
fn a_move_near_its_deadline_does_not_wait_for_a_slow_bot() {
    let server = Server::start();
    let guest = server.guest();
    let commits_for_move_and_reply = |time_left: &str| {
        let against_bot = json!({"bot": "perfect", "up_to": 1000, "crossed": [2]});
        let test_match = TestMatch::create(&guest, ("cross-purposes", "{}"), against_bot);
        let id = &test_match.id;
        // The time is counted from whenever the match is read.
        server.sql(&format!(
            "CREATE OR REPLACE FUNCTION deadline_after_outages(deadline timestamptz, turn_began_at timestamptz, last_outage timestamptz)
             RETURNS timestamptz LANGUAGE sql STABLE AS $$ SELECT now() + interval '{time_left}' $$"
        ));
        test_match.cross(&guest, 4).ok();
        let answered = guest.get(&format!("{}?after_version=2&wait=20", test_match.path));
        assert_eq!(answered.ok()["version"], 3);
        server.sql(&format!(
            "SELECT count(DISTINCT xmin::text) FROM moves WHERE match_id = '{id}'"
        ))
    };
    assert_eq!(
        ["0.1 s", "14 s"].map(commits_for_move_and_reply),
        ["2", "1"]
    );
}

#[test]
fn practice_that_times_out_has_no_winner_and_shows_the_secret() {
    let server = Server::start();
    let guest = server.guest();
    let test_match = TestMatch::create(
        &guest,
        TRIPLE_NINE,
        json!({"bot": "easy", "game_count": 1, "turn_seconds": 1}),
    );
    let view = guest
        .get(&format!("{}?after_version=2&wait=20", test_match.path))
        .ok();
    assert_eq!(
        view["result"],
        json!({"outcome": "practice", "reason": "timed_out"})
    );
    assert!(view["games"][0]["secret"].is_u64() && view["games"][0].get("awaiting").is_none());
}

#[test]
fn a_waiting_match_expires() {
    let server = Server::start();
    let host = server.guest();
    let test_match = TestMatch::create(&host, PUZZLE, json!({"listed": true}));
    server.sql("UPDATE matches SET deadline = deadline - interval '1 day', check_at = check_at - interval '1 day'");
    eventually("the lobby empties", || host.all("/v1/lobby?").is_empty());
    assert_eq!(test_match.read(&host).ok()["status"], "cancelled");
}

#[test]
fn a_bots_turn_that_a_crash_interrupted_is_still_played() {
    let mut server = Server::start();
    let guest = server.guest();
    let test_match = TestMatch::create(
        &guest,
        PUZZLE,
        json!({"bot": "perfect", "crossed": [11], "turn_seconds": 60}),
    );
    server.sql("ALTER TABLE moves ADD CONSTRAINT no_bot_moves CHECK (seat = 0)");
    let view = test_match.cross(&guest, 33).ok();
    assert_eq!((&view["turn"], view.get("deadline")), (&json!(1), None));

    server.kill();
    server.sql("ALTER TABLE moves DROP CONSTRAINT no_bot_moves");
    let restarted = server.twin();
    let view = guest
        .via(&restarted)
        .get(&format!("{}?after_version=2&wait=20", test_match.path))
        .ok();
    assert_eq!(view["games"][0]["crossed"], json!([33, 3]));
}

#[test]
fn a_crowd_of_deadlines_and_bots_is_seen_to_without_a_warning() {
    let server = Server::start();
    let guest = server.guest();
    TestMatch::create(&guest, PUZZLE, json!({"bot": "perfect"}));
    let copied =
        "kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed, private,
                  rated, bot, created_at, status, version, turn, move_counts, audience";
    // In the even ones the person is late, and in the odd ones the bot is to open.
    server.sql(&format!(
        "INSERT INTO matches (id, creator, player0, player1, deadline, check_at, {copied})
         SELECT gen_random_uuid(), n % 2, CASE n % 2 WHEN 0 THEN player0 END, CASE n % 2 WHEN 1 THEN player0 END,
                CASE n % 2 WHEN 0 THEN now() - interval '1 min' END, now(), {copied}
         FROM matches, generate_series(1, 800) n"
    ));
    let done = "SELECT count(*) FILTER (WHERE reason = 'timed_out'), (SELECT count(*) FROM moves) FROM matches";
    eventually("all are seen to", || server.sql(done) == "400|400");
    assert!(!server.log().contains("WARN"), "{}", server.log());
}
