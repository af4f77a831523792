//! Matches that the first release stored.

use serde_json::{Value, json};

use super::{await_analysis, beat, columns, play_line};
use crate::harness::{Client, Server, eventually};

/// Leaves what the migrations make of the first release's rows.
const AS_THE_FIRST_RELEASE: &str = "
    UPDATE matches SET seat_ratings = NULL;
    TRUNCATE analysis_queue, explorer_games, explorer_positions, explorer_choices,
             progress_days, rating_history;
    UPDATE ratings SET established = false, check_at = now();
    DELETE FROM rating_bands;
    INSERT INTO rating_bands (kind, established, points, players)
        SELECT kind, false, points, count(*) FROM ratings GROUP BY kind, points;
    INSERT INTO analysis_queue SELECT id, 'count', 1000, ended_at FROM matches WHERE ended_at IS NOT NULL;
    INSERT INTO analysis_queue SELECT id, 'rate', 0, ended_at FROM matches WHERE rated";

fn answers(client: &Client) -> [Value; 5] {
    [
        "/v1/matches?rated=true&limit=200",
        "/v1/cross-purposes/explorer?preset=juniper-green-40",
        "/v1/cross-purposes/explorer?preset=juniper-green-40&line=22&player=bob",
        "/v1/players/ada/progress?kind=cross_purposes",
        "/v1/cross-purposes/leaderboard?established=true",
    ]
    .map(|path| client.get(path).ok())
}

#[test]
fn old_matches_are_filled_in_as_if_they_were_played_today() {
    let mut server = Server::start();
    let [ada, bob, cyd] = ["ada", "bob", "cyd"].map(|name| server.player(name));
    beat(&cyd, &ada);
    beat(&cyd, &bob);
    cyd.send("DELETE", "/v1/me", "").expect(204);
    for round in 0..24 {
        let test_match = play_line([&ada, &bob], json!({"rated": true}), &[22, 1, 37]);
        test_match.ask([&ada, &bob][round % 2], "resign").ok();
    }
    await_analysis(&server);
    let expected = answers(&ada);
    assert_eq!(columns(&expected[4]["items"], "rank"), json!([[1], [2]]));
    server.kill();

    server.sql(AS_THE_FIRST_RELEASE);
    let (server, _twin) = (server.twin(), server.twin());
    await_analysis(&server);
    assert_eq!(answers(&ada.via(&server)), expected);
    assert_eq!(
        server.sql("SELECT count(DISTINCT player_id) FROM rating_history"),
        "2"
    );
}

#[test]
fn a_match_that_cannot_be_replayed_holds_up_no_other() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let [unknown, broken, _] = [(); 3].map(|()| play_line([&ada, &bob], json!({}), &[22, 1, 37]));
    await_analysis(&server);
    server.sql(&format!(
        r#"BEGIN;
           UPDATE matches SET rules_version = 2 WHERE id = '{}';
           UPDATE moves SET move = '{{"number": 41}}' WHERE match_id = '{}';
           {AS_THE_FIRST_RELEASE};
           COMMIT"#,
        unknown.id, broken.id
    ));
    eventually("the sound match is counted", || {
        ada.get("/v1/cross-purposes/explorer?preset=juniper-green-40")
            .ok()["games"]
            == 1
    });
    let put_off = "SELECT count(*) FROM analysis_queue WHERE due_at > now() + interval '5 minutes'";
    assert_eq!(server.sql(put_off), "2");
    assert!(
        server
            .log()
            .contains(&format!("match {}: bad move", broken.id))
    );
}

#[test]
fn the_job_rates_no_match_that_its_commit_left_unrated() {
    let server = Server::start();
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let missed = play_line([&ada, &bob], json!({"rated": true}), &[]);
    server.sql("UPDATE matches SET deadline = now() - interval '1 hour', check_at = now()");
    eventually("the creator loses on time", || {
        missed.read(&ada).ok()["status"] == "finished"
    });
    await_analysis(&server);
    let players = &missed.read(&ada).ok()["players"];
    assert_eq!(
        columns(players, "rating rating_change"),
        json!([[1500, 0], [1500, 0]])
    );
    let periods = &ada.get("/v1/players/me/progress?kind=cross_purposes").ok()["items"];
    assert_eq!(columns(periods, "losses rating"), json!([[1, null]]));
}
