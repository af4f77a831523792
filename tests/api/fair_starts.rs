use serde_json::{Value, json};

use crate::harness::{Client, PUZZLE, Server, TRIPLE_NINE, TestMatch, at_once, eventually, ids};

pub fn expire_all(server: &Server) {
    server.sql("UPDATE matches SET deadline = now(), check_at = now() WHERE ended_at IS NULL");
    eventually("all have ended", || {
        server.sql("SELECT count(*) FROM matches WHERE ended_at IS NULL") == "0"
    });
}

fn ask_live(player: &Client) -> Value {
    player
        .post("/v1/triple-nine/quick-match", json!({"live": true}))
        .ok()
}

#[test]
fn an_invitation_can_be_read_without_taking_the_seat() {
    let server = Server::with(&[("CROSSNINE_RATE_LIMITS", "on")]);
    let (ada, bob, anyone) = (server.guest(), server.guest(), server.anyone());
    for is_private in [false, true] {
        let created =
            TestMatch::try_create(&ada, PUZZLE, json!({"private": is_private})).expect(201);
        let path = format!(
            "/v1/invites/{}",
            created["invite_code"].as_str().unwrap().to_lowercase()
        );
        let seen = anyone.get(&path).ok();
        assert_eq!(
            json!([
                seen["id"],
                seen["status"],
                seen["players"][0]["username"],
                seen["invite_code"]
            ]),
            json!([created["id"], "waiting", ada.username, null])
        );
        bob.act(&format!("{path}/accept")).ok();
        assert_eq!(
            [&ada, &bob].map(|player| player.get(&path).ok()["your_seat"].clone()),
            [0, 1]
        );
        if is_private {
            drop(anyone.get(&path).problem(409, "match_full"))
        } else {
            assert_eq!(anyone.get(&path).ok()["status"], "active")
        }
    }
    let guesses = (0..90).map(|_| anyone.get("/v1/invites/7KQ-M2X-9DW").status);
    let statuses: Vec<_> = guesses.collect();
    assert!(statuses[0] == 404 && statuses.contains(&429));
}

#[test]
fn either_player_aborts_before_the_first_move_and_nothing_is_counted() {
    let server = Server::start();
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let rated = || TestMatch::between(&ada, &bob, TRIPLE_NINE, json!({"rated": true}));
    for player in [&ada, &bob].repeat(3) {
        let game = rated();
        game.ask(&server.guest(), "abort").problem(404, "not_found");
        let aborted = game.ask(player, "abort").ok();
        assert_eq!(
            json!([
                aborted["status"],
                aborted["cancel_reason"],
                aborted["result"],
                aborted["invited"]
            ]),
            json!(["cancelled", "aborted", null, null])
        );
        assert_eq!(aborted["players"].as_array().unwrap().len(), 2);
        game.keep(&ada, 297).problem(409, "match_not_active");
        game.ask(player, "abort").problem(409, "match_not_active");
    }
    assert_eq!(
        server.sql("SELECT (SELECT count(*) FROM result_tallies) + (SELECT count(*) FROM ratings)"),
        "0"
    );

    let begun = rated();
    begun.keep(&ada, 297).ok();
    begun.ask(&bob, "abort").problem(409, "match_begun");
    // Aborted matches do not count as challenges that were not taken up.
    let waiting = TestMatch::create(&ada, PUZZLE, json!({"opponent": "bob"}));
    waiting.ask(&ada, "abort").problem(409, "match_not_active");
}

#[test]
fn a_cancelled_match_says_why_and_when() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let challenges =
        [(); 3].map(|()| TestMatch::create(&ada, PUZZLE, json!({"opponent": bob.username})));
    challenges[0].ask(&ada, "cancel").ok();
    challenges[1].ask(&bob, "decline").ok();
    assert_eq!(challenges[2].read(&ada).ok().get("cancelled_at"), None);
    expire_all(&server);
    for (challenge, reason) in challenges.iter().zip(["cancelled", "declined", "expired"]) {
        let view = challenge.read(&bob).ok();
        assert_eq!(view["cancel_reason"], reason);
        assert!(
            view["cancelled_at"].as_str() > view["created_at"].as_str()
                && view.get("finished_at").is_none()
        );
    }
}

