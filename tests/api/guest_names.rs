//! A guest's display name is for the people who play them.

use serde_json::json;

use crate::harness::{Client, PUZZLE, Server, Stub, TestMatch, eventually};
use crate::history::await_analysis;

const NAMES: [&str; 2] = ["Alice Archer", "Brian Baker"];

fn named_guests(server: &Server) -> [Client; 2] {
    NAMES.map(|name| {
        let guest = server.guest();
        guest.patch("/v1/me", json!({"display_name": name})).ok();
        guest
    })
}

/// Which of the two names the answer has. It must be about the guest, so that it could have one.
#[track_caller]
fn shown(viewer: &Client, path: &str, about: &Client) -> [bool; 2] {
    let reply = viewer.get(path);
    assert!(
        reply.status == 200 && reply.text.contains(&about.username),
        "{path}: {}",
        reply.text
    );
    NAMES.map(|name| reply.text.contains(name))
}

#[test]
fn a_match_shows_guests_names_only_to_its_players() {
    let server = Server::start();
    let [alice, brian] = named_guests(&server);
    let small = ("cross-purposes", r#"{"up_to": 2}"#);
    let finished = TestMatch::between(&alice, &brian, small, json!({}));
    finished.cross(&alice, 1).ok();
    finished.cross(&brian, 2).ok();
    let watched = TestMatch::between(&alice, &brian, PUZZLE, json!({"spectators": true}));
    await_analysis(&server);
    let (her, him) = (&alice.username, &brian.username);
    let paths = [
        finished.path.clone(),
        format!("/v1/matches/{}", finished.id),
        watched.path.clone(),
        format!("{}?after_version=1", watched.path),
        format!("/v1/matches/{}", watched.id),
        "/v1/matches".into(),
        format!("/v1/matches?player={her}&opponent={him}"),
        "/v1/matches?rated=false&finished_since=2020-01-01".into(),
        "/v1/matches/export".into(),
        format!("/v1/matches/export?player={her}&format=csv"),
        format!("/v1/players/{her}/head-to-head/{him}"),
        "/v1/cross-purposes/explorer?up_to=2".into(),
    ];
    let strangers = [server.anyone(), server.guest(), server.player("eve")];
    for path in &paths {
        // In turn, lest an answer be kept for the next who asks.
        assert_eq!(shown(&brian, path, &alice), [true; 2], "{path}");
        for stranger in &strangers {
            assert_eq!(shown(stranger, path, &alice), [false; 2], "{path}");
        }
    }
    for path in [
        format!("{}/review", finished.path),
        "/v1/cross-purposes/leaderboard".into(),
        "/v1/players?prefix=guest".into(),
        "/v1/players?prefix=alice".into(),
        format!("/v1/players/{her}/progress?kind=cross_purposes"),
    ] {
        assert!(!strangers[1].get(&path).ok().to_string().contains(NAMES[0]));
    }

    let credentials = json!({"password": Client::PASSWORD});
    alice.put("/v1/me/credentials", credentials).ok();
    for path in &paths {
        assert_eq!(shown(&strangers[0], path, &alice), [true, false], "{path}");
    }
}

#[test]
fn a_waiting_guests_name_is_for_whoever_holds_the_invitation() {
    let server = Server::start();
    let [alice, brian] = named_guests(&server);
    let (anyone, stranger) = (server.anyone(), server.guest());
    let listed = TestMatch::create(&alice, PUZZLE, json!({"listed": true}));
    for path in [
        "/v1/lobby",
        &listed.path,
        &format!("/v1/matches/{}", listed.id),
    ] {
        let seen = [&alice, &stranger, &anyone].map(|viewer| shown(viewer, path, &alice)[0]);
        assert_eq!(seen, [true, false, false], "{path}");
    }

    let waiting = TestMatch::try_create(&alice, PUZZLE, json!({})).expect(201);
    let invitation = format!("/v1/invites/{}", waiting["invite_code"].as_str().unwrap());
    assert_eq!(shown(&anyone, &invitation, &alice), [true, false]);
    brian.act(&format!("{invitation}/accept")).ok();
    assert_eq!(shown(&anyone, &invitation, &brian), [true, false]);
    assert_eq!(shown(&alice, &invitation, &brian), [true, true]);

    let challenge = TestMatch::create(&alice, PUZZLE, json!({"opponent": stranger.username}));
    assert!(shown(&stranger, &challenge.path, &alice)[0]);
    assert!(shown(&stranger, "/v1/matches?needs_me=true", &alice)[0]);
    let event = stranger.events().next_match().unwrap();
    assert_eq!(event["players"][0]["display_name"], NAMES[0]);
}

#[test]
fn a_guests_profile_has_their_name_only_for_those_whom_they_played_or_challenged() {
    let server = Server::start();
    let [alice, _] = named_guests(&server);
    let [opponent, challenged, challenger, declined, stranger] = [(); 5].map(|()| server.guest());
    let challenge = |from: &Client, to: &Client| {
        TestMatch::create(from, PUZZLE, json!({"opponent": to.username}))
    };
    TestMatch::between(&opponent, &alice, PUZZLE, json!({"private": true}));
    challenge(&alice, &challenged);
    challenge(&challenger, &alice);
    challenge(&declined, &alice).ask(&alice, "decline").ok();

    let her = &alice.username;
    for (viewer, may_see) in [
        (&opponent, true),
        (&challenged, true),
        (&challenger, false),
        (&declined, false),
        (&stranger, false),
    ] {
        for path in [
            format!("/v1/players/{her}"),
            format!("/v1/players/{her}/stats"),
            format!("/v1/players/{her}/head-to-head/me"),
            format!("/v1/players/me/head-to-head/{her}"),
        ] {
            assert_eq!(shown(viewer, &path, &alice)[0], may_see, "{path}");
        }
        viewer.block(&alice).expect(204);
        assert_eq!(shown(viewer, "/v1/me/blocks", &alice)[0], may_see);
    }
    let profile = format!("/v1/players/{her}");
    assert!(shown(&alice, &profile, &alice)[0] && !shown(&server.anyone(), &profile, &alice)[0]);
}

#[test]
fn challenging_or_reporting_a_guest_does_not_give_their_name_away() {
    let receiver = Stub::start();
    let server = Server::with(&[
        ("CROSSNINE_WEBHOOK_URL", &receiver.url),
        (
            "CROSSNINE_WEBHOOK_SECRET",
            "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=",
        ),
        Server::OPERATOR,
    ]);
    let [alice, brian] = named_guests(&server);
    let mut stream = brian.events();
    let created = TestMatch::try_create(&brian, PUZZLE, json!({"opponent": alice.username}));
    let challenge = TestMatch::of(&created.json);
    let waiting = stream.next_match().unwrap();
    eventually("she is told", || !receiver.received().is_empty());
    assert!(receiver.received()[0].body.contains(NAMES[1]));
    challenge.ask(&alice, "decline").ok();
    let declined = stream.until(|summary| summary["status"] == "cancelled");
    let report = json!({"username": alice.username, "reason": "name"});
    for seen in [
        created.text,
        waiting.to_string(),
        declined.to_string(),
        challenge.read(&brian).text,
        brian.get("/v1/matches/export?player=me").text,
        brian.get("/v1/matches/export?player=me&format=csv").text,
        brian.post("/v1/reports", report).expect(201).to_string(),
    ] {
        assert!(!seen.contains(NAMES[0]), "{seen}");
    }

    let reports = server.operator().all("/v1/admin/reports?");
    assert_eq!(reports[0]["reported_display_name"], NAMES[0]);
    assert_eq!(
        server.set_banned(&alice, false).ok()["display_name"],
        NAMES[0]
    );
}
