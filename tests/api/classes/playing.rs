use serde_json::json;

use super::{NAMES, class_of};
use crate::harness::{PUZZLE, Server, Stub, TestClass, TestMatch, TestTournament, eventually, ids};
use crate::history::{await_analysis, columns};

#[test]
fn a_pupil_plays_bots_and_their_class_and_nobody_else() {
    let server = Server::start();
    let (class, other, stranger) = (
        class_of(&server, "ada", 3),
        class_of(&server, "bob", 1),
        server.guest(),
    );
    let [zoe, leandre, maelys] = &class.pupils[..] else {
        panic!()
    };
    let challenge = |from, to: &str| TestMatch::try_create(from, PUZZLE, json!({"opponent": to}));
    challenge(zoe, &stranger.username).problem(403, "pupil_account");
    challenge(zoe, "bob").problem(403, "pupil_account");
    for outsider in [&stranger, &other.teacher, &other.pupils[0]] {
        challenge(outsider, &zoe.id).problem(404, "not_found");
        challenge(outsider, &zoe.username).problem(404, "not_found");
        outsider.block(zoe).problem(404, "not_found");
        outsider
            .delete(&format!("/v1/me/blocks/{}", zoe.username))
            .problem(404, "not_found");
    }
    TestMatch::try_create(
        &class.teacher,
        PUZZLE,
        json!({"opponent": zoe.id, "rated": true}),
    )
    .problem(403, "pupil_account");
    let accept = |host, joiner: &crate::harness::Client| {
        let code = TestMatch::try_create(host, PUZZLE, json!({})).expect(201)["invite_code"].take();
        joiner.act(&format!("/v1/invites/{}/accept", code.as_str().unwrap()))
    };
    accept(&stranger, zoe).problem(403, "pupil_account");
    accept(zoe, &stranger).refused(404, "not_found", "no_such_invite");
    TestMatch::create(&class.teacher, PUZZLE, json!({"listed": true}))
        .ask(zoe, "join")
        .problem(403, "pupil_account");
    let with_teacher = TestMatch::of(&accept(&class.teacher, zoe).ok());
    with_teacher.ask(zoe, "resign").ok();
    with_teacher.read(&stranger).problem(404, "not_found");

    let between = TestMatch::of(&challenge(zoe, &leandre.id).expect(201));
    between.ask(leandre, "join").ok();
    between.cross(zoe, 11).ok();
    assert_eq!(
        columns(
            &between.read(&class.teacher).ok()["players"],
            "display_name"
        ),
        json!([[NAMES[0]], [NAMES[1]]])
    );
    between.read(maelys).problem(404, "not_found");
    let running = class.teacher.all(&format!(
        "/v1/matches?class_id={}&status=active&player={}",
        class.id, zoe.id
    ));
    assert_eq!(ids(&running), [&between.id]);
    between.ask(leandre, "resign").ok();
    class.teacher.get(&format!("{}/review", between.path)).ok();
    await_analysis(&server);
    assert_eq!(
        columns(&class.roster(), "matches wins accuracy level"),
        json!([[2, 1, 0.0, 1], [1, 0, null, 1], [0, 0, null, 1]])
    );
}

