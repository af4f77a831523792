use serde_json::json;

use crate::harness::{Client, Reply, Server, TRIPLE_NINE, TestMatch, at_once, tally};
use crate::identities::{Provider, server_with};

const LIMITS: (&str, &str) = ("CROSSNINE_RATE_LIMITS", "on");
const BEHIND_PROXY: [(&str, &str); 2] = [
    LIMITS,
    ("CROSSNINE_TRUSTED_PROXIES", "127.0.0.1, 192.0.2.0/24"),
];

/// How many calls pass before the first is rate limited.
#[track_caller]
fn allowed(most: usize, call: impl Fn(usize) -> Reply) -> usize {
    (0..most)
        .position(|index| call(index).status == 429)
        .expect("never limited")
}

#[test]
fn a_class_of_thirty_behind_one_address_is_not_limited() {
    let server = Server::with(&[LIMITS]);
    at_once(30, |index| {
        let pupil = if index % 2 == 0 {
            server.guest()
        } else {
            server.player(&format!("pupil{index}"))
        };
        let friend = server.guest();
        TestMatch::between(&pupil, &friend, TRIPLE_NINE, json!({}));
        let test_match =
            TestMatch::create(&pupil, TRIPLE_NINE, json!({"bot": "easy", "game_count": 1}));
        while test_match.follow_hint(&pupil)["status"] == "active" {}
        pupil
            .post("/v1/cross-purposes/solve", json!({"up_to": 3}))
            .ok();
    });
}

#[test]
fn a_school_behind_one_address_signs_in_and_takes_invitations_without_limit() {
    let provider = Provider::start();
    let server = server_with(&[&provider], &[LIMITS]);
    let (anyone, teacher) = (server.anyone(), server.player("teacher"));
    let waiting = TestMatch::try_create(&teacher, TRIPLE_NINE, json!({})).expect(201);
    let invitation = format!("/v1/invites/{}", waiting["invite_code"].as_str().unwrap());
    at_once(2, |class| {
        for pupil in 0..85 {
            server.guest().get(&invitation).ok();
            (anyone.sign_in_by(&provider.token_of(&format!("{class} {}", pupil % 30)))).expect(201);
        }
    });
    anyone.sign_in("teacher", Client::PASSWORD).expect(201);
}

#[test]
fn failed_sign_ins_proofs_and_recoveries_share_a_limit_that_a_right_code_passes() {
    let provider = Provider::start();
    let server = server_with(&[&provider], &BEHIND_PROXY);
    let ada = server.player("ada");
    let code = ada.new_recovery_code();
    let fail = |index: usize| match index % 3 {
        0 => ada.sign_in_by("not a token"),
        1 => ada.prove(json!({"id_token": "not a token"})),
        _ => ada.recover(&format!("player{index}"), &code, Client::NEW_PASSWORD),
    };
    assert!(allowed(150, fail) >= 120);
    // One more is let through every two seconds, so each is tried a few times.
    let by_password = |index| ada.sign_in(&format!("player{index}"), "a guess");
    allowed(5, by_password);
    for route in 0..3 {
        allowed(5, |index| fail(3 * index + route));
    }
    (server
        .client_at("203.0.113.1")
        .sign_in("ada", Client::PASSWORD))
    .expect(201);
    server.guest();
    ada.recover("ada", &code, Client::NEW_PASSWORD).expect(201);
}

#[test]
fn forwarding_headers_count_only_from_trusted_proxies() {
    let register = |server: &Server, chain: String| server.client_at(&chain).act("/v1/guests");
    let direct = Server::with(&[LIMITS]);
    allowed(600, |index| {
        register(&direct, format!("203.0.113.{}", index % 256))
    });

    let proxied = Server::with(&BEHIND_PROXY);
    allowed(600, |index| {
        register(
            &proxied,
            format!("203.0.113.{0}, 198.51.100.7, 192.0.2.{0}", index % 256),
        )
    });
    allowed(600, |index| {
        register(&proxied, format!("2001:db8::{index}"))
    });
    register(&proxied, "198.51.100.8:4711".into()).expect(201);
}

#[test]
fn players_addresses_guests_and_invite_guesses_each_have_a_limit() {
    let server = Server::with(&BEHIND_PROXY);
    let (busy, guesser) = (server.guest(), server.guest());
    assert!(
        allowed(2_000, |index| busy
            .with_header("x-forwarded-for", &format!("2001:db8:{index}::"))
            .get("/v1/me"))
            >= 200
    );
    assert!(allowed(100, |_| guesser.act("/v1/invites/AAA-AAA-AAA/accept")) >= 60);
    assert!(allowed(600, |_| server.client_at("203.0.113.1").act("/v1/guests")) >= 400);
    let flooder = server.client_at("203.0.113.2");
    at_once(4, |_| allowed(10_000, |_| flooder.get("/v1/me")));
    flooder.get("/health/ready").ok();

    let listener = server.guest();
    let _open: Vec<_> = (0..100).map(|_| listener.events()).collect();
    listener.get("/v1/me/events").problem(429, "rate_limited");
}

#[test]
fn one_player_cannot_fill_the_lobby() {
    let server = Server::with(&[LIMITS]);
    let guest = server.guest();
    let list = |_| TestMatch::try_create(&guest, TRIPLE_NINE, json!({"listed": true}));
    assert_eq!(tally(&at_once(14, list), "rate_limited"), (10, 4));
    TestMatch::create(&guest, TRIPLE_NINE, json!({}));
}

#[test]
fn wrong_passwords_are_throttled_across_instances_without_locking_the_owner_out() {
    let server = Server::with(&BEHIND_PROXY);
    let twin = Server::on(server.database(), &BEHIND_PROXY);
    let signed_in = server.player("ada");
    let guess = |index: usize, address: &str| {
        [&server, &twin][index % 2]
            .client_at(address)
            .sign_in(["ada", " ADA"][index % 2], "a guess")
    };

    assert_eq!(
        tally(
            &at_once(14, |index| guess(index, "203.0.113.1")),
            "rate_limited"
        ),
        (0, 4)
    );
    twin.client_at("203.0.113.1")
        .sign_in("ada", Client::PASSWORD)
        .problem(429, "rate_limited");
    for index in 2..12 {
        guess(index, &format!("203.0.113.{index}")).problem(401, "wrong_credentials");
    }
    assert_eq!(allowed(10, |index| guess(index, "203.0.113.99")), 2);

    let change = json!({"password": Client::PASSWORD, "current_password": Client::PASSWORD});
    let beside_the_stranger = signed_in.with_header("x-forwarded-for", "203.0.113.1");
    beside_the_stranger
        .send("PUT", "/v1/me/credentials", change.to_string())
        .ok();
    for _ in 0..3 {
        twin.client_at("198.51.100.1")
            .sign_in("ada", Client::PASSWORD)
            .expect(201);
    }
    server.sql("UPDATE password_attempts SET expires_at = now()");
    twin.client_at("203.0.113.1")
        .sign_in("ada", Client::PASSWORD)
        .expect(201);
}

#[test]
fn paths_and_methods_that_do_not_exist_are_limited_too() {
    let server = Server::with(&BEHIND_PROXY);
    for (address, method, path) in [
        ("203.0.113.1", "GET", "/v1/nowhere"),
        ("203.0.113.2", "PUT", "/v1/lobby"),
    ] {
        let flooder = server.client_at(address);
        at_once(4, |_| allowed(10_000, |_| flooder.send(method, path, "")));
    }
}
