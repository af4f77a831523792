//! How many SQL statements the commonest requests take.

use serde_json::json;

use crate::harness::{PUZZLE, Server, TestMatch};

fn statements_for<T>(server: &Server, work: impl FnOnce() -> T) -> usize {
    let before = server.statement_count();
    work();
    server.statement_count() - before
}

#[test]
fn a_read_takes_one_and_a_move_two_with_a_bots_reply_or_without() {
    let server = Server::with(&[Server::LOG_STATEMENTS]);
    let (ada, bob) = (server.guest(), server.guest());
    for test_match in [
        TestMatch::between(&ada, &bob, PUZZLE, json!({"crossed": [11]})),
        TestMatch::create(&ada, PUZZLE, json!({"crossed": [11], "bot": "perfect"})),
    ] {
        assert_eq!(statements_for(&server, || test_match.read(&ada).ok()), 1);
        let ada = ada.with_key(&test_match.id);
        assert_eq!(
            statements_for(&server, || test_match.cross(&ada, 33).ok()),
            2
        );
    }
}

#[test]
fn streams_on_the_movers_instance_add_none_to_a_move() {
    let server = Server::with(&[Server::LOG_STATEMENTS]);
    let (keeper, guesser) = (server.guest(), server.guest());
    let test_match = TestMatch::guessing(&keeper, &guesser, 297);
    let mut streams = [keeper.events(), guesser.events()];
    let mut hear = || {
        streams
            .each_mut()
            .map(|stream| stream.next_match().unwrap())
    };
    hear();
    // A stream's own periodic look may fall into any one count.
    let mut counts = ["1", "2", "3", "4", "5"].map(|key| {
        statements_for(&server, || {
            (test_match.add(&guesser.with_key(key), 1).ok(), hear())
        })
    });
    counts.sort();
    assert_eq!(counts[..4], [2; 4]);
}

#[test]
fn a_read_or_a_move_renews_a_token_and_refuses_one_that_has_lapsed() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    server.sql("UPDATE tokens SET expires_at = now() + interval '88 days'");
    test_match.cross(&ada, 11).ok();
    test_match.read(&bob).ok();
    let renewed = "SELECT count(*) FROM tokens WHERE expires_at > now() + interval '89 days'";
    assert_eq!(server.sql(renewed), "2");

    server.sql("UPDATE tokens SET expires_at = now()");
    test_match.read(&ada).problem(401, "unauthenticated");
    test_match.cross(&bob, 33).problem(401, "unauthenticated");
}