#[test]
fn a_class_plays_a_tournament_whoever_blocks_whom() {
    let server = Server::start();
    let (class, colleague) = (class_of(&server, "ada", 2), server.player("bob"));
    class.pupils[0].block(&class.pupils[1]).expect(204);
    let body = json!({"class_id": class.id, "system": "round_robin"});
    TestTournament::try_create(&colleague, body.clone()).problem(404, "not_found");
    TestTournament::try_create(
        &class.teacher,
        json!({"class_id": class.id, "listed": true}),
    )
    .invalid("listed");
    let mut tournament = TestTournament::create(&class.teacher, &[], body);
    tournament.enter(&colleague).problem(404, "not_found");
    TestTournament::create(&colleague, &[], json!({}))
        .enter(&class.pupils[0])
        .problem(403, "pupil_account");

    let late = class.add(json!(["Tom"])).expect(201)["items"][0].take();
    assert_eq!(tournament.get("")["player_count"], 3);
    let entry = format!(
        "{}/players/{}",
        tournament.path,
        late["id"].as_str().unwrap()
    );
    class.teacher.delete(&entry).expect(204);
    class.pupils[0]
        .send("PUT", &entry, "")
        .problem(403, "forbidden");
    class.teacher.send("PUT", &entry, "").expect(204);
    class.teacher.delete(&entry).expect(204);

    class
        .teacher
        .send("PUT", &format!("{}/teachers/bob", class.path), "")
        .expect(204);
    tournament.organiser = colleague;
    let round = tournament.start_round();
    let tom = class.teacher.signed_in(
        &class
            .teacher
            .sign_in_pupil(late["sign_in_code"].as_str().unwrap())
            .expect(201),
    );
    TestTournament::boards(&round, &class.pupils)[0]
        .0
        .read(&tom)
        .ok();
    TestTournament::play(&round, &class.pupils, |_| 1);
    let standings = tom.get(&format!("{}/standings", tournament.path)).ok();
    assert_eq!(
        columns(&standings["items"], "display_name points"),
        json!([[NAMES[0], 1.0], [NAMES[1], 0.0]])
    );
    assert!(
        tom.get(&format!("{}/export?format=trf", tournament.path))
            .text
            .contains("Zoe Quill")
    );
}

#[test]
fn a_pupil_who_moves_takes_their_own_matches_along() {
    let server = Server::start();
    let class = class_of(&server, "ada", 2);
    let (next, other) = (
        TestClass::create(&class.teacher, "6e", &["Tom"]),
        class_of(&server, "bob", 1),
    );
    let own = TestMatch::create(&class.pupils[0], PUZZLE, json!({"bot": "easy"}));
    let tournament = TestTournament::create(&class.teacher, &[], json!({"class_id": class.id}));
    tournament.start_round();
    let seen_by_classmate = || {
        class.pupils[1]
            .get("/v1/matches?player=me")
            .ok()
            .to_string()
    };
    assert!(seen_by_classmate().contains(NAMES[0]));
    let change = |body| class.teacher.patch(&class.pupil_path(0), body);
    change(json!({"class_id": other.id})).problem(404, "not_found");
    change(json!({"class_id": next.id, "name": "tom"})).invalid("Add an initial");
    assert_eq!(change(json!({"class_id": next.id})).ok()["name"], NAMES[0]);
    class.pupils[1]
        .get(&format!("/v1/players/{}", class.pupils[0].id))
        .problem(404, "not_found");
    assert!(!seen_by_classmate().contains(NAMES[0]));

    class.teacher.delete(&class.path).expect(204);
    eventually("the old class is erased", || {
        server.sql("SELECT count(*) FROM classes") == "2"
    });
    assert_eq!(own.cross(&class.pupils[0], 11).ok()["class_id"], next.id);
}

#[test]
fn no_webhook_or_log_line_has_a_pupils_name() {
    let receiver = Stub::start();
    let secret = (
        "CROSSNINE_WEBHOOK_SECRET",
        "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
    );
    let server = Server::with(&[("CROSSNINE_WEBHOOK_URL", &receiver.url), secret]);
    let class = class_of(&server, "ada", 2);
    TestMatch::create(
        &class.pupils[0],
        PUZZLE,
        json!({"opponent": class.pupils[1].id}),
    );
    TestTournament::create(
        &class.teacher,
        &[],
        json!({"class_id": class.id, "name": "Zoé's cup"}),
    )
    .start_round();
    class.add(json!([NAMES[0]])).expect(400);
    class
        .teacher
        .post(
            "/v1/reports",
            json!({"username": class.pupils[0].username, "reason": "name"}),
        )
        .problem(403, "pupil_account");
    eventually("a challenge, two pairings and a turn are told", || {
        receiver.received().len() == 4
    });
    let told: String = receiver.received().into_iter().map(|it| it.body).collect();
    for private in ["Zoé", NAMES[1], "pupil-", &class.codes[0]] {
        assert!(
            !told.contains(private) && !server.log().contains(private),
            "{private}: {told}"
        );
    }
}
