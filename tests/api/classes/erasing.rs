use std::process::Command;

use serde_json::json;

use super::{NAMES, class_of};
use crate::harness::{
    Client, PUZZLE, Server, TestClass, TestMatch, TestTournament, eventually, run_to_end,
};
use crate::history::{await_analysis, columns};

fn dump(server: &Server) -> String {
    let mut pg_dump = Command::new(server.database().cluster.program("pg_dump"));
    let (succeeded, printed) = run_to_end(pg_dump.args(["--data-only", &server.database().url()]));
    assert!(succeeded, "{printed}");
    printed
}

/// Has each pupil do a little of everything, and leaves a tournament in its second round.
fn hold_lesson(class: &TestClass) -> TestTournament {
    let task = class
        .assign(
            "Fractions",
            json!([{"type": "chain", "up_to": 9, "length": 2}]),
        )
        .expect(201)["tasks"][0]["id"]
        .take();
    for pupil in &class.pupils {
        pupil
            .post(
                "/v1/cross-purposes/chains",
                json!({"task_id": task, "chain": [2, 4]}),
            )
            .ok();
        crate::practice::try_next_puzzle(pupil, true);
        pupil.act("/v1/triple-nine/daily").expect(201);
        TestMatch::create(pupil, PUZZLE, json!({"bot": "easy"}))
            .cross(pupil, 11)
            .ok();
    }
    let tournament = TestTournament::create(
        &class.teacher,
        &[],
        json!({"class_id": class.id, "name": "Coupe", "rounds": 3}),
    );
    TestTournament::play(&tournament.start_round(), &class.pupils, |_| 1);
    tournament.start_round();
    tournament
}

#[test]
fn an_erased_pupil_leaves_no_name_and_no_match_and_the_standings_whole() {
    let server = Server::start();
    let class = class_of(&server, "ada", 4);
    let tournament = hold_lesson(&class);
    tournament.ask("rounds/2/end").ok();
    let totals = || {
        columns(
            &tournament.get("/standings")["items"],
            "id rank points buchholz sonneborn_berger",
        )
    };
    let before = totals();

    class.teacher.delete(&class.pupil_path(0)).expect(204);
    class
        .teacher
        .delete(&class.pupil_path(0))
        .problem(404, "not_found");
    server
        .anyone()
        .sign_in_pupil(&class.codes[0])
        .problem(401, "wrong_credentials");
    assert_eq!(
        (totals(), class.roster().as_array().unwrap().len()),
        (before, 3)
    );
    await_analysis(&server);
    let left = dump(&server);
    assert!(!left.contains(NAMES[0]) && left.contains(NAMES[1]));
    let matches = format!(
        "SELECT count(*) FROM matches WHERE '{}' IN (player0, player1)",
        class.pupils[0].id
    );
    assert_eq!(server.sql(&matches), "0");
    tournament.start_round();
}

#[test]
fn a_deleted_class_leaves_no_name_at_once_and_then_nothing_that_it_did() {
    let server = Server::start();
    let class = class_of(&server, "ada", 4);
    hold_lesson(&class);
    let with_teacher = TestMatch::create(
        &class.teacher,
        PUZZLE,
        json!({"opponent": class.pupils[0].id, "seat": 0}),
    );
    with_teacher.ask(&class.pupils[0], "join").ok();
    with_teacher.cross(&class.teacher, 11).ok();
    with_teacher.ask(&class.pupils[0], "resign").ok();
    await_analysis(&server);
    server.make_tokens_stale();
    class
        .teacher
        .delete(&class.path)
        .problem(403, "proof_needed");
    class
        .teacher
        .prove(json!({"password": Client::PASSWORD}))
        .expect(204);
    class.teacher.delete(&class.path).expect(204);

    let left = dump(&server);
    for name in NAMES.into_iter().chain(["CM2 Jaune", "Fractions", "Coupe"]) {
        assert!(!left.contains(name), "{name}");
    }
    class.pupils[0]
        .get("/v1/me")
        .problem(401, "unauthenticated");
    eventually("the job is done", || {
        server.sql("SELECT count(*) FROM classes") == "0"
    });
    await_analysis(&server);
    let left = dump(&server);
    for pupil in &class.pupils {
        assert_eq!(left.matches(&pupil.id).count(), 1, "more than an empty row");
    }
    assert_eq!(
        server.sql("SELECT (SELECT count(*) FROM moves), (SELECT count(*) FROM explorer_games), count(*) FROM task_tries"),
        "0|0|0"
    );
}

#[test]
fn the_last_teacher_is_told_before_their_class_goes_with_their_account() {
    let server = Server::start();
    let own = class_of(&server, "ada", 1);
    let shared = class_of(&server, "bob", 2);
    shared
        .teacher
        .send("PUT", &format!("{}/teachers/ada", shared.path), "")
        .expect(204);
    let tournament = TestTournament::create(&own.teacher, &[], json!({"class_id": shared.id}));
    let refusal = own.teacher.delete("/v1/me");
    assert_eq!(refusal.json["class_ids"], json!([own.id]));
    refusal.refused(403, "forbidden", "last_teacher");
    own.pupils[0].get("/v1/me").ok();

    own.teacher.delete("/v1/me?delete_classes=true").expect(204);
    own.pupils[0].get("/v1/me").problem(401, "unauthenticated");
    assert_eq!(
        shared.pupils[0].get(&shared.path).ok()["teachers"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    eventually("the job has seen that its organiser is gone", || {
        server.sql("SELECT count(*) FROM tournaments WHERE check_at <= now()") == "0"
    });
    shared
        .teacher
        .act(&format!("{}/rounds", tournament.path))
        .expect(201);
}

#[test]
fn a_class_expires_thirteen_months_after_anyone_used_it() {
    let mut server = Server::start();
    let [idle, used_by_pupil, used_by_teacher] =
        ["ada", "bob", "cyd"].map(|teacher| class_of(&server, teacher, 1));
    let long_ago = "current_date - interval '13 months 1 day'";
    server.sql(&format!(
        "UPDATE classes SET used_on = {long_ago}; UPDATE pupils SET last_active_on = {long_ago}"
    ));
    let expires = |class: &serde_json::Value| {
        class["expires_at"]
            .as_str()
            .unwrap()
            .parse::<chrono::DateTime<chrono::Utc>>()
            .unwrap()
            - chrono::Utc::now()
    };
    assert!(expires(&idle.teacher.get("/v1/classes").ok()["items"][0]).num_days() < 2);
    server
        .anyone()
        .sign_in_pupil(&used_by_pupil.codes[0])
        .expect(201);
    assert!(expires(&used_by_teacher.teacher.get(&used_by_teacher.path).ok()).num_days() > 390);

    server.kill();
    let server = server.twin();
    eventually("one is erased", || {
        server.sql("SELECT count(*) FROM classes") == "2"
    });
    assert!(!server.sql("SELECT id FROM classes").contains(&idle.id));
}
