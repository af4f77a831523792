use serde_json::json;

use super::class_of;
use crate::harness::{Client, Server, TestClass, at_once};
use crate::history::columns;

#[test]
fn a_pasted_list_gives_clean_names_or_names_the_row() {
    let server = Server::start();
    let class = class_of(&server, "ada", 1);
    let pasted = json!([
        "",
        "  Le\u{301}a\u{A0} B.\r",
        "\u{200B} ",
        "Martin\tNoé",
        "=SUM(A1)"
    ]);
    assert_eq!(
        columns(&class.add(pasted).expect(201)["items"], "name"),
        json!([["Léa B."], ["Martin Noé"], ["=SUM(A1)"]])
    );
    for (names, field, reason) in [
        (json!(["Inès", "", "LÉA  b."]), "names[2]", "repeated"),
        (json!(["Tom", "tom "]), "names[1]", "repeated"),
        (json!(["Tom\nAna"]), "names[0]", "wrong_characters"),
        (json!(["Tom", "a".repeat(61)]), "names[1]", "wrong_length"),
        (json!(["", " "]), "names", "missing"),
    ] {
        assert_eq!(
            columns(&json!([class.add(names).expect(400)]), "field reason"),
            json!([[field, reason]])
        );
    }
    let many = |count: usize| {
        json!(
            (0..count)
                .map(|number| format!("P{number}"))
                .collect::<Vec<_>>()
        )
    };
    class.add(many(97)).problem(409, "class_full");
    class.add(many(96)).expect(201);
    assert_eq!(class.teacher.get(&class.path).ok()["pupil_count"], 100);
}

#[test]
fn a_repeated_list_adds_nobody_twice_and_gives_codes_that_work() {
    let server = Server::start();
    let mut class = class_of(&server, "ada", 1);
    class.teacher = class.teacher.with_key("list");
    let [first, again] = [(); 2].map(|()| class.add(json!(["Tom", "Ana"])).expect(201));
    assert_eq!(
        columns(&first["items"], "id name"),
        columns(&again["items"], "id name")
    );
    server
        .anyone()
        .sign_in_pupil(again["items"][1]["sign_in_code"].as_str().unwrap())
        .expect(201);
}

#[test]
fn a_code_survives_a_childs_typing_and_a_token_the_school_day() {
    let server = Server::start();
    let class = class_of(&server, "ada", 1);
    server.sql("UPDATE pupils SET code_hash = sha256('0123ABCD1000')");
    let hours = |session: &serde_json::Value| {
        let expires_at: chrono::DateTime<chrono::Utc> =
            session["expires_at"].as_str().unwrap().parse().unwrap();
        (expires_at - chrono::Utc::now()).num_hours()
    };
    let session = server
        .anyone()
        .sign_in_pupil(" ol23 abcd\u{2013}ioOo")
        .expect(201);
    assert_eq!(
        (hours(&session), &session["player"]["display_name"]),
        (9, &json!("Zoé Quill"))
    );
    let at_home = server.anyone().post(
        "/v1/tokens/pupil",
        json!({"sign_in_code": "0123ABCD1000", "stay_signed_in": true}),
    );
    assert!(hours(&at_home.expect(201)) > 2_000);

    let pupil = &class.pupils[0];
    crate::harness::TestMatch::create(pupil, crate::harness::PUZZLE, json!({"bot": "easy"}))
        .cross(pupil, 11)
        .ok();
    assert_eq!(
        server.sql("SELECT count(*) FROM tokens WHERE expires_at < now() + interval '10 hours'"),
        "2"
    );

    let card = class
        .teacher
        .act(&format!("{}/sign-in-code", class.pupil_path(0)))
        .expect(201);
    pupil.get("/v1/me").problem(401, "unauthenticated");
    pupil
        .sign_in_pupil("0123ABCD1000")
        .problem(401, "wrong_credentials");
    pupil
        .sign_in_pupil(card["sign_in_code"].as_str().unwrap())
        .expect(201);
}

#[test]
fn a_school_signs_in_from_one_address_with_typing_mistakes_while_guessing_is_cut_off() {
    let server = Server::with(&[("CROSSNINE_RATE_LIMITS", "on")]);
    let (teacher, anyone) = (server.player("ada"), server.anyone());
    let names: Vec<String> = (0..60).map(|number| format!("P{number}")).collect();
    let classes = [(); 2].map(|()| TestClass::create(&teacher, "CM2", &names));
    at_once(4, |thread| {
        for code in classes
            .iter()
            .flat_map(|class| &class.codes)
            .skip(thread)
            .step_by(4)
        {
            anyone
                .sign_in_pupil("0000-0000-0000")
                .problem(401, "wrong_credentials");
            anyone
                .sign_in_pupil(&code[1..])
                .problem(401, "wrong_credentials");
            anyone.sign_in_pupil(code).expect(201);
        }
    });
    let guess = || {
        anyone
            .post(
                "/v1/classes/join",
                json!({"join_code": "AAAAAA", "name": "Eve"}),
            )
            .status
    };
    assert!((120..125).contains(&(0..200).take_while(|_| guess() == 404).count()));
}

