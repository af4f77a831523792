//! Removing imports, and how many a player keeps.

use serde_json::{Value, json};

use super::await_analysis;
use crate::harness::{Client, PUZZLE, Reply, Server, TestMatch, at_once, tally};

const IMPORTS: &str = "/v1/cross-purposes/imports";
const LIMITS: (&str, &str) = ("CROSSNINE_RATE_LIMITS", "on");

fn one_move() -> Value {
    json!({"up_to": 1, "games": [{"crossed": [1]}], "opponent_name": "Grandma"})
}

fn two_thousand_moves() -> Value {
    let chain: Vec<u32> = (2_000..2_500).flat_map(|n| [n, n * (n + 1)]).collect();
    json!({"numbers": chain, "games": [{"crossed": chain}, {"crossed": chain}]})
}

fn remove(player: &Client, test_match: &TestMatch) -> Reply {
    player.delete(&format!("/v1/matches/{}", test_match.id))
}

fn count_rows(server: &Server) -> String {
    await_analysis(server);
    server.sql(
        "SELECT (SELECT count(*) FROM matches), count(*)
         FROM moves",
    )
}

#[test]
fn only_its_owner_removes_an_import_and_nothing_of_it_stays() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let import = || ada.with_key("once").post(IMPORTS, one_move());
    let imported = TestMatch::of(&import().expect(201));
    (imported.ask(&ada, "rematch")).refused(403, "forbidden", "imported");
    remove(&bob, &imported).problem(404, "not_found");
    remove(&server.anyone(), &imported).problem(401, "unauthenticated");

    let replies = at_once(3, |_| remove(&ada, &imported));
    assert!((replies.iter()).all(|reply| matches!(reply.status, 204 | 404)));
    imported.read(&ada).problem(404, "not_found");
    remove(&ada, &imported).problem(404, "not_found");
    assert!(ada.all("/v1/matches?player=me&against=people").is_empty());
    assert_eq!(count_rows(&server), "0|0");
    // A late retry does not bring it back.
    import().problem(404, "not_found");
}

#[test]
fn a_match_that_was_played_here_cannot_be_removed() {
    let server = Server::start();
    let (ada, bob, stranger) = (server.guest(), server.guest(), server.guest());
    let played = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    remove(&ada, &played).refused(403, "forbidden", "not_imported");
    remove(&stranger, &played).problem(404, "not_found");
    played.ask(&ada, "resign").ok();
    remove(&bob, &played).refused(403, "forbidden", "not_imported");
    remove(&stranger, &played).problem(403, "forbidden");
    played.read(&ada).ok();
}

#[test]
fn a_player_keeps_imports_of_twenty_thousand_moves_and_they_go_with_the_account() {
    let server = Server::with(&[LIMITS]);
    let (ada, bob) = (server.guest(), server.guest());
    let import_long = || ada.post(IMPORTS, two_thousand_moves());
    let kept = [(); 9].map(|()| TestMatch::of(&import_long().expect(201)));
    assert_eq!(
        tally(&at_once(2, |_| import_long()), "rate_limited"),
        (1, 1)
    );
    let refusal = ada.post(IMPORTS, one_move());
    assert_eq!(refusal.json["maximum"], 20_000);
    refusal.refused(429, "rate_limited", "too_many_imported_moves");
    bob.post(IMPORTS, one_move()).expect(201);
    remove(&ada, &kept[0]).expect(204);
    ada.post(IMPORTS, one_move()).expect(201);

    let played = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    played.cross(&ada, 11).ok();
    ada.delete("/v1/me").expect(204);
    assert_eq!(count_rows(&server), "2|2");
}

#[test]
fn a_player_keeps_five_hundred_imports() {
    let server = Server::with(&[LIMITS]);
    let ada = server.guest();
    let first = TestMatch::of(&ada.post(IMPORTS, one_move()).expect(201));
    server.sql(
        "CREATE TEMP TABLE copies AS SELECT matches.* FROM matches, generate_series(2, 498);
         UPDATE copies SET id = gen_random_uuid();
         ALTER TABLE copies DROP is_public, DROP stage, DROP contest, DROP duration_class;
         SELECT format('INSERT INTO matches (%s) TABLE copies', string_agg(attname, ', ' ORDER BY attnum))
         FROM pg_attribute WHERE attrelid = 'copies'::regclass AND attnum > 0 AND NOT attisdropped \\gexec",
    );
    let import = |_| ada.post(IMPORTS, one_move());
    assert_eq!(tally(&at_once(5, import), "rate_limited"), (2, 3));
    let refusal = import(0);
    assert_eq!(refusal.json["maximum"], 500);
    refusal.refused(429, "rate_limited", "too_many_imports");
    remove(&ada, &first).expect(204);
    import(0).expect(201);
    (ada.via(&server.twin()).post(IMPORTS, one_move())).expect(201);
}
