use serde_json::{Value, json};

use crate::harness::{Client, PUZZLE, Server, TestMatch, eventually, ids};
use crate::history::columns;
use crate::puzzles::publish;

const EVIDENCE: &str = "reported_username reported_display_name reported_title note";

/// These fields of the open or the closed reports, newest first.
fn listed(server: &Server, is_closed: bool, fields: &str) -> Value {
    let path = format!("/v1/admin/reports?closed={is_closed}");
    columns(&json!(server.operator().all(&path)), fields)
}

fn close(server: &Server, report: &Value) {
    let id = report["id"].as_str().unwrap();
    (server
        .operator()
        .act(&format!("/v1/admin/reports/{id}/close")))
    .ok();
}

fn puzzle_by(setter: &Client, title: &str) -> String {
    publish(setter, title).replace("/v1/puzzles/", "")
}

#[test]
fn a_report_waits_for_the_operator_until_it_is_closed() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, bob, operator) = (
        server.player("ada"),
        server.player("bob"),
        server.operator(),
    );
    let game = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let note = "'; DROP TABLE reports; --\n<b>twice</b>";
    let body = json!({"username": "BOB", "reason": "cheating", "match_id": game.id, "note": note});
    let filed = ada.post("/v1/reports", body.clone()).expect(201);
    assert_eq!(ada.post("/v1/reports", body.clone()).expect(201), filed);
    let other = ada
        .post("/v1/reports", json!({"username": "bob", "reason": "name"}))
        .expect(201);

    let open = operator.all("/v1/admin/reports?limit=1");
    assert_eq!(ids(&open), ids(&[other.clone(), filed.clone()]));
    assert_eq!(
        open[1],
        json!({"id": filed["id"], "reason": "cheating", "player_id": bob.get("/v1/me").ok()["id"],
               "username": "bob", "banned": false, "reporter": "ada", "match_id": game.id,
               "reported_username": "bob", "note": note, "created_at": open[1]["created_at"]})
    );
    let close = format!("/v1/admin/reports/{}/close", filed["id"].as_str().unwrap());
    let mut closed = operator.act(&close).ok();
    assert!(closed["closed_at"].is_string());
    // The answer is the last sight of the evidence.
    let evidence = closed.as_object_mut().unwrap().remove("reported_username");
    assert_eq!(evidence, Some(json!("bob")));
    assert_eq!(operator.act(&close).ok(), closed);
    assert_eq!(operator.all("/v1/admin/reports?closed=true"), [closed]);
    assert_eq!(ids(&operator.all("/v1/admin/reports?")), ids(&[other]));
    assert_ne!(ada.post("/v1/reports", body).expect(201), filed);

    ada.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(operator.all("/v1/admin/reports?")[0].get("reporter"), None);
    bob.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(
        server.sql("SELECT count(*), count(closed_at) FROM reports"),
        "2|0"
    );
}

#[test]
fn a_report_is_checked_and_a_player_files_twenty_a_day() {
    let server = Server::with(&[("CROSSNINE_RATE_LIMITS", "on")]);
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let hidden = TestMatch::create(&bob, PUZZLE, json!({}));
    let report = |username: &str, field: &str, value: &str| {
        let mut body = json!({"username": username, "reason": "other"});
        body[field] = value.into();
        ada.post("/v1/reports", body)
    };
    report("ada", "note", "").invalid("username");
    report("eve", "note", "").problem(404, "not_found");
    report("bob", "reason", "spam").invalid("reason");
    report("bob", "note", &"a".repeat(1001)).invalid("note");
    report("bob", "note", "a\0").invalid("note");
    report("bob", "match_id", &hidden.id).problem(404, "not_found");
    for count in 0..20 {
        report("bob", "note", &count.to_string()).expect(201);
    }
    report("bob", "note", "more").refused(429, "rate_limited", "too_many_reports");
}

