//! Worked cases of the explorers and of progress. `recount` checks them on random play.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::{await_analysis, beat, columns, play_line, refused};
use crate::harness::{Client, Server, TRIPLE_NINE, TestMatch};
use crate::triple_nine::play_reference_match;

const EXPLORER: &str = "/v1/cross-purposes/explorer";

fn moves(viewer: &Client, query: &str) -> Value {
    let answer = viewer.get(&format!("{EXPLORER}?{query}")).ok();
    columns(&answer["moves"], "number games wins losses outcome")
}

/// Ada wins after 22 and loses after 2, and then each wins a game of one match after 22.
fn play_openings(ada: &Client, bob: &Client) {
    play_line([ada, bob], json!({}), &[22, 1, 37]);
    let written_out = json!({"up_to": 40, "opening": "even"});
    play_line([ada, bob], written_out, &[2, 22])
        .ask(ada, "resign")
        .ok();
    let two_games = play_line([ada, bob], json!({"game_count": 2}), &[22, 1, 31]);
    two_games.cross(bob, 22).ok();
    two_games.ask(ada, "resign").ok();
}

#[test]
fn the_moves_of_people_stand_beside_the_solvers_verdicts() {
    let server = Server::start();
    let (ada, bob, anyone) = (server.player("ada"), server.player("bob"), server.anyone());
    play_openings(&ada, &bob);
    play_line([&ada, &bob], json!({}), &[4]);
    play_line([&ada, &bob], json!({"private": true}), &[26])
        .ask(&bob, "resign")
        .ok();
    await_analysis(&server);

    let public = json!([[22, 3, 3, 0, "win"], [2, 1, 0, 1, "loss"]]);
    assert_eq!(moves(&anyone, "preset=juniper-green-40"), public);
    assert_eq!(moves(&anyone, "up_to=40&opening=even&line="), public);
    assert_eq!(moves(&anyone, "up_to=40"), json!([]));
    assert_eq!(
        moves(&bob, "preset=juniper-green-40")[2],
        json!([26, 1, 1, 0, "win"])
    );
    assert_eq!(
        moves(&bob, "preset=juniper-green-40&player=me"),
        json!([[22, 1, 1, 0, "win"]])
    );
    assert_eq!(
        moves(&anyone, "preset=juniper-green-40&line=22"),
        json!([[1, 2, 0, 2, "loss"]])
    );

    let start = anyone
        .get(&format!("{EXPLORER}?preset=juniper-green-40"))
        .ok();
    assert_eq!(
        columns(&json!([start]), "games outcome winning_moves"),
        json!([[4, "win", [22, 26]]])
    );
    assert_eq!(start["recent"], anyone.get("/v1/matches").ok()["items"]);

    let progress = anyone
        .get("/v1/players/bob/progress?kind=cross_purposes")
        .ok();
    let today = progress["items"].as_array().unwrap().last().unwrap()["date"]
        .as_str()
        .unwrap();
    let periods = |query: &str| {
        let path = format!("/v1/players/bob/progress?kind=cross_purposes&{query}");
        anyone.get(&path).ok()["items"].take()
    };
    assert_eq!(periods(&format!("until={today}")), progress["items"]);
    assert_eq!(periods("until=2001-01-01"), json!([]));
    assert_eq!(periods("since=2999-01-01"), json!([]));
}

