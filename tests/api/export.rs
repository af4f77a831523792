use std::collections::{HashMap, HashSet};
use std::io::Read;

use serde_json::{Value, json};

use crate::harness::{Client, PUZZLE, Server, TestMatch, eventually};
use crate::triple_nine::play_reference_match;

/// Gives the player this many copies of a large unfinished match.
fn fill(server: &Server, player: &Client, copies: u32) {
    let numbers: Vec<u32> = (999_999_001..=1_000_000_000).collect();
    TestMatch::create(
        player,
        ("cross-purposes", "{}"),
        json!({"numbers": numbers, "bot": "easy"}),
    );
    let columns = "kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed, private, rated,
                   creator, player0, bot, created_at, status, version, turn, move_counts, audience";
    server.sql(&format!(
        "INSERT INTO matches (id, {columns})
         SELECT gen_random_uuid(), {columns} FROM matches, generate_series(2, {copies})"
    ));
}

#[test]
fn ndjson_has_a_whole_view_on_each_line() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let test_matches = [
        play_reference_match(&ada, &bob),
        TestMatch::create(&ada, PUZZLE, json!({})),
    ];
    let export = ada.get("/v1/matches/export?player=me");
    assert_eq!(export.header("content-type"), "application/x-ndjson");
    let lines: Vec<Value> = export
        .text
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(
        lines,
        [
            test_matches[1].read(&ada).ok(),
            test_matches[0].read(&ada).ok()
        ]
    );
    assert_eq!(ada.get("/v1/matches/export?status=active").text, "");
}

#[test]
fn csv_has_a_move_on_each_row_and_no_formulas() {
    let server = Server::start();
    let (ada, bob) = (server.player("-A1"), server.player("bob"));
    bob.send(
        "PATCH",
        "/v1/me",
        json!({"display_name": " =SUM(1,\"é\");@x"}).to_string(),
    )
    .ok();
    play_reference_match(&ada, &bob);

    let text = server.anyone().get("/v1/matches/export?format=csv").text;
    assert!(text.starts_with("\u{FEFF}match_id,") && text.ends_with("\r\n"));
    let rows: Vec<HashMap<String, String>> = csv::Reader::from_reader(text.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect();
    let cells = |row: usize, columns: &str| {
        columns
            .split(' ')
            .map(|column| &*rows[row][column])
            .collect::<Vec<_>>()
    };
    assert_eq!(rows.len(), 11);
    assert_eq!(
        cells(0, "game move seat number nines digit overflow secret"),
        ["1", "1", "1", "123", "0", "4", "", "297"]
    );
    assert_eq!(cells(2, "number nines overflow"), ["44", "", "true"]);
    assert_eq!(
        cells(10, "game move player outcome winner"),
        ["2", "6", "'-A1", "won", "1"]
    );
    assert_eq!(
        cells(0, "display_name opponent"),
        ["' =SUM(1,\"é\");'@x", "'-A1"]
    );
}

#[test]
fn a_stalled_download_holds_no_connection_and_a_failed_one_is_aborted() {
    let server = Server::with(&[("CROSSNINE_POOL_SIZE", "1"), ("CROSSNINE_WORKERS", "1")]);
    let guest = server.guest();
    fill(&server, &guest, 2_000);
    let open = || guest.open("GET", "/v1/matches/export", Vec::new()).unwrap();
    let (mut completed, mut broken) = (open(), open());
    guest.get("/v1/me").ok();

    let mut text = String::new();
    completed.read_to_string(&mut text).unwrap();
    let distinct: HashSet<&str> = text.lines().map(|line| &line[..44]).collect();
    assert_eq!((text.lines().count(), distinct.len()), (2_000, 2_000));

    server.sql("ALTER TABLE moves RENAME TO lost");
    assert!(broken.read_to_string(&mut String::new()).is_err());
    let detail = guest.get("/v1/matches/export").problem(500, "internal");
    assert!(!detail.contains("moves"));
}

#[test]
fn one_address_cannot_hold_every_export() {
    let server = Server::with(&[("CROSSNINE_TRUSTED_PROXIES", "127.0.0.1")]);
    let guest = server.guest();
    fill(&server, &guest, 2_000);
    let open = |_| guest.open("GET", "/v1/matches/export", Vec::new()).unwrap();
    let unread: Vec<_> = (0..32).map(open).collect();
    assert!(unread.iter().all(|download| download.status() == 200));

    let small = "/v1/matches/export?status=cancelled";
    guest.get(small).problem(503, "unavailable");
    server.client_at("203.0.113.1").get(small).expect(200);
    drop(unread);
    eventually("there is room again", || guest.get(small).status == 200);
}

#[test]
fn long_matches_are_read_a_few_at_a_time() {
    let server = Server::with(&[Server::LOG_STATEMENTS]);
    let guest = server.guest();
    fill(&server, &guest, 12);
    let statements = || {
        let before = server.statement_count();
        assert_eq!(guest.get("/v1/matches/export").text.lines().count(), 12);
        server.statement_count() - before
    };
    let while_short = statements();
    server.sql("UPDATE matches SET version = 2000");
    assert_eq!(statements(), while_short + 11);
}
