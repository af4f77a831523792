use serde_json::json;

use crate::harness::{PUZZLE, Server, TRIPLE_NINE, TestMatch, at_once, ids, tally};

#[test]
fn options_have_their_documented_defaults() {
    let server = Server::start();
    let ada = server.player("ada");
    let reply = TestMatch::try_create(&ada, TRIPLE_NINE, json!({}));
    assert_eq!(reply.header("location"), TestMatch::of(&reply.json).path);
    assert_eq!(
        reply.json["options"],
        json!({"game_count": 2, "clues": "automatic", "hints": true, "turn_seconds": 604_800,
               "listed": false, "private": false, "rated": false})
    );
    assert_eq!(
        (&reply.json["status"], &reply.json["games"]),
        (&json!("waiting"), &json!([]))
    );
    let rated = TestMatch::try_create(&ada, PUZZLE, json!({"rated": true})).expect(201);
    assert_eq!(
        (&rated["options"]["game_count"], &rated["options"]["hints"]),
        (&json!(2), &json!(false))
    );
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    let server = Server::start();
    let (ada, guest) = (server.player("ada"), server.guest());
    for (options, field) in [
        (json!({"bot": "easy", "opponent": "ada"}), "opponent"),
        (json!({"bot": "easy", "listed": true}), "listed"),
        (json!({"listed": true, "private": true}), "private"),
        (json!({"rated": true, "bot": "easy"}), "bot"),
        (json!({"rated": true, "game_count": 1}), "game_count"),
        (json!({"rated": true, "hints": true}), "hints"),
        (json!({"rated": true, "private": true}), "private"),
        (json!({"rated": true, "turn_seconds": 59}), "turn_seconds"),
        (json!({"rated": true, "crossed": [11]}), "crossed"),
        (json!({"crossed": [33, 3, 51]}), "no legal move"),
    ] {
        TestMatch::try_create(&ada, PUZZLE, options).invalid(field);
    }
    TestMatch::try_create(&guest, PUZZLE, json!({"rated": true})).problem(403, "forbidden");
    TestMatch::try_create(
        &ada,
        PUZZLE,
        json!({"rated": true, "opponent": guest.username}),
    )
    .problem(403, "forbidden");
    assert_eq!(server.sql("SELECT count(*) FROM matches"), "0");
    let listed = TestMatch::create(&ada, PUZZLE, json!({"rated": true, "listed": true}));
    listed.ask(&guest, "join").problem(403, "forbidden");
}

#[test]
fn a_challenge_is_seen_and_answered_only_by_whom_it_invites() {
    let server = Server::start();
    let (ada, bob, outsider) = (server.player("ada"), server.player("Bob"), server.guest());
    let challenge = || TestMatch::create(&ada, PUZZLE, json!({"opponent": " bob", "seat": 1}));
    TestMatch::try_create(&ada, PUZZLE, json!({"opponent": "ADA"})).problem(409, "own_match");
    TestMatch::try_create(&ada, PUZZLE, json!({"opponent": "nobody"})).problem(404, "not_found");

    let test_match = challenge();
    let invitation = test_match.read(&bob).ok();
    assert_eq!(invitation["invited"], "Bob");
    assert_eq!(
        (invitation.get("your_seat"), invitation.get("invite_code")),
        (None, None)
    );
    test_match.read(&outsider).problem(404, "not_found");
    test_match.ask(&outsider, "join").problem(404, "not_found");
    test_match.ask(&ada, "join").problem(409, "own_match");
    test_match.ask(&ada, "decline").problem(403, "forbidden");
    test_match.ask(&bob, "cancel").problem(403, "forbidden");
    test_match.cross(&bob, 11).problem(409, "match_not_active");
    let joined = test_match.ask(&bob, "join").ok();
    assert_eq!(
        (&joined["your_seat"], &joined["turn"], joined.get("invited")),
        (&json!(0), &json!(0), None)
    );
    test_match
        .ask(&ada, "cancel")
        .problem(409, "match_not_active");

    for (player, route) in [(&bob, "decline"), (&ada, "cancel")] {
        let test_match = challenge();
        assert_eq!(test_match.ask(player, route).ok()["status"], "cancelled");
        test_match
            .ask(&bob, "join")
            .problem(409, "match_not_active");
    }
}

#[test]
fn an_invite_code_ignores_case_spaces_and_dashes() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let waiting = TestMatch::try_create(&ada, PUZZLE, json!({})).expect(201);
    let code = waiting["invite_code"].as_str().unwrap();
    assert_eq!(code.len(), 11);
    ada.act(&format!("/v1/invites/{code}/accept"))
        .problem(409, "own_match");
    bob.act("/v1/invites/AAA-AAA-AAA/accept")
        .problem(404, "not_found");
    TestMatch::of(&waiting)
        .ask(&bob, "join")
        .problem(404, "not_found");

    let spoken = code
        .to_lowercase()
        .replacen('-', "%20", 1)
        .replace('-', "")
        .replace('1', "l");
    assert_eq!(
        bob.act(&format!("/v1/invites/-{spoken}/accept")).ok()["status"],
        "active"
    );
}

#[test]
fn twenty_joins_at_once_seat_one_player() {
    let server = Server::start();
    let (twin, host) = (server.twin(), server.guest());
    let guests: Vec<_> = (0..20)
        .map(|index| [&server, &twin][index % 2].guest())
        .collect();
    for by_code in [true, false] {
        let waiting = TestMatch::try_create(&host, PUZZLE, json!({"listed": !by_code})).expect(201);
        let path = if by_code {
            format!(
                "/v1/invites/{}/accept",
                waiting["invite_code"].as_str().unwrap()
            )
        } else {
            format!("/v1/matches/{}/join", TestMatch::of(&waiting).id)
        };
        let replies = at_once(20, |index| guests[index].act(&path));
        assert_eq!(tally(&replies, "match_full"), (1, 19));
    }
}

