use chrono::{Days, TimeDelta, Utc};
use serde_json::{Value, json};

use super::{attempt, path_of};
use crate::harness::{Client, Server, at_once};

#[test]
fn instances_that_make_a_daily_puzzle_at_once_agree_on_it() {
    let server = Server::start();
    let twin = server.twin();
    for day in 1..=7 {
        let path = format!("/v1/puzzles/daily?date=2026-03-0{day}");
        let answers = at_once(6, |index| {
            [&server, &twin][index % 2].anyone().get(&path).ok()
        });
        assert!(answers.iter().all(|answer| *answer == answers[0]));
        assert_eq!(answers[0]["date"], format!("2026-03-0{day}"));
        assert_eq!(server.twin().anyone().get(&path).ok(), answers[0]);
        assert_eq!(server.anyone().get(&path_of(&answers[0])).ok(), answers[0]);
    }
    let stored = "SELECT count(*), count(DISTINCT setup) FROM puzzles";
    assert_eq!(server.sql(stored), "7|7");
}

fn play_solvers_moves(player: &Client, puzzle: &Value) -> Value {
    let (mut moves, mut answer) = (Vec::new(), json!({"status": "continue", "line": []}));
    while answer["status"] == "continue" {
        let crossed = [&puzzle["crossed"], &answer["line"]].map(|list| list.as_array().unwrap());
        let crossed: Vec<_> = crossed.into_iter().flatten().collect();
        let position = json!({"numbers": puzzle["numbers"], "crossed": crossed, "budget_ms": 5000});
        let solution = player.post("/v1/cross-purposes/solve", position).ok();
        moves.push(solution["best_move"].as_u64().unwrap());
        answer = attempt(player, &path_of(puzzle), &moves).ok();
    }
    answer
}

#[test]
fn a_daily_puzzle_that_is_begun_in_time_and_solved_too_late_mends_no_streak() {
    let server = Server::start();
    let player = server.guest();
    let just_over = (Utc::now() - TimeDelta::hours(36)).date_naive();
    let puzzle = player
        .get(&format!("/v1/puzzles/daily?date={just_over}"))
        .ok();
    play_solvers_moves(&player, &puzzle);
    for (column, days) in [("first_ended_at", 0), ("solved_at", 1)] {
        server.sql(&format!(
            "UPDATE puzzle_attempts SET {column} = '{just_over}'"
        ));
        assert_eq!(player.get("/v1/me/puzzles").ok()["day_streak"], days);
    }
}

#[test]
fn the_solvers_moves_solve_a_daily_puzzle() {
    let server = Server::start();
    let player = server.guest();
    let puzzle = player.get("/v1/puzzles/daily?date=2026-01-31").ok();
    let fields: Vec<_> = puzzle.as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        ["crossed", "date", "id", "numbers", "opening", "plies"]
    );

    let answer = play_solvers_moves(&player, &puzzle);
    assert_eq!(answer["status"], "solved");
    assert_eq!(puzzle["plies"], answer["line"].as_array().unwrap().len());
    assert_eq!(
        player.get("/v1/me/puzzles").ok()["items"][0]["date"],
        "2026-01-31"
    );
}

#[test]
fn only_dates_that_have_begun_have_a_puzzle() {
    let server = Server::start();
    let on = |date: &str| {
        server
            .anyone()
            .get(&format!("/v1/puzzles/daily?date={date}"))
    };
    let before = Utc::now();
    let latest = (before + TimeDelta::hours(14)).date_naive();
    on(&(latest + Days::new(2)).to_string()).problem(404, "not_found");
    on("9999-12-31").problem(404, "not_found");
    on("1999-12-31").problem(404, "not_found");
    for malformed in [
        "",
        "today",
        "2026-02-30",
        "2026-1-5",
        "20260131",
        "2026-01-31T00:00:00Z",
    ] {
        on(malformed).invalid("date");
    }
    assert_eq!(server.sql("SELECT count(*) FROM puzzles"), "0");

    on(&latest.to_string()).ok();
    on("2000-01-01").ok();
    let today = server.anyone().get("/v1/puzzles/daily").ok();
    let dates = [before, Utc::now()].map(|time| json!(time.date_naive()));
    assert!(dates.contains(&today["date"]), "{today}");
}