#[test]
fn a_report_keeps_what_was_reported_until_it_is_closed() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, troll) = (server.guest(), server.guest());
    let call = |name: &str| troll.patch("/v1/me", json!({"display_name": name})).ok();
    call("Rude");
    let body = json!({"puzzle_id": puzzle_by(&troll, "Ruder"), "reason": "name", "note": "See."});
    let first = ada.post("/v1/reports", body.clone()).expect(201);
    call("Polite");
    let credentials = json!({"username": "polite", "password": Client::PASSWORD});
    troll.put("/v1/me/credentials", credentials).ok();
    let second = ada.post("/v1/reports", body.clone()).expect(201);

    let evidence = json!([
        ["polite", "Polite", "Ruder", "See."],
        [troll.username, "Rude", "Ruder", "See."]
    ]);
    assert_eq!(listed(&server, false, EVIDENCE), evidence);
    assert_eq!(
        listed(&server, false, "username display_name puzzle_id")[1],
        json!(["polite", "Polite", body["puzzle_id"]])
    );
    close(&server, &second);
    assert_eq!(
        listed(&server, true, EVIDENCE),
        json!([[null, null, null, "See."]])
    );

    troll.delete("/v1/me").expect(204);
    assert_eq!(listed(&server, false, EVIDENCE), json!([evidence[1]]));
    assert_eq!(
        listed(&server, false, "username deleted"),
        json!([[troll.username, true]])
    );
    close(&server, &first);
    assert_eq!(server.sql("SELECT count(*) FROM reports"), "0");
}

#[test]
fn the_note_of_a_deleted_reporter_goes_once_the_report_is_closed() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, troll) = (server.guest(), server.guest());
    let [early, late] = ["early", "late"].map(|note| {
        let body = json!({"username": troll.username, "reason": "other", "note": note});
        ada.post("/v1/reports", body).expect(201)
    });
    close(&server, &early);
    ada.delete("/v1/me").expect(204);
    assert_eq!(
        listed(&server, false, "note reporter"),
        json!([["late", null]])
    );
    close(&server, &late);
    assert_eq!(
        server.sql("SELECT count(*), count(note) FROM reports"),
        "2|0"
    );
}

#[test]
fn evidence_goes_after_ninety_days_though_nobody_closes_the_report() {
    let server = Server::with(&[Server::OPERATOR]);
    let [ada, troll, gone_reporter, gone_troll] = [(); 4].map(|()| server.guest());
    for (reporter, player, note) in [
        (&ada, &gone_troll, "old"),
        (&gone_reporter, &troll, "old"),
        (&ada, &troll, "old"),
        (&gone_reporter, &gone_troll, "recent"),
    ] {
        let body = json!({"username": player.username, "reason": "other", "note": note});
        reporter.post("/v1/reports", body).expect(201);
    }
    for leaver in [&gone_reporter, &gone_troll] {
        leaver.delete("/v1/me").expect(204);
    }
    server.sql(
        "UPDATE reports SET created_at = created_at
             - CASE note WHEN 'old' THEN interval '90 days 1 hour' ELSE '89 days 23 hours' END",
    );
    let _tidies_as_it_starts = server.twin();
    eventually("the old evidence is gone", || {
        listed(&server, false, "reported_username note")
            == json!([[gone_troll.username, "recent"], [null, "old"], [null, null]])
    });
}

#[test]
fn a_report_of_a_puzzle_is_a_report_of_its_setter() {
    let server = Server::with(&[Server::OPERATOR]);
    let [ada, troll, banned, deleted] = [(); 4].map(|()| server.guest());
    let [own, rude, of_banned, of_deleted] =
        [&ada, &troll, &banned, &deleted].map(|setter| puzzle_by(setter, "Rude"));
    server.set_banned(&banned, true).ok();
    deleted.delete("/v1/me").expect(204);
    let report = |mut body: Value| {
        body["reason"] = json!("name");
        ada.post("/v1/reports", body)
    };

    report(json!({})).refused(400, "invalid_request", "missing");
    report(json!({"puzzle_id": own})).refused(400, "invalid_request", "yourself");
    report(json!({"puzzle_id": uuid::Uuid::nil()})).problem(404, "not_found");
    for puzzle in [of_banned, of_deleted] {
        report(json!({"puzzle_id": puzzle})).refused(404, "not_found", "no_such_player");
    }
    let filed = report(json!({"puzzle_id": rude})).expect(201);
    assert!(!filed.to_string().contains(&troll.username));
    // Nor does a username beside it find out who the setter is.
    for username in [&troll.username, &server.guest().username, "nobody"] {
        let body = json!({"puzzle_id": rude, "username": username});
        assert_eq!(report(body).expect(201), filed);
    }
    assert_eq!(
        listed(&server, false, "username reported_title"),
        json!([[troll.username, "Rude"]])
    );
}