#[test]
fn the_lobby_shows_listed_matches_while_they_wait() {
    let server = Server::start();
    let (host, anyone) = (server.guest(), server.anyone());
    let older = TestMatch::create(&host, PUZZLE, json!({"listed": true}));
    let newer = TestMatch::create(&host, TRIPLE_NINE, json!({"listed": true}));
    TestMatch::create(&host, PUZZLE, json!({}));

    let lobby = anyone.all("/v1/lobby?limit=1");
    assert_eq!(ids(&lobby), [&newer.id, &older.id]);
    assert_eq!(lobby[0].get("invite_code"), None);
    assert_eq!(
        ids(&anyone.all("/v1/lobby?kind=cross_purposes")),
        [&older.id]
    );
    older.read(&anyone).ok();
    older
        .ask(&server.guest(), "cancel")
        .problem(403, "forbidden");
    older.ask(&server.guest(), "join").ok();
    assert_eq!(ids(&anyone.all("/v1/lobby?")), [&newer.id]);
    older.read(&anyone).problem(404, "not_found");
}

#[test]
fn quick_matches_at_once_pair_with_each_other() {
    let server = Server::start();
    let twin = server.twin();
    let guests: Vec<_> = (0..10)
        .map(|index| [&server, &twin][index % 2].guest())
        .collect();
    for game in ["triple-nine", "cross-purposes"] {
        let views = at_once(10, |index| {
            guests[index].act(&format!("/v1/{game}/quick-match")).ok()
        });
        let paired = ids(&views);
        assert!(
            paired
                .iter()
                .all(|id| paired.iter().filter(|other| id == *other).count() == 2)
        );
    }
    assert_eq!(server.anyone().all("/v1/lobby?").len(), 0);
}

#[test]
fn a_quick_match_takes_the_oldest_with_default_options_and_never_ones_own() {
    let server = Server::start();
    let (host, seeker) = (server.player("host"), server.guest());
    let standard = (
        "cross-purposes",
        r#"{"preset": "juniper-green-40", "listed": true}"#,
    );
    TestMatch::create(&host, PUZZLE, json!({"listed": true}));
    TestMatch::create(&host, standard, json!({"turn_seconds": 60}));
    TestMatch::create(&host, standard, json!({"rated": true}));
    TestMatch::create(&host, standard, json!({"seat": 1}));
    let oldest = TestMatch::create(&host, standard, json!({}));
    TestMatch::create(&host, standard, json!({}));

    let own = host.act("/v1/cross-purposes/quick-match").ok();
    assert_eq!(
        (&own["id"], &own["status"]),
        (&json!(oldest.id), &json!("waiting"))
    );
    let found = seeker.act("/v1/cross-purposes/quick-match").ok();
    assert_eq!(
        (&found["id"], &found["status"]),
        (&json!(oldest.id), &json!("active"))
    );
}

#[test]
fn both_players_asking_for_a_rematch_get_the_same_one_with_seats_swapped() {
    let server = Server::start();
    let players = [server.guest(), server.guest()];
    let mut test_match = TestMatch::between(
        &players[0],
        &players[1],
        TRIPLE_NINE,
        json!({"clues": "keeper"}),
    );
    for round in 1..6 {
        test_match
            .ask(&players[0], "rematch")
            .problem(409, "match_not_finished");
        test_match.ask(&players[0], "resign").ok();
        test_match
            .ask(&server.guest(), "rematch")
            .problem(403, "forbidden");
        let answers = at_once(4, |index| {
            test_match.ask(&players[index % 2], "rematch").ok()
        });
        let next = TestMatch::of(&answers[0]);
        assert_eq!(ids(&answers), [&next.id; 4]);
        assert_eq!(test_match.read(&players[1]).ok()["rematch_id"], next.id);

        let view = next.read(&players[0]).ok();
        assert_eq!(
            (&view["status"], &view["your_seat"]),
            (&json!("active"), &json!(round % 2))
        );
        assert_eq!(view["options"]["clues"], "keeper");
        test_match = next;
    }
    assert_eq!(server.sql("SELECT count(*) FROM matches"), "6");
}

#[test]
fn a_declined_rematch_can_be_offered_again_and_a_bot_always_agrees() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    test_match.ask(&ada, "resign").ok();
    let offer = TestMatch::of(&test_match.ask(&ada, "rematch").ok());
    offer.ask(&bob, "decline").ok();
    assert_ne!(test_match.ask(&bob, "rematch").ok()["id"], offer.id);

    let test_match = TestMatch::create(&ada, PUZZLE, json!({"bot": "perfect"}));
    test_match.ask(&ada, "resign").ok();
    let again = test_match.ask(&ada, "rematch").ok();
    assert_eq!(
        (&again["your_seat"], &again["move_counts"]),
        (&json!(1), &json!([1]))
    );
}

#[test]
fn one_player_cannot_flood_another_with_challenges() {
    let server = Server::start();
    let (pest, victim, friend) = (server.guest(), server.guest(), server.guest());
    let challenge =
        |from| TestMatch::try_create(from, PUZZLE, json!({"opponent": victim.username}));
    let replies = at_once(12, |_| challenge(&pest));
    assert_eq!(tally(&replies, "rate_limited"), (5, 7));

    let open: Vec<_> = replies
        .iter()
        .filter(|reply| reply.status == 201)
        .map(|reply| TestMatch::of(&reply.json))
        .collect();
    open[0].ask(&pest, "cancel").ok();
    challenge(&pest).problem(429, "rate_limited");
    challenge(&friend).expect(201);
    open[1].ask(&victim, "join").ok();
    challenge(&pest).expect(201);
}
