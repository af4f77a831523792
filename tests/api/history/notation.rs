//! Reviewing and importing games that were played elsewhere.

use serde_json::{Value, json};

use super::{await_analysis, columns, play_line, refused};
use crate::harness::{Server, TestMatch, ids};
use crate::triple_nine::play_reference_match;

const REVIEW: &str = "/v1/triple-nine/review";
const IMPORTS: &str = "/v1/triple-nine/imports";

fn reference_match() -> Value {
    let clue = |addend, nines, digit| json!({"addend": addend, "nines": nines, "digit": digit});
    json!({"games": [
        {"secret": 297, "moves": [
            clue(123, 0, 4), clue(555, 1, 5), {"addend": 44, "overflow": true}, clue(4, 2, 7),
            {"addend": 20, "nines": 3},
        ]},
        {"moves": [
            clue(123, 0, 1), clue(8, 0, 2), clue(70, 1, 3), clue(6, 1, 3), clue(600, 2, 6),
            {"addend": 3, "nines": 3},
        ]},
    ]})
}

fn changed(pointer: &str, value: Value) -> Value {
    let mut body = reference_match();
    *body.pointer_mut(pointer).unwrap() = value;
    body
}

#[test]
fn the_reference_match_is_reviewed_as_if_played_here_and_gives_its_second_secret() {
    let server = Server::start();
    let reviewed = server.anyone().post(REVIEW, reference_match()).ok();
    assert_eq!(
        columns(&reviewed["games"], "secret solved"),
        json!([[297, true], [189, true]])
    );
    assert_eq!(server.sql("SELECT count(*) FROM matches"), "0");

    let played = play_reference_match(&server.guest(), &server.guest());
    let review = server.anyone().get(&format!("{}/review", played.path)).ok();
    assert_eq!(reviewed, json!({"games": review["games"]}));
}

#[test]
fn an_import_is_private_marked_and_counted_nowhere() {
    let server = Server::start();
    let ada = server.player("ada");
    let mut body = reference_match();
    body["seat"] = json!(1);
    body["opponent_name"] = json!("=Grandma");
    body["played_at"] = json!("1978-06-01T20:00:00+02:00");
    let reply = ada.with_key("once").post(IMPORTS, body.clone());
    let location = reply.header("location").to_owned();
    let view = reply.expect(201);
    assert_eq!(ada.get(&location).ok(), view);
    assert_eq!(ada.with_key("once").post(IMPORTS, body).expect(201), view);
    assert_eq!(
        columns(
            &json!([view]),
            "imported status your_seat move_counts played_at"
        ),
        json!([[true, "finished", 1, [5, 6], "1978-06-01T18:00:00.000000Z"]])
    );
    assert_eq!(
        (&view["result"]["winner"], &view["games"][1]["secret"]),
        (&json!(1), &json!(189))
    );
    assert_eq!(
        view["players"][0],
        json!({"seat": 0, "hints_used": 0, "display_name": "=Grandma"})
    );
    assert_eq!(view["games"][0]["move_times"][4], view["played_at"]);

    let id = TestMatch::of(&view).id;
    assert_eq!(
        ids(&ada.all("/v1/matches?result=win&against=people")),
        [&id]
    );
    assert!(
        ada.get("/v1/matches/export?format=csv")
            .text
            .contains(",(imported),'=Grandma,ada,")
    );
    let other = server.guest();
    other.get(&location).problem(404, "not_found");
    assert_eq!(other.get("/v1/matches?player=ada").ok()["items"], json!([]));

    await_analysis(&server);
    assert_eq!(
        ada.get("/v1/players/me/stats").ok()["games"][0]["against_people"]["played"],
        0
    );
    assert_eq!(ada.get("/v1/triple-nine/explorer").ok()["games"], 0);
    assert_eq!(
        ada.get("/v1/players/me/progress?kind=triple_nine").ok()["items"],
        json!([])
    );
    server
        .anyone()
        .post(IMPORTS, reference_match())
        .problem(401, "unauthenticated");
}