#[test]
fn the_csv_alone_gives_the_first_moves() {
    let server = Server::start();
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    play_openings(&ada, &bob);
    play_line([&ada, &bob], json!({"crossed": [2, 22]}), &[1, 37]);
    let written = json!({"preset": "juniper-green-40", "games": [{"crossed": [4, 1, 37]}]});
    ada.post("/v1/cross-purposes/imports", written).expect(201);
    await_analysis(&server);

    let text = ada.get("/v1/matches/export?format=csv").text;
    let mut boards: BTreeMap<(String, String), BTreeMap<u64, [u64; 2]>> = BTreeMap::new();
    for row in csv::Reader::from_reader(text.as_bytes()).deserialize() {
        let row: HashMap<String, String> = row.unwrap();
        assert!(row["rated"] == "false" && row["played_at"] >= row["created_at"]);
        if row["move"] == "1" && row["opponent"] != "(imported)" {
            let board = boards.entry((row["board_id"].clone(), row["setup_crossed"].clone()));
            let totals = board
                .or_default()
                .entry(row["number"].parse().unwrap())
                .or_default();
            *totals = [
                totals[0] + 1,
                totals[1] + u64::from(row["game_winner"] == row["seat"]),
            ];
        }
    }
    let mut setups: Vec<&str> = boards.keys().map(|(_, crossed)| &**crossed).collect();
    setups.sort_unstable();
    assert_eq!(setups, ["", "2 22"]);
    for ((board_id, _), first_moves) in &boards {
        let explored = moves(&ada, &format!("board_id={board_id}"));
        let totals = |row: &Value| [0, 1, 2].map(|cell| row[cell].as_u64().unwrap());
        let explored = explored.as_array().unwrap().iter().map(totals);
        let explored: BTreeMap<_, _> = explored
            .map(|[number, games, wins]| (number, [games, wins]))
            .collect();
        assert_eq!(&explored, first_moves);
    }
}

#[test]
fn a_line_is_followed_to_its_end_however_many_played_it() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let line = [22, 11, 33, 3, 27, 9, 18, 36, 12, 24, 8, 16, 32, 1, 37];
    for games in 1..=18 {
        play_line([&ada, &bob], json!({}), &line);
        if games >= 16 {
            await_analysis(&server);
            let query = "preset=juniper-green-40&line=22,11,33,3,27,9,18,36,12,24,8,16,32,1";
            assert_eq!(moves(&ada, query), json!([[37, games, games, 0, "win"]]));
        }
    }
}

#[test]
fn triple_nine_shows_first_addends_against_their_worth() {
    let server = Server::start();
    let (ada, bob, anyone) = (server.player("ada"), server.player("bob"), server.anyone());
    let reference = play_reference_match(&ada, &bob);
    let best = anyone.act("/v1/triple-nine/solve").ok();
    let given_up = TestMatch::guessing(&ada, &bob, 297);
    given_up
        .add(&bob, best["best_addend"].as_u64().unwrap() as u32)
        .ok();
    given_up.ask(&bob, "resign").ok();
    await_analysis(&server);

    let review = anyone.get(&format!("{}/review", reference.path)).ok();
    let worth = &review["games"][0]["moves"][0]["expected_moves"];
    assert_eq!(
        anyone.get("/v1/triple-nine/explorer").ok(),
        json!({
            "games": 3,
            "openings": [
                {"addend": 123, "games": 2, "solved": 2, "mean_moves": 5.5, "expected_moves": worth},
                {"addend": best["best_addend"], "games": 1, "solved": 0, "expected_moves": 3.9337},
            ],
            "secrets": [
                {"secret": 297, "games": 2, "solved": 1, "mean_moves": 5.0},
                {"secret": 189, "games": 1, "solved": 1, "mean_moves": 6.0},
            ],
        })
    );
}

