//! Data that a release stored must open, whole, in every later one.
//!
//! Each dump has matches in every state. Beside it are the answers that its release gave to ada.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::harness::{Client, Database, Server, TestMatch, ids};
use crate::history::{await_analysis, columns};

struct Release {
    dump: &'static str,
    answers: &'static str,
    /// How many matches ada finds waiting, cancelled, active and finished.
    match_counts: [usize; 4],
}

const SCHEMA_1: Release = Release {
    dump: include_str!("0001.sql"),
    answers: include_str!("0001.json"),
    match_counts: [4, 2, 5, 7],
};

const SCHEMA_6: Release = Release {
    dump: include_str!("0006.sql"),
    answers: include_str!("0006.json"),
    match_counts: [4, 3, 6, 11],
};

const SCHEMA_13: Release = Release {
    dump: include_str!("0013.sql"),
    answers: include_str!("0013.json"),
    match_counts: [4, 3, 6, 12],
};

impl Release {
    fn restore(&self) -> Arc<Database> {
        let database = Database::create();
        database.sql(self.dump);
        database
    }
}

/// Later releases may add fields, and nothing else.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(name, then)| keeps(&now[name], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

/// Otherwise each deviation would grow with the weeks since the dump was made.
fn forget_time_away(server: &Server) {
    await_analysis(server);
    server.sql(
        "INSERT INTO rating_history
         SELECT player_id, kind, now(), rating, deviation, volatility FROM ratings",
    );
}

#[test]
fn every_released_schema_migrates_replays_and_plays_on() {
    for release in [SCHEMA_1, SCHEMA_6, SCHEMA_13] {
        let database = release.restore();
        let server = Server::on(&database, &[]);
        let player = |username: &str| {
            let mut client = server.anyone();
            client.token = Some(format!(
                "token of {}",
                username.chars().take(5).collect::<String>()
            ));
            client
        };
        let ada = player("ada");
        server.anyone().sign_in("ada", Client::PASSWORD).expect(201);

        forget_time_away(&server);
        let answers: Value = release.answers.parse().unwrap();
        for (path, then) in answers.as_object().unwrap() {
            let now = ada.get(path).ok();
            assert!(keeps(&now, then), "{path}\nwas {then}\n is {now}");
        }
        let statuses = ["waiting", "cancelled", "active", "finished"];
        let counts = statuses.map(|status| ada.all(&format!("/v1/matches?status={status}")).len());
        assert_eq!(counts, release.match_counts);

        for summary in ada.all("/v1/matches?status=active") {
            let test_match = TestMatch::of(&summary);
            if summary["players"][1]["hints_used"] == 1 {
                let repeat = test_match
                    .add(&player("bob").with_key("stored key"), 123)
                    .ok();
                assert_eq!(repeat["move_counts"], json!([1]));
            }
            let mut view = summary;
            while let Some(turn) = view["turn"].as_u64() {
                view = test_match.follow_hint(&player(
                    view["players"][turn as usize]["username"].as_str().unwrap(),
                ));
            }
            assert_eq!(view["result"]["reason"], "played_out");
        }
    }
}

#[test]
fn a_stored_class_goes_on_with_its_codes_and_its_tournament() {
    const CUP: &str = "/v1/tournaments/01a2c5c5-42fc-7378-b07e-3afabfa1c3bf";
    const MATCH: &str = "/v1/cross-purposes/matches/01a2c5c5-431e-722b-97f5-d3176100a549";
    let server = Server::on(&SCHEMA_13.restore(), &[]);
    let anyone = server.anyone();
    let card = json!({"sign_in_code": "ZM19-V45E-VWWR"});
    let lea = anyone.enter(anyone.post("/v1/tokens/pupil", card));
    let [mut ada, mut noe] = [server.anyone(), server.anyone()];
    ada.token = Some("token of ada".to_owned());
    noe.token = Some("token of noe".to_owned());

    for (pupil, number) in [(&noe, 33), (&lea, 3), (&noe, 51)] {
        (pupil.post(&format!("{MATCH}/moves"), json!({"number": number}))).ok();
    }
    let standings = ada.get(&format!("{CUP}/standings")).ok();
    assert_eq!(
        columns(&standings["items"], "display_name wins"),
        json!([["Inès", 1], ["Noé", 1], ["Léa", 0]])
    );
    let newcomer = json!({"join_code": "YDGWNY", "name": "Zoé"});
    anyone.post("/v1/classes/join", newcomer).expect(201);
}