#[test]
fn a_refusal_names_the_game_and_the_move() {
    let server = Server::start();
    let ada = server.guest();
    let refusal = |pointer: &str, value: Value, status, code| {
        let [reviewed, imported] = [REVIEW, IMPORTS].map(|path| {
            let reply = ada.post(path, changed(pointer, value.clone()));
            let field = reply.json["field"].as_str().unwrap();
            assert!(
                reply.json["detail"].as_str().unwrap().starts_with(field),
                "{}",
                reply.text
            );
            refused(reply, status, code)
        });
        assert_eq!(reviewed, imported);
        reviewed
    };
    for (pointer, value, expected) in [
        (
            "/games/0/moves/1/digit",
            json!(3),
            "games[0].moves[1].digit digit_not_in_total",
        ),
        (
            "/games/0/moves/1/nines",
            json!(0),
            "games[0].moves[1].nines clue_not_true",
        ),
        (
            "/games/0/moves/2/addend",
            json!(4),
            "games[0].moves[2].overflow clue_not_true",
        ),
        (
            "/games/0/moves/3/addend",
            json!(24),
            "games[0].moves[3].nines clue_not_true",
        ),
    ] {
        assert_eq!(refusal(pointer, value, 422, "false_clue"), expected);
    }
    assert_eq!(
        refusal(
            "/games/1/moves/4/digit",
            json!(1),
            422,
            "inconsistent_clues"
        ),
        "games[1].moves[4] impossible_clue"
    );
    let past_the_end = json!([{"addend": 702, "nines": 3}, {"addend": 1, "overflow": true}]);
    assert_eq!(
        refusal("/games/0/moves", past_the_end, 422, "illegal_move"),
        "games[0].moves[1] game_over"
    );
    for (pointer, value, expected) in [
        ("/games", json!([]), "games wrong_length"),
        ("/games/0/secret", json!(99), "games[0].secret out_of_range"),
        (
            "/games/1/moves/2/addend",
            json!(1000),
            "games[1].moves[2].addend out_of_range",
        ),
        (
            "/games/1/moves/5",
            json!({"addend": 3}),
            "games[1].secret missing",
        ),
    ] {
        assert_eq!(refusal(pointer, value, 400, "invalid_request"), expected);
    }
    for (field, value) in [
        ("played_at", json!("2999-01-01T00:00:00Z")),
        ("opponent_name", json!("a\nb")),
    ] {
        let mut body = reference_match();
        body[field] = value;
        ada.post(IMPORTS, body).invalid(field);
    }

    let paper = json!({"up_to": 40, "games": [{"crossed": [22, 1, 37]}, {"crossed": [22, 11, 7]}]});
    let reply = ada.post("/v1/cross-purposes/imports", paper);
    assert_eq!(
        refused(reply, 422, "illegal_move"),
        "games[1].crossed[2] not_linked"
    );
    assert_eq!(server.sql("SELECT count(*) FROM matches"), "0");
}

#[test]
fn an_unfinished_game_is_reviewed_and_not_imported() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let paper =
        json!({"preset": "juniper-green-40", "crossed": [2], "games": [{"crossed": [22, 11, 1]}]});
    let played = play_line([&ada, &bob], json!({"crossed": [2]}), &[22, 11, 1]);
    played.ask(&ada, "resign").ok();
    assert_eq!(
        server
            .anyone()
            .post("/v1/cross-purposes/review", paper.clone())
            .ok()["games"],
        ada.get(&format!("{}/review", played.path)).ok()["games"]
    );
    let calculator = json!({"games": [{"secret": 297, "moves": [{"addend": 123}]}]});
    let reviewed = server.anyone().post(REVIEW, calculator.clone()).ok();
    assert_eq!(reviewed["games"][0]["moves"][0]["total"], 420);

    for (path, body) in [("/v1/cross-purposes/imports", paper), (IMPORTS, calculator)] {
        assert_eq!(
            refused(ada.post(path, body), 400, "invalid_request"),
            "games[0] game_not_finished"
        );
    }
}

#[test]
fn a_date_or_a_leap_second_is_a_time_of_play() {
    let server = Server::start();
    let ada = server.guest();
    for (given, kept) in [
        ("1978-06-01", "1978-06-01T00:00:00.000000Z"),
        (
            "2016-12-31T23:59:60.500000001Z",
            "2017-01-01T00:00:00.500000Z",
        ),
    ] {
        let paper = json!({"up_to": 1, "games": [{"crossed": [1]}], "played_at": given});
        let view = ada.post("/v1/cross-purposes/imports", paper).expect(201);
        assert_eq!(view["played_at"], kept);
    }
}