#[test]
fn children_join_by_the_code_on_the_blackboard_while_it_is_good() {
    let server = Server::start();
    let class = class_of(&server, "ada", 1);
    let open = || {
        class
            .teacher
            .act(&format!("{}/join-code", class.path))
            .expect(201)["join_code"]
            .as_str()
            .unwrap()
            .to_lowercase()
    };
    let join = |code: &str, name: &str| {
        server
            .anyone()
            .post("/v1/classes/join", json!({"join_code": code, "name": name}))
    };
    let (replaced, code) = (open(), open());
    join(&replaced, "Tom").refused(404, "not_found", "no_such_join_code");
    let replies = at_once(4, |_| join(&code, " Tom "));
    assert_eq!(crate::harness::tally(&replies, "invalid_request"), (1, 3));
    let joined = join(&code, "Ana").expect(201);
    let ana = server
        .anyone()
        .sign_in_pupil(joined["sign_in_code"].as_str().unwrap())
        .expect(201);
    assert_eq!(ana["player"]["class_id"], class.id);
    assert_eq!(class.pupils[0].get(&class.path).ok().get("join_code"), None);

    server.sql("UPDATE classes SET join_expires_at = now()");
    join(&code, "Eve").problem(404, "not_found");
    let code = open();
    class
        .teacher
        .delete(&format!("{}/join-code", class.path))
        .expect(204);
    join(&code, "Eve").problem(404, "not_found");
}

#[test]
fn a_pupil_looks_after_neither_the_account_nor_the_class() {
    let server = Server::start();
    let class = class_of(&server, "ada", 2);
    let pupil = &class.pupils[0];
    let puzzle = json!({"preset": "new-scientist-211", "crossed": [11], "plies": 3});
    for (method, path, body) in [
        ("PATCH", "/v1/me", json!({"display_name": "Zed"})),
        ("DELETE", "/v1/me", json!({})),
        (
            "PUT",
            "/v1/me/credentials",
            json!({"password": Client::NEW_PASSWORD}),
        ),
        ("POST", "/v1/me/recovery-code", json!({})),
        ("PUT", "/v1/me/identities", json!({"id_token": "a.b.c"})),
        ("POST", "/v1/puzzles", puzzle),
        ("POST", "/v1/classes", json!({"name": "Mine"})),
        (
            "POST",
            "/v1/reports",
            json!({"username": "ada", "reason": "other"}),
        ),
        ("GET", "/v1/lobby", json!({})),
        ("POST", "/v1/triple-nine/quick-match", json!({})),
        ("POST", "/v1/triple-nine/matches", json!({"listed": true})),
        ("POST", "/v1/triple-nine/matches", json!({"rated": true})),
        (
            "POST",
            "/v1/triple-nine/tournaments",
            json!({"name": "Mine", "system": "swiss"}),
        ),
    ] {
        pupil
            .send(method, path, body.to_string())
            .problem(403, "pupil_account");
    }
    for (method, path) in [
        ("DELETE", class.path.clone()),
        ("PATCH", class.pupil_path(1)),
        ("DELETE", class.pupil_path(1)),
        ("POST", format!("{}/sign-in-code", class.pupil_path(1))),
        ("GET", format!("{}/export", class.pupil_path(1))),
        ("POST", format!("{}/join-code", class.path)),
        ("GET", format!("/v1/matches?class_id={}", class.id)),
    ] {
        pupil
            .send(method, &path, "")
            .refused(403, "forbidden", "not_teacher");
        server
            .guest()
            .send(method, &path, "")
            .refused(404, "not_found", "no_such_class");
    }
    let classmate = json!({"id": class.pupils[1].id, "name": "Léandre"});
    assert_eq!(
        pupil.get(&format!("{}/pupils", class.path)).ok()["items"][1],
        classmate
    );
}

#[test]
fn a_colleague_is_added_and_can_leave_but_the_last_teacher_cannot() {
    let server = Server::start();
    let (class, bob, guest) = (
        class_of(&server, "ada", 1),
        server.player("bob"),
        server.guest(),
    );
    let teacher = |name: &str| format!("{}/teachers/{name}", class.path);
    guest.post("/v1/classes", json!({"name": "Mine"})).refused(
        403,
        "forbidden",
        "guest_not_teacher",
    );
    class
        .teacher
        .send("PUT", &teacher(&guest.username), "")
        .problem(403, "forbidden");
    class
        .teacher
        .send("PUT", &teacher(&class.pupils[0].id), "")
        .problem(403, "pupil_account");
    class.teacher.send("PUT", &teacher("bob"), "").expect(204);
    assert_eq!(
        columns(&bob.get(&class.path).ok()["teachers"], "username"),
        json!([["ada"], ["bob"]])
    );
    bob.delete(&teacher("bob")).expect(204);
    bob.get(&class.path).problem(404, "not_found");
    bob.block(&class.teacher).expect(204);
    class
        .teacher
        .send("PUT", &teacher("bob"), "")
        .problem(403, "blocked");
    class
        .teacher
        .delete(&teacher("me"))
        .refused(403, "forbidden", "last_teacher");
}

#[test]
fn a_banned_colleague_can_be_removed_and_does_not_count_as_a_teacher() {
    let server = Server::start();
    let (class, bob) = (class_of(&server, "ada", 1), server.player("bob"));
    let teacher = |name: &str| format!("{}/teachers/{name}", class.path);
    class.teacher.send("PUT", &teacher("bob"), "").expect(204);
    server.sql("UPDATE players SET banned_since = now() WHERE username = 'bob'");
    for path in [&teacher("me"), "/v1/me"] {
        class
            .teacher
            .delete(path)
            .refused(403, "forbidden", "last_teacher");
    }
    class.teacher.delete(&teacher("Bob")).expect(204);
    server.sql("UPDATE players SET banned_since = NULL");
    bob.get(&class.path).problem(404, "not_found");
}