#[test]
fn the_history_of_the_first_release_is_filled_in() {
    let database = SCHEMA_1.restore();
    let server = Server::on(&database, &[]);
    await_analysis(&server);
    let (anyone, mut ada) = (server.anyone(), server.anyone());
    ada.token = Some("token of ada".to_owned());

    let first_moves = |viewer: &Client, board: &str| {
        let explored = viewer
            .get(&format!("/v1/cross-purposes/explorer?{board}"))
            .ok();
        columns(&explored["moves"], "number games wins outcome")
    };
    assert_eq!(
        first_moves(&anyone, "numbers=2,7"),
        json!([[2, 1, 1, "win"], [7, 1, 1, "win"]])
    );
    let puzzle = "preset=new-scientist-211&crossed=11";
    assert_eq!(first_moves(&ada, puzzle), json!([[33, 1, 1, "win"]]));
    assert_eq!(first_moves(&anyone, puzzle), json!([]));

    let choices = anyone.get("/v1/triple-nine/explorer").ok();
    assert_eq!(
        columns(&choices["secrets"], "secret games mean_moves"),
        json!([[189, 1, 5.0], [900, 1, 1.0], [990, 1, 2.0]])
    );
    assert_eq!(
        columns(&choices["openings"], "addend games mean_moves"),
        json!([[1, 1, 2.0], [99, 1, 1.0]])
    );

    let rated = &anyone.get("/v1/matches?rated=true").ok()["items"];
    assert_eq!(
        columns(&rated[0]["players"], "username rating rating_change"),
        json!([["ada", 1500, -162], ["bob", 1500, 162]])
    );
    assert_eq!(ada.all("/v1/matches?finished_since=2026-12-25").len(), 7);
    let progress = |kind: &str| {
        let periods = ada
            .get(&format!("/v1/players/me/progress?kind={kind}"))
            .ok();
        columns(
            &periods["items"],
            "date matches wins losses draws rating accuracy",
        )
    };
    assert_eq!(
        progress("triple_nine"),
        json!([["2026-12-25", 3, 1, 1, 0, 1338, 1.0]])
    );
    assert_eq!(
        progress("cross_purposes"),
        json!([["2026-12-25", 4, 1, 2, 1, null, 1.0]])
    );
}

#[test]
fn a_match_of_the_first_release_is_found_by_the_id_that_its_board_has_today() {
    let database = SCHEMA_1.restore();
    database.sql(
        r#"UPDATE matches SET setup = '{"numbers": [12, 3, 1000000000, 6], "opening": "even", "crossed": [12, 3]}'
           WHERE id = (SELECT id FROM matches WHERE kind = 'cross_purposes' AND status = 'waiting' LIMIT 1)"#,
    );
    let server = Server::on(&database, &[]);
    let (guest, mut ada) = (server.guest(), server.anyone());
    ada.token = Some("token of ada".to_owned());
    let stored = server.sql("SELECT setup, id FROM matches WHERE kind = 'cross_purposes'");
    assert!(stored.lines().count() > 8);
    let mine = ada.all("/v1/matches?");
    for (setup, id) in stored.lines().filter_map(|row| row.split_once('|')) {
        let today = guest.post("/v1/cross-purposes/matches", setup.parse().unwrap());
        let board_id = today.expect(201)["board_id"].as_str().unwrap().to_owned();
        let migrated = server.sql(&format!("SELECT board_id FROM matches WHERE id = '{id}'"));
        assert_eq!(migrated.replace('-', ""), board_id, "{setup}");
        let on_board = ada.all(&format!("/v1/matches?board_id={board_id}"));
        assert_eq!(ids(&on_board).contains(&id), ids(&mine).contains(&id));
    }
}