#[test]
fn a_deleted_players_moves_stay_and_their_own_rows_go() {
    let server = Server::start();
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    for _ in 0..17 {
        play_line([&ada, &bob], json!({"private": true}), &[22, 1, 37]);
    }
    beat(&ada, &bob);
    let hidden = TestMatch::between(&ada, &bob, TRIPLE_NINE, json!({"private": true}));
    hidden.keep(&ada, 990).ok();
    hidden.add(&bob, 9).ok();
    hidden.ask(&ada, "resign").ok();
    let written = json!({"up_to": 1, "games": [{"crossed": [1]}], "opponent_name": "Grandma"});
    ada.post("/v1/cross-purposes/imports", written).expect(201);
    await_analysis(&server);
    let id = ada.get("/v1/me").ok()["id"]
        .take()
        .to_string()
        .replace('"', "'");
    let traces = || {
        let with_viewer =
            ["explorer_games", "explorer_positions", "explorer_choices"].map(|table| {
                format!("EXISTS (SELECT FROM {table} WHERE {id} IN (player_id, viewer_id))")
            });
        let others = ["progress_days", "rating_history"]
            .map(|table| format!("EXISTS (SELECT FROM {table} WHERE player_id = {id})"));
        server.sql(&format!(
            "SELECT {}, {}, EXISTS (SELECT FROM matches WHERE imported ? 'opponent_name')",
            with_viewer.join(", "),
            others.join(", ")
        ))
    };
    assert_eq!(traces(), "t|t|t|t|t|t");

    // Deleting the account ends this one, so it is counted only afterwards.
    play_line([&ada, &bob], json!({}), &[22]);
    ada.send("DELETE", "/v1/me", "").expect(204);
    await_analysis(&server);
    assert_eq!(traces(), "f|f|f|f|f|f");
    assert_eq!(
        moves(&bob, "preset=juniper-green-40"),
        json!([[22, 19, 18, 1, "win"]])
    );
    bob.get(&format!("{EXPLORER}?up_to=40&player=ada"))
        .problem(404, "not_found");
}

#[test]
fn a_private_board_looks_like_an_unknown_one_and_bad_questions_are_refused() {
    let server = Server::start();
    let (ada, bob, anyone) = (server.guest(), server.guest(), server.anyone());
    let hidden = play_line([&ada, &bob], json!({"up_to": 3, "private": true}), &[1, 2]);
    await_analysis(&server);
    let id = hidden.read(&ada).ok()["board_id"].take();
    let by_id = format!("{EXPLORER}?board_id={}", id.as_str().unwrap());
    assert_eq!(ada.get(&by_id).ok()["games"], 1);
    assert_eq!(
        anyone.get(&by_id).ok(),
        json!({"board_id": id, "games": 0, "moves": [], "recent": []})
    );

    let too_long = format!("up_to=1000&line={}", ["1"; 100].join(","));
    for (query, expected) in [
        ("", "null no_board"),
        ("board_id=forty", "board_id wrong_format"),
        ("up_to=1001", "up_to out_of_range"),
        ("up_to=40&preset=juniper-green-40", "preset conflicts_with"),
        ("up_to=40&line=22-11", "line[0] wrong_format"),
        ("up_to=40&line=22,,11", "line[1] wrong_format"),
        (&too_long, "line wrong_length"),
    ] {
        let reply = anyone.get(&format!("{EXPLORER}?{query}"));
        assert_eq!(refused(reply, 400, "invalid_request"), expected);
    }
    let both = anyone.get(&format!("{by_id}&opening=even"));
    assert_eq!(
        refused(both, 400, "invalid_request"),
        "board_id conflicts_with"
    );
    let unlinked = anyone.get(&format!("{EXPLORER}?up_to=40&line=22, 7"));
    assert_eq!(refused(unlinked, 422, "illegal_move"), "line[1] not_linked");
    for query in [
        "",
        "kind=triple_nine&interval=year",
        "kind=triple_nine&since=1/2/2027",
    ] {
        ada.get(&format!("/v1/players/me/progress?{query}"))
            .problem(400, "invalid_request");
    }
}

#[test]
fn a_banned_players_breakdown_is_hidden_and_comes_back_whole() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let set_banned = |banned: bool| {
        let body = json!({"banned": banned}).to_string();
        server
            .operator()
            .send("PATCH", "/v1/admin/players/ada", body)
            .ok();
    };
    // The ban ends this match, so it is counted while she is banned.
    play_line([&ada, &bob], json!({}), &[22]);
    set_banned(true);
    await_analysis(&server);
    let own = "preset=juniper-green-40&player=ada";
    let progress = "/v1/players/ada/progress?kind=cross_purposes";
    for path in [&format!("{EXPLORER}?{own}"), progress] {
        bob.get(path).problem(404, "not_found");
    }
    set_banned(false);
    assert_eq!(moves(&bob, own), json!([[22, 1, 0, 1, "win"]]));
    assert_eq!(
        columns(&bob.get(progress).ok()["items"], "losses accuracy"),
        json!([[1, 1.0]])
    );
}
