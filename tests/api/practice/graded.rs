use std::collections::HashSet;

use serde_json::json;

use super::{list, minimax, try_next_puzzle};
use crate::harness::{PUZZLE, Server, TestMatch, at_once};
use crate::history::columns;

#[test]
fn a_level_rises_with_each_three_solved_and_falls_with_a_failure_which_is_refuted() {
    let server = Server::start();
    let player = server.guest();
    let level = || player.get("/v1/me/puzzles").ok()["level"].clone();
    let served: Vec<_> = (0..7).map(|_| try_next_puzzle(&player, true).0).collect();
    assert_eq!(
        columns(&json!(served), "level"),
        json!([[1], [1], [1], [2], [2], [2], [3]])
    );
    assert_eq!(level(), 3);

    let (puzzle, failed) = try_next_puzzle(&player, false);
    let line = [
        list(&puzzle["crossed"]),
        list(&failed["line"]),
        vec![failed["refutation"].as_u64().unwrap()],
    ]
    .concat();
    assert!(failed["reason"] == "loses" && !minimax(&list(&puzzle["numbers"]), &line).0);
    assert_eq!(level(), 2);
    let path = format!("/v1/puzzles/{}/attempts", puzzle["id"].as_str().unwrap());
    (0..3).for_each(|_| drop(player.post(&path, json!({"moves": failed["line"]})).ok()));
    assert_eq!(level(), 2);
}

#[test]
fn nobody_meets_a_puzzle_twice_and_a_class_shares_those_that_are_made() {
    let server = Server::start();
    let players: Vec<_> = (0..6).map(|_| server.guest()).collect();
    let met = at_once(6, |place| {
        let next = |_| players[place].get("/v1/puzzles/next?level=2").ok()["numbers"].to_string();
        (0..8).map(next).collect::<HashSet<_>>().len()
    });
    assert_eq!(met, [8; 6]);
    assert!(
        server
            .sql("SELECT count(*) FROM puzzles")
            .parse::<u32>()
            .unwrap()
            < 24
    );
    assert_eq!(
        server.anyone().get("/v1/puzzles/next?level=4").ok()["plies"],
        5
    );
    server
        .anyone()
        .get("/v1/puzzles/next?level=11")
        .invalid("level");
}

#[test]
fn one_player_has_only_so_many_made_in_a_day() {
    let server = Server::with(&[("CROSSNINE_RATE_LIMITS", "on")]);
    let player = server.guest();
    player.get("/v1/puzzles/next").ok();
    server.sql("UPDATE puzzle_places SET made_count = 300");
    player
        .get("/v1/puzzles/next")
        .refused(429, "rate_limited", "too_many_puzzles");
    server.sql("UPDATE puzzle_places SET made_on = made_on - 1");
    player.get("/v1/puzzles/next").ok();
}

#[test]
fn a_setter_or_the_operator_withdraws_a_puzzle_and_streaks_stay() {
    let server = Server::with(&[Server::OPERATOR]);
    let (setter, solver, trier) = (server.guest(), server.guest(), server.guest());
    for remover in [&setter, &server.operator()] {
        let path = format!("/v1/puzzles/{}", setter.publish_puzzle());
        solver
            .post(&format!("{path}/attempts"), json!({"moves": [33, 51]}))
            .ok();
        trier
            .post(&format!("{path}/attempts"), json!({"moves": [55]}))
            .ok();
        let own = || {
            columns(
                &json!(setter.all("/v1/me/published-puzzles?")),
                "tried solved",
            )
        };
        assert_eq!(own(), json!([[2, 1]]));
        solver.delete(&path).refused(403, "forbidden", "not_setter");
        remover.delete(&path).expect(204);
        assert_eq!(own(), json!([]));
        solver.get(&path).problem(404, "not_found");
        solver
            .post(&format!("{path}/attempts"), json!({"moves": [33]}))
            .problem(404, "not_found");
    }
    let mine = solver.get("/v1/me/puzzles");
    assert!(mine.json["streak"] == 2 && !mine.text.contains("After 11"));
}

#[test]
fn results_against_the_bots_are_told_apart_by_level() {
    let server = Server::start();
    let ada = server.player("ada");
    let won = TestMatch::create(
        &ada,
        PUZZLE,
        json!({"bot": "perfect", "crossed": [11], "private": true}),
    );
    won.cross(&ada, 33).ok();
    won.cross(&ada, 51).ok();
    TestMatch::create(&ada, PUZZLE, json!({"bot": "easy"}))
        .ask(&ada, "resign")
        .ok();
    let by_bot = |viewer: &crate::harness::Client| {
        columns(
            &viewer.get("/v1/players/ada/stats").ok()["games"][1]["by_bot"],
            "bot wins losses",
        )
    };
    assert_eq!(
        by_bot(&ada),
        json!([["easy", 0, 1], ["medium", 0, 0], ["perfect", 1, 0]])
    );
    assert_eq!(by_bot(&server.anyone())[2], json!(["perfect", 0, 0]));
    assert_eq!(
        crate::harness::ids(&ada.all("/v1/matches?bot=perfect")),
        [&won.id]
    );
}