#[test]
fn stored_matches_against_bots_are_counted_by_level() {
    for release in [SCHEMA_1, SCHEMA_6] {
        let server = Server::on(&release.restore(), &[]);
        let mut ada = server.anyone();
        ada.token = Some("token of ada".to_owned());
        let mut counted = 0;
        for viewer in [ada, server.anyone()] {
            for game in viewer.get("/v1/players/ada/stats").ok()["games"]
                .as_array()
                .unwrap()
            {
                for result in ["wins", "draws", "losses", "practice"] {
                    let by_level = game["by_bot"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .map(|it| it[result].as_u64().unwrap());
                    let sum: u64 = by_level.sum();
                    assert_eq!(game["against_bots"][result], sum);
                    counted += sum;
                }
            }
        }
        assert!(counted > 0);
    }
}

#[test]
fn a_stored_recovery_code_ban_and_report_still_hold() {
    let database = SCHEMA_6.restore();
    // Its evidence would go once the dump is 90 days old.
    database.sql("UPDATE reports SET created_at = now()");
    let server = Server::on(&database, &[Server::OPERATOR]);
    let (anyone, operator) = (server.anyone(), server.operator());

    let recovery = json!({
        "username": "cleo",
        "recovery_code": "Q86C-HFGK-R0H1-Y5WC-WGEN",
        "password": Client::NEW_PASSWORD,
    });
    anyone.post("/v1/recoveries", recovery).expect(201);

    let reports = operator.get("/v1/admin/reports").ok();
    assert_eq!(
        columns(&reports["items"], "reason note reported_username"),
        json!([["name", "Rude.", "dave"]])
    );

    let ratings = || {
        let board = anyone.get("/v1/cross-purposes/leaderboard").ok();
        columns(&board["items"], "rank username rating")
    };
    assert_eq!(ratings(), json!([[1, "ada", 1751], [2, "cleo", 1338]]));
    operator
        .patch("/v1/admin/players/dave", json!({"banned": false}))
        .ok();
    assert_eq!(
        ratings(),
        json!([[1, "ada", 1751], [2, "dave", 1383], [3, "cleo", 1338]])
    );
}

#[test]
fn stored_tokens_are_stale_and_stored_ratings_stay_as_they_are() {
    const COLUMNS: &str = "player_id, kind, rating, deviation, volatility, matches";
    for (release, banned_too) in [
        (SCHEMA_1, String::new()),
        (
            SCHEMA_6,
            format!("UNION ALL SELECT {COLUMNS} FROM banned_ratings"),
        ),
    ] {
        let database = release.restore();
        let ratings = |more: &str| {
            database.sql(&format!(
                "SELECT {COLUMNS} FROM ratings {more} ORDER BY 1, 2"
            ))
        };
        let stored = ratings(&banned_too);
        let server = Server::on(&database, &[]);
        await_analysis(&server);
        assert_eq!(ratings(""), stored);

        let [mut ada, mut guest] = [server.anyone(), server.anyone()];
        ada.token = Some("token of ada".to_owned());
        guest.token = Some("token of guest".to_owned());
        guest.delete("/v1/me").expect(204);
        ada.delete("/v1/me").problem(403, "proof_needed");
        ada.prove(json!({"password": Client::PASSWORD})).expect(204);
        ada.delete("/v1/me").expect(204);
    }
}

#[test]
fn a_stored_identity_is_confirmed_and_unlinking_it_ends_the_stored_tokens() {
    let server = Server::on(&SCHEMA_6.restore(), &[]);
    let mut stored = server.anyone();
    stored.token = Some("token of ada".to_owned());
    let identities = stored.identities();
    assert_eq!(
        columns(&json!(identities), "subject confirmed"),
        json!([["ada-at-provider", true]])
    );
    // Proof by the password does not say which way in opened it.
    (stored.prove(json!({"password": Client::PASSWORD}))).expect(204);
    let ada = stored.enter(stored.sign_in("ada", Client::PASSWORD));
    ada.unlink(&identities[0]).expect(204);
    stored.get("/v1/me").problem(401, "unauthenticated");
}
