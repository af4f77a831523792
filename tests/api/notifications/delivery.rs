//! How events reach a receiver: retries, pauses, signatures and proxies.

use serde_json::json;

use super::{Notified, SECRET, server_for};
use crate::harness::{Database, PUZZLE, Stub, TestMatch, crossnine, eventually, run_to_end};

#[test]
fn a_refused_event_is_tried_again_with_its_id_and_growing_waits() {
    let app = Notified::start();
    app.receiver.answer_status(500);
    let (ada, bob) = (app.guest("ada"), app.guest("bob"));
    TestMatch::create(&ada, PUZZLE, json!({"opponent": bob.username}));
    app.await_tries(2);
    app.server
        .sql("UPDATE outbox SET tries = 7, next_try_at = now()");
    let is_put_off = "SELECT next_try_at - now() BETWEEN '3 min' AND '5 min' FROM outbox";
    eventually("the wait has grown", || {
        app.server
            .sql("UPDATE outbox SET next_try_at = now() WHERE tries = 7");
        app.server.sql(is_put_off) == "t"
    });

    app.receiver.answer_status(204);
    let told = app.told(|| app.server.sql("UPDATE outbox SET next_try_at = now()"));
    assert_eq!(told, ["match.challenged [bob]"]);
    let tries = app.receiver.received();
    assert!(
        (tries.iter()).all(|sent| sent.headers["webhook-id"] == tries[0].headers["webhook-id"])
    );
    let log = app.server.log();
    assert_eq!(log.matches("it answered 500").count(), 1, "{log}");
    assert!(!log.contains("url-secret") && !log.contains(&SECRET[6..]));
}

#[test]
fn an_event_outlives_a_hanging_receiver_and_a_killed_instance() {
    let mut app = Notified::start();
    app.receiver.answer(|_| None);
    let (ada, bob) = (app.guest("ada"), app.guest("bob"));
    let game = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    app.await_tries(1);
    // The first still hangs, and holds up neither a move nor the next event.
    game.cross(&ada, 11).ok();
    app.await_tries(2);
    assert_eq!(app.bodies()[1]["data"]["push_tokens"], json!(["bob"]));

    app.server.kill();
    app.receiver.answer_status(200);
    app.server
        .sql("UPDATE outbox SET next_try_at = next_try_at - interval '18 seconds'");
    app.server = server_for(&app.receiver, app.server.database());
    app.await_tries(3);
    let tries = app.receiver.received();
    assert_eq!(
        tries[2].headers["webhook-id"],
        tries[1].headers["webhook-id"]
    );
}

#[test]
fn a_webhook_without_a_good_secret_stops_the_start() {
    let database = Database::create();
    for secret in [
        &*format!("{SECRET},"),
        "whsec_c2hvcnQ=",
        "not base 64, though it is long enough",
    ] {
        let (succeeded, printed) = run_to_end(crossnine().envs([
            ("DATABASE_URL", &*database.url()),
            ("CROSSNINE_WEBHOOK_URL", "http://127.0.0.1:9/"),
            ("CROSSNINE_WEBHOOK_SECRET", secret),
        ]));
        assert!(
            !succeeded && printed.contains("CROSSNINE_WEBHOOK_SECRET must be"),
            "{printed}"
        );
    }
}

#[test]
fn a_receiver_that_is_gone_gets_nothing_more_until_a_restart() {
    let mut app = Notified::start();
    app.receiver.answer_status(410);
    app.challenge();
    eventually("it is noticed", || {
        app.server.log().contains("410 Gone, and gets no more")
    });
    app.receiver.answer_status(200);
    app.challenge();
    app.await_turns();
    assert_eq!(app.receiver.received().len(), 1);

    app.server.kill();
    app.server = server_for(&app.receiver, app.server.database());
    app.await_tries(3);
}

#[test]
fn retry_after_holds_back_every_event() {
    let in_twenty_minutes = chrono::Utc::now() + chrono::TimeDelta::minutes(20);
    let date = in_twenty_minutes.format("%a, %d %b %Y %T GMT").to_string();
    for (status, header, minutes) in [
        (429, "600", 10),
        (503, &date, 20),
        (429, "18446744073709551615", 60),
    ] {
        let app = Notified::start();
        app.receiver.answer_status(status);
        app.receiver.set_header("Retry-After", header);
        app.challenge();
        let wait = format!(
            "SELECT next_try_at - now() BETWEEN '{} min' AND '{minutes} min' FROM outbox",
            minutes - 2
        );
        eventually("the event is put off", || app.server.sql(&wait) == "t");
        app.challenge();
        app.await_turns();
        assert_eq!(app.receiver.received().len(), 1);
    }
}

#[test]
fn sending_goes_on_after_a_pause() {
    let app = Notified::start();
    app.receiver.answer_status(429);
    app.challenge();
    app.await_tries(1);
    app.receiver.answer_status(200);
    app.told(|| ());
    assert!(app.receiver.received().len() > 1);
}

#[test]
fn while_the_secret_is_changed_either_key_verifies() {
    const NEW: &str = "whsec_ZmVkY2JhOTg3NjU0MzIxMGZlZGNiYTk4NzY1NDMyMTA=";
    let app = Notified::with(&[("CROSSNINE_WEBHOOK_SECRET", &format!("{NEW},{SECRET}"))]);
    app.challenge();
    app.await_tries(1);
    let sent = &app.receiver.received()[0];
    for secret in [NEW, SECRET] {
        let verifier = standardwebhooks::Webhook::new(secret).unwrap();
        verifier
            .verify(sent.body.as_bytes(), &sent.headers)
            .unwrap();
    }
}

#[test]
fn only_https_goes_through_the_environments_proxy() {
    let proxy = Stub::start();
    let proxied = [
        ("HTTP_PROXY", &*proxy.url),
        ("HTTPS_PROXY", &proxy.url),
        ("NO_PROXY", "none.invalid"),
    ];
    let plain = Notified::with(&proxied);
    plain.challenge();
    plain.await_tries(1);
    assert!(proxy.received().is_empty());

    let address = plain.receiver.url.trim_start_matches("http://");
    let url = format!("https://{address}");
    let encrypted = Notified::with(&[&proxied[..], &[("CROSSNINE_WEBHOOK_URL", &url)]].concat());
    encrypted.challenge();
    eventually("the proxy is asked", || !proxy.received().is_empty());
    assert_eq!(proxy.received()[0].path, address);
}