#[test]
fn a_spectator_follows_a_match_and_learns_no_more_than_the_guesser() {
    let server = Server::start();
    let (keeper, guesser, fan) = (server.guest(), server.guest(), server.guest());
    TestMatch::try_create(
        &keeper,
        TRIPLE_NINE,
        json!({"spectators": true, "private": true}),
    )
    .invalid("spectators");
    TestMatch::guessing(&keeper, &guesser, 297)
        .read(&fan)
        .problem(404, "not_found");

    let game = TestMatch::create(
        &keeper,
        TRIPLE_NINE,
        json!({"spectators": true, "clues": "keeper", "opponent": guesser.username}),
    );
    game.read(&fan).problem(404, "not_found");
    game.ask(&guesser, "join").ok();
    game.keep(&keeper, 297).ok();
    let [polled, _] = at_once(2, |index| match index {
        0 => server
            .anyone()
            .get(&format!("{}?after_version=3", game.path))
            .ok(),
        _ => {
            server.await_waiters(1);
            game.add(&guesser, 123).ok()
        }
    })
    .try_into()
    .unwrap();
    let mut as_guesser = game.read(&guesser).ok();
    as_guesser.as_object_mut().unwrap().remove("your_seat");
    assert_eq!((&polled, &game.read(&fan).ok()), (&as_guesser, &as_guesser));
    assert_eq!(polled["games"][0].get("secret"), None);

    for attempt in [
        game.name(&fan, 4),
        game.post(&fan, "hints", json!({})),
        game.ask(&fan, "resign"),
    ] {
        attempt.problem(403, "forbidden");
    }
    game.ask(&fan, "join").problem(409, "match_full");
    fan.get(&format!("{}/review", game.path))
        .problem(409, "match_not_finished");
    assert!(fan.all("/v1/matches?").is_empty());
}

#[test]
fn live_callers_meet_only_each_other() {
    let server = Server::start();
    let [ada, bob, patient] = [(); 3].map(|()| server.guest());
    let ordinary = patient.act("/v1/triple-nine/quick-match").ok();
    let waiting = ask_live(&ada);
    assert_eq!(
        json!([
            waiting["status"],
            waiting["options"]["turn_seconds"],
            waiting["options"]["live"],
            waiting["invite_code"]
        ]),
        json!(["waiting", 60, true, null])
    );
    assert_eq!(ask_live(&ada)["id"], waiting["id"]);
    assert_eq!(ids(&bob.all("/v1/lobby?")), ids(&[ordinary]));
    TestMatch::of(&waiting)
        .ask(&patient, "join")
        .problem(404, "not_found");
    let joined = ask_live(&bob);
    assert_eq!(
        (&joined["id"], &joined["status"]),
        (&waiting["id"], &json!("active"))
    );

    let crowd: Vec<_> = (0..10).map(|_| server.guest()).collect();
    at_once(10, |index| ask_live(&crowd[index]));
    assert_eq!(
        server.sql("SELECT status, count(*) FROM matches WHERE live GROUP BY 1"),
        "active|6"
    );
}

#[test]
fn a_live_caller_is_paired_only_while_they_keep_asking_or_polling() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let waiting = TestMatch::of(&ask_live(&ada));
    let summary = format!("/v1/matches/{}", waiting.id);
    let signs_of_life: [&dyn Fn() -> Value; 3] =
        [&|| ask_live(&ada), &|| waiting.read(&ada).ok(), &|| {
            ada.get(&summary).ok()
        }];
    for sign in signs_of_life {
        let nearly_gone = "UPDATE matches SET deadline = now() + interval '15 seconds'
                           RETURNING deadline - interval '15 seconds'";
        let before = server.sql(nearly_gone);
        assert_eq!(sign()["version"], 1);
        let is_put_off = format!(
            "SELECT deadline BETWEEN '{before}'::timestamptz + '30 s' AND now() + '30 s' FROM matches"
        );
        assert_eq!(server.sql(&is_put_off), "t");
    }

    server.sql("UPDATE matches SET deadline = now()");
    let next = ask_live(&bob);
    assert_eq!(next["status"], "waiting");
    server.sql("UPDATE matches SET check_at = now()");
    eventually("it has expired", || {
        waiting.read(&ada).ok()["cancel_reason"] == "expired"
    });
    assert_eq!(ask_live(&ada)["id"], next["id"]);
}

#[test]
fn a_creator_who_never_moved_loses_no_rating_on_time() {
    let server = Server::start();
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let rated = |seat: u8| {
        TestMatch::between(
            &ada,
            &bob,
            TRIPLE_NINE,
            json!({"rated": true, "turn_seconds": 60, "seat": seat}),
        )
    };
    let rated_matches = || server.sql("SELECT coalesce(sum(matches), 0) / 2 FROM ratings");
    let absent = rated(0);
    rated(1).keep(&bob, 297).ok();
    expire_all(&server);
    let missed = absent.read(&ada).ok();
    assert_eq!(missed["result"]["winner"], 1);
    assert_eq!(missed["players"][0]["rating_change"], 0);
    assert_eq!(rated_matches(), "0");

    let resigned = rated(1);
    resigned.keep(&bob, 297).ok();
    resigned.ask(&ada, "resign").ok();
    assert_eq!(rated_matches(), "1");
    // Whoever joined was there, and so was a creator who has moved.
    rated(0).keep(&ada, 297).ok();
    let slow = rated(1);
    slow.keep(&bob, 297).ok();
    slow.add(&ada, 1).ok();
    expire_all(&server);
    assert_eq!(rated_matches(), "3");
}
