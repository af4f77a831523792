use serde_json::{Value, json};

use super::class_of;
use crate::harness::{Client, Server, TestClass, TestMatch};
use crate::history::columns;

const MATCHES: &str = "/v1/cross-purposes/matches";
const CHAINS: &str = "/v1/cross-purposes/chains";

/// Its path, and its one task's id.
fn set(class: &TestClass, task: Value) -> (String, Value) {
    let mut set = class.assign("Homework", json!([task])).expect(201);
    (
        format!("/v1/assignments/{}", set["id"].as_str().unwrap()),
        set["tasks"][0]["id"].take(),
    )
}

fn marks(class: &TestClass, path: &str, names: &str) -> Value {
    let results = class.teacher.get(&format!("{path}/results")).ok();
    columns(
        &results["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["tasks"][0].clone())
            .collect(),
        names,
    )
}

#[test]
fn a_task_that_cannot_be_done_is_refused_with_its_place() {
    let server = Server::start();
    let class = class_of(&server, "ada", 1);
    let lost = |bot| json!({"type": "beat_bot", "up_to": 40, "crossed": [22], "bot": bot});
    for (task, field, reason) in [
        (lost("perfect"), "bot", "task_impossible"),
        (
            json!({"type": "beat_bot", "numbers": [2, 3, 5, 7, 21, 30, 55], "crossed": [2], "bot": "medium"}),
            "bot",
            "task_impossible",
        ),
        (
            json!({"type": "beat_bot", "numbers": [2, 4], "bot": "easy"}),
            "bot",
            "task_impossible",
        ),
        (
            json!({"type": "chain", "up_to": 9, "length": 9}),
            "length",
            "task_impossible",
        ),
        (
            json!({"type": "guess_within", "moves": 5}),
            "moves",
            "task_impossible",
        ),
        (
            json!({"type": "guess_within", "moves": 6, "bot": "easy"}),
            "bot",
            "conflicts_with",
        ),
        (json!({"type": "chain", "up_to": 9}), "length", "missing"),
        (
            json!({"type": "puzzle", "puzzle_id": uuid::Uuid::nil()}),
            "puzzle_id",
            "no_such_puzzle_id",
        ),
    ] {
        let refusal = class.assign("Homework", json!([lost("easy"), task])).json;
        assert_eq!(
            columns(&json!([refusal]), "field reason"),
            json!([[format!("tasks[1].{field}"), reason]])
        );
    }
    class.assign("Homework", json!([])).invalid("tasks");
    class.assign("Homework", json!([{"type": "chain", "up_to": 9, "length": 8}, {"type": "guess_within", "moves": 6}])).expect(201);
}

#[test]
fn a_puzzle_is_marked_with_its_first_try_also_when_late_or_withdrawn() {
    let server = Server::start();
    let (class, setter) = (class_of(&server, "ada", 4), server.guest());
    let puzzle = setter.publish_puzzle();
    let (path, task) = set(&class, json!({"type": "puzzle", "puzzle_id": puzzle}));
    let attempt = |pupil: &Client, moves: Value| {
        pupil.post(
            &format!("/v1/puzzles/{puzzle}/attempts"),
            json!({"moves": moves, "task_id": task}),
        )
    };
    for moves in [
        json!([55]),
        json!([55]),
        json!([33]),
        json!([33, 51]),
        json!([77]),
    ] {
        attempt(&class.pupils[0], moves).ok();
    }
    attempt(&class.pupils[1], json!([77])).ok();
    attempt(&class.teacher, json!([33])).refused(403, "forbidden", "not_pupil");
    attempt(&setter, json!([33])).problem(404, "not_found");
    assert_eq!(
        setter.get("/v1/me/published-puzzles").ok()["items"][0]["tried"],
        0
    );

    setter.delete(&format!("/v1/puzzles/{puzzle}")).expect(204);
    server.sql("UPDATE assignments SET due_at = now()");
    class.pupils[2].get(&format!("/v1/puzzles/{puzzle}")).ok();
    attempt(&class.pupils[2], json!([33])).ok();
    attempt(&class.pupils[2], json!([33, 51])).ok();
    assert_eq!(
        marks(&class, &path, "status tries late first_try"),
        json!([
            ["done", 2, false, [55]],
            ["tried", 1, false, [77]],
            ["done", 1, true, [33, 51]],
            ["open", 0, false, null]
        ])
    );
    assert_eq!(
        class.pupils[1].get(&path).ok()["tasks"][0]["status"],
        "tried"
    );
    class.pupils[1]
        .get(&format!("{path}/results"))
        .problem(403, "forbidden");

    class
        .teacher
        .patch(&class.pupil_path(0), json!({"name": "=Zoé"}))
        .ok();
    let csv = class
        .teacher
        .get(&format!("{path}/results?format=csv"))
        .text;
    assert!(
        csv.contains(",'=Zoé,done,2,false,false,55,\r\n") && csv.contains("33 > 51"),
        "{csv}"
    );
    let data = class
        .teacher
        .get(&format!("{}/export", class.pupil_path(0)))
        .ok();
    assert_eq!(
        (
            &data["assignments"][0]["tasks"][0]["mark"]["tries"],
            &data["puzzles"][0]["status"]
        ),
        (&json!(2), &json!("solved"))
    );
    class
        .teacher
        .get(data["matches_path"].as_str().unwrap())
        .expect(200);
}

#[test]
fn beating_a_bot_is_marked_from_the_pupils_matches_and_a_hint_shows() {
    let server = Server::start();
    let class = class_of(&server, "ada", 3);
    let (path, task) = set(
        &class,
        json!({"type": "beat_bot", "preset": "new-scientist-211", "crossed": [11], "bot": "perfect"}),
    );
    let begin =
        |pupil: &Client| TestMatch::of(&pupil.post(MATCHES, json!({"task_id": task})).expect(201));
    let win = |pupil: &Client| {
        let test_match = begin(pupil);
        test_match.cross(pupil, 33).ok();
        test_match.cross(pupil, 51).ok();
        test_match.id
    };
    let [zoe, leandre, maelys] = &class.pupils[..] else {
        panic!()
    };
    for easier in [
        json!({"bot": "easy"}),
        json!({"seat": 1}),
        json!({"up_to": 1}),
        json!({"game_count": 2}),
    ] {
        let mut body = easier;
        body["task_id"] = task.clone();
        zoe.post(MATCHES, body)
            .refused(400, "invalid_request", "not_the_task");
    }
    let given_up = begin(zoe);
    given_up.cross(zoe, 55).ok();
    given_up.ask(zoe, "resign").ok();
    let won = win(zoe);
    begin(zoe).post(zoe, "hints", json!({})).ok();
    let peeked = begin(leandre);
    peeked.post(leandre, "hints", json!({})).ok();
    peeked.ask(leandre, "abort").ok();
    let helped = win(leandre);
    begin(maelys);
    assert_eq!(
        marks(&class, &path, "status tries helped first_try match_id"),
        json!([
            ["done", 2, false, [55], won],
            ["done", 2, true, [], helped],
            ["open", 0, false, null, null]
        ])
    );
    given_up.read(leandre).problem(404, "not_found");
}

#[test]
fn a_secret_must_be_found_within_the_moves() {
    let server = Server::start();
    let class = class_of(&server, "ada", 2);
    let (path, task) = set(&class, json!({"type": "guess_within", "moves": 6}));
    for (pupil, wasted) in class.pupils.iter().zip([5, 6]) {
        let test_match = TestMatch::of(
            &pupil
                .post("/v1/triple-nine/matches", json!({"task_id": task}))
                .expect(201),
        );
        assert_eq!(
            test_match.read(&class.teacher).ok()["games"][0].get("secret"),
            None
        );
        server.sql(&format!(
            "UPDATE moves SET move = '{{\"secret\": 500}}' WHERE match_id = '{}'",
            test_match.id
        ));
        (0..wasted).for_each(|_| drop(test_match.add(pupil, 0).ok()));
        test_match.add(pupil, 499).ok();
    }
    assert_eq!(
        marks(&class, &path, "status first_try"),
        json!([
            ["done", [0, 0, 0, 0, 0, 499]],
            ["tried", [0, 0, 0, 0, 0, 0, 499]]
        ])
    );
}

#[test]
fn a_chain_is_marked_by_its_length_and_names_no_move_unasked() {
    let server = Server::start();
    let class = class_of(&server, "ada", 2);
    let (path, task) = set(&class, json!({"type": "chain", "up_to": 9, "length": 4}));
    let link = |pupil: usize, chain: Value, hint| {
        class.pupils[pupil]
            .post(
                CHAINS,
                json!({"task_id": task, "chain": chain, "hint": hint}),
            )
            .ok()
    };
    for chain in [
        json!([5]),
        json!([5, 1]),
        json!([5, 1, 7]),
        json!([5, 1]),
        json!([5, 1, 2]),
        json!([5, 1, 2, 4]),
    ] {
        assert_eq!(link(0, chain, Value::Null).get("best_move"), None);
    }
    assert!(link(1, json!([8]), json!(true))["best_move"].is_u64());
    assert_eq!(
        marks(&class, &path, "status tries helped first_try best_length"),
        json!([["done", 2, false, [5, 1, 7], 4], ["tried", 1, true, [8], 1]])
    );
    class.pupils[0]
        .post(CHAINS, json!({"task_id": task, "up_to": 10}))
        .refused(400, "invalid_request", "not_the_task");
    class.pupils[0].delete(&path).problem(403, "forbidden");
    class.teacher.delete(&path).expect(204);
    assert!(
        class.pupils[0]
            .all(&format!("{}/assignments?", class.path))
            .is_empty()
    );
}

#[test]
fn a_roster_and_results_take_the_same_statements_for_any_number_of_pupils() {
    let server = Server::with(&[Server::LOG_STATEMENTS]);
    let statements = |teacher: &str, pupils: usize| {
        let class = class_of(&server, teacher, pupils);
        let (path, _) = set(&class, json!({"type": "guess_within", "moves": 9}));
        [format!("{}/pupils", class.path), format!("{path}/results")].map(|path| {
            let before = server.statement_count();
            class.teacher.get(&path).ok();
            server.statement_count() - before
        })
    };
    assert_eq!(
        [statements("ada", 1), statements("bob", 4)],
        [[4, 6], [4, 6]]
    );
}
