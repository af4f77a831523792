//! What deleting an account reaches, also at the moment that its player takes a seat.

use std::collections::BTreeSet;

use crossnine::internals::TRACES;
use serde_json::json;

use crate::harness::{Client, Gate, Server, TRIPLE_NINE, TestMatch};

/// Ada waits in a rated match, which Bob can enter by the path that comes with it.
fn waiting_for_bob(way: &str, ada: &Client, bob: &Client) -> (TestMatch, String, &'static str) {
    let rated = json!({"rated": true, "listed": true});
    let listed = TestMatch::create(ada, TRIPLE_NINE, rated);
    let path = format!("/v1/matches/{}/{way}", listed.id);
    match way {
        "join" => (listed, path, ""),
        "quick-match" => (
            listed,
            format!("/v1/triple-nine/{way}"),
            r#"{"rated": true}"#,
        ),
        _ => {
            listed.ask(bob, "join").ok();
            listed.ask(bob, "resign").ok();
            (TestMatch::of(&listed.ask(ada, way).ok()), path, "")
        }
    }
}

#[test]
fn a_match_joined_just_before_the_deletion_is_resigned() {
    for way in ["join", "quick-match", "rematch"] {
        let server = Server::with(&Gate::SETTINGS);
        let (ada, bob) = (server.player("ada"), server.player("bob"));
        let (waiting, path, body) = waiting_for_bob(way, &ada, &bob);
        let has_locked = "pg_current_xact_id_if_assigned() IS NOT NULL";
        let gate = Gate::before(server.database(), "UPDATE ON matches", has_locked);

        let [joined, deleted] = gate.race(
            || bob.send("POST", &path, body),
            || bob.send("DELETE", "/v1/me", ""),
        );
        assert_eq!(joined.ok()["status"], "active");
        deleted.expect(204);
        let view = waiting.read(&ada).ok();
        let result = json!({"outcome": "won", "winner": view["your_seat"], "reason": "resigned"});
        assert_eq!(view["result"], result, "{way}");
    }
}

#[test]
fn a_match_joined_during_the_deletion_never_starts() {
    for way in ["join", "quick-match", "rematch"] {
        let server = Server::with(&Gate::SETTINGS);
        let (ada, bob) = (server.player("ada"), server.player("bob"));
        let (waiting, path, body) = waiting_for_bob(way, &ada, &bob);
        // A challenge is cancelled before the account is erased, so that is where to stop.
        let (event, status) = match way {
            "rematch" => ("UPDATE ON matches", "cancelled"),
            _ => ("DELETE ON tokens", "waiting"),
        };
        let gate = Gate::before(
            server.database(),
            event,
            "pg_current_xact_id_if_assigned() IS NOT NULL",
        );

        let [deleted, _] = gate.race(
            || bob.send("DELETE", "/v1/me", ""),
            || bob.send("POST", &path, body),
        );
        deleted.expect(204);
        assert_eq!(waiting.read(&ada).ok()["status"], status, "{way}");
        let with_the_deleted =
            "SELECT count(*) FROM matches JOIN players p ON p.id IN (player0, player1)
                                WHERE ended_at IS NULL AND username IS NULL";
        assert_eq!(server.sql(with_the_deleted), "0", "{way}");
    }
}

#[test]
fn deletion_knows_every_column_that_can_refer_to_a_player() {
    const OF_OTHER_THINGS: &str = "{id, match_id, rematch_id, puzzle_id, board_id, tournament_id, class_id, assignment_id, task_id, batch_id, tree}";
    let columns = Server::start().sql(&format!(
        "SELECT table_name, column_name
         FROM information_schema.columns JOIN pg_tables ON tablename = table_name
         WHERE table_schema = 'public' AND schemaname = 'public' AND udt_name IN ('uuid', '_uuid')
           AND column_name <> ALL ('{OF_OTHER_THINGS}')
           AND (table_name, column_name) NOT IN (('outbox', 'subject_id'), ('idempotency_keys', 'subject_id'),
               ('tokens', 'identity_ids'))"
    ));
    let known = TRACES
        .iter()
        .map(|(table, column, _)| format!("{table}|{column}"));
    assert_eq!(
        columns.lines().map(str::to_owned).collect::<BTreeSet<_>>(),
        known.collect()
    );
}
