//! A match whose row is corrupt spoils only itself.

use serde_json::json;

use crate::harness::{PUZZLE, Server, TestMatch, eventually, ids};

const CORRUPTIONS: [&str; 3] = ["kind = 'chess'", "rules_version = 2", "bot = 'uncanny'"];

#[test]
fn a_corrupt_match_is_neither_replayed_nor_played() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let [unknown, known] = [(); 2].map(|()| TestMatch::between(&ada, &bob, PUZZLE, json!({})));
    server.sql(&format!(
        "UPDATE matches SET rules_version = 2 WHERE id = '{}'",
        unknown.id
    ));
    for reply in [
        unknown.read(&ada),
        unknown.cross(&ada, 11),
        unknown.post(&ada, "hints", json!({})),
        unknown.ask(&ada, "resign"),
    ] {
        reply.problem(500, "internal");
    }

    server.sql("UPDATE matches SET deadline = now(), check_at = now()");
    eventually("the other match times out", || {
        known.read(&ada).ok()["status"] == "finished"
    });
    let untouched = "SELECT status, version FROM matches WHERE rules_version = 2";
    assert_eq!(server.sql(untouched), "active|2");
}

#[test]
fn lists_and_streams_pass_over_a_corrupt_match() {
    for change in CORRUPTIONS {
        let server = Server::start();
        let ada = server.guest();
        let list = || TestMatch::create(&ada, PUZZLE, json!({"listed": true}));
        let [oldest, unknown, newest] = [list(), list(), list()];
        server.sql(&format!(
            "UPDATE matches SET {change} WHERE id = '{}'",
            unknown.id
        ));

        for path in ["/v1/lobby?", "/v1/lobby?limit=1", "/v1/matches?limit=1"] {
            assert_eq!(
                ids(&ada.all(path)),
                [&newest.id, &oldest.id],
                "{change}: {path}"
            );
        }
        assert_eq!(ada.get("/v1/matches/export").text.lines().count(), 2);

        let mut stream = ada.events();
        let later = list();
        for expected in [oldest, newest, later] {
            assert_eq!(stream.next_match().unwrap()["id"], expected.id, "{change}");
        }
    }
}

#[test]
fn a_lost_guest_with_a_corrupt_match_keeps_no_other_from_being_swept() {
    let server = Server::start();
    let guests = [(); 3].map(|()| server.guest());
    TestMatch::create(&guests[0], PUZZLE, json!({}));
    server.sql(
        "UPDATE matches SET rules_version = 2;
         UPDATE players SET created_at = now() - interval '100 days';
         UPDATE tokens SET expires_at = now()",
    );

    let _tidies_as_it_starts = server.twin();
    eventually("the others are swept", || {
        server.sql("SELECT string_agg(username, ' ') FROM players") == guests[0].username
    });
}

#[test]
fn a_stream_that_fails_says_why_in_the_log() {
    let server = Server::start();
    let ada = server.guest();
    server.sql("ALTER TABLE matches RENAME variant TO misplaced");
    assert_eq!(ada.events().next_match(), None);
    let log = server.log();
    assert!(
        log.lines()
            .any(|line| line.contains("an event stream failed") && line.contains("variant"))
    );
}
