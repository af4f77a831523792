use std::sync::Arc;

use serde_json::{Value, json};

use crate::harness::{
    Client, Database, PUZZLE, Received, Server, Stub, TestMatch, crossnine, eventually, run_to_end,
};

const SECRET: &str = "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=";

struct Notified {
    server: Server,
    receiver: Stub,
}

fn server_for(receiver: &Stub, database: &Arc<Database>) -> Server {
    let url = format!("{}/hook?key=url-secret", receiver.url);
    let settings = [
        ("CROSSNINE_WEBHOOK_URL", &*url),
        ("CROSSNINE_WEBHOOK_SECRET", SECRET),
        Server::OPERATOR,
    ];
    Server::on(database, &settings)
}

impl Notified {
    fn start() -> Self {
        let receiver = Stub::start();
        let server = server_for(&receiver, &Database::create());
        Self { server, receiver }
    }

    /// A guest whose push token is this name.
    fn guest(&self, name: &str) -> Client {
        let guest = self.server.guest();
        guest
            .patch("/v1/tokens/current", json!({"push_token": name}))
            .ok();
        guest
    }

    /// Every body so far, each checked against its signature.
    fn bodies(&self) -> Vec<Value> {
        let verifier = standardwebhooks::Webhook::new(SECRET).unwrap();
        let check = |request: &Received| {
            verifier
                .verify(request.body.as_bytes(), &request.headers)
                .unwrap();
            serde_json::from_str(&request.body).unwrap()
        };
        self.receiver.received().iter().map(check).collect()
    }

    /// Who is told what because of `act`, once nothing more is due.
    fn told<T>(&self, act: impl FnOnce() -> T) -> Vec<String> {
        let before = self.bodies().len();
        act();
        let due = "SELECT count(*) FROM outbox WHERE happens_at <= now()";
        eventually("all is sent", || self.server.sql(due) == "0");
        let line = |body: &Value| format!("{} {}", body["type"], body["data"]["push_tokens"]);
        let mut lines: Vec<_> = self.bodies()[before..].iter().map(line).collect();
        lines.sort();
        lines.iter().map(|line| line.replace('"', "")).collect()
    }

    /// Causes one event.
    fn challenge(&self) {
        let opponent = json!({"opponent": self.server.guest().username});
        TestMatch::create(&self.server.guest(), PUZZLE, opponent);
    }

    /// Waits until the job has had a few turns in which it could have sent what is due.
    fn await_turns(&self) {
        let lag = || self.server.metric(r#"job_lag_seconds{job_name="webhook"}"#);
        let before = lag();
        eventually("the job falls behind", || lag() > before + 1.5);
    }

    fn with(settings: &[(&str, &str)]) -> Self {
        let receiver = Stub::start();
        let usual = [
            ("CROSSNINE_WEBHOOK_URL", &*receiver.url),
            ("CROSSNINE_WEBHOOK_SECRET", SECRET),
        ];
        let server = Server::with(&[&usual, settings].concat());
        Self { server, receiver }
    }

    fn await_tries(&self, count: usize) {
        eventually("the webhook is tried", || {
            self.receiver.received().len() >= count
        });
    }
}

const NOTHING: [&str; 0] = [];

#[test]
fn each_player_is_told_what_the_other_did() {
    let app = Notified::start();
    let (ada, bob) = (app.guest("ada"), app.guest("bob"));
    let challenge = json!({"opponent": bob.username, "crossed": [11]});
    let told = app.told(|| TestMatch::create(&ada, PUZZLE, challenge));
    assert_eq!(told, ["match.challenged [bob]"]);
    let game = TestMatch::of(&app.bodies()[0]["data"]["match"]);

    assert_eq!(
        app.told(|| game.ask(&bob, "join").ok()),
        ["match.your_turn [ada]"]
    );
    assert_eq!(
        app.told(|| game.cross(&ada, 33).ok()),
        ["match.your_turn [bob]"]
    );
    let data = &app.bodies()[2]["data"];
    assert_eq!(data["player_id"], bob.get("/v1/me").ok()["id"]);
    assert_eq!(
        data["match"],
        bob.get(&format!("/v1/matches/{}", game.id)).ok()
    );

    assert_eq!(
        app.told(|| game.cross(&bob, 3).ok()),
        ["match.your_turn [ada]"]
    );
    assert_eq!(
        app.told(|| game.cross(&ada, 51).ok()),
        ["match.finished [bob]"]
    );
    assert_eq!(app.server.sql("SELECT count(*) FROM outbox"), "0");
    assert_eq!(
        app.told(|| game.ask(&bob, "rematch").ok()),
        ["match.challenged [ada]"]
    );
}

#[test]
fn nobody_is_told_of_their_own_move_or_of_a_bots_instant_reply() {
    let app = Notified::start();
    let (ada, bob) = (app.guest("ada"), app.guest("bob"));
    let against_bots = || {
        TestMatch::create(&ada, PUZZLE, json!({"bot": "perfect", "seat": 1}));
        let game = TestMatch::create(&ada, PUZZLE, json!({"bot": "perfect", "crossed": [11]}));
        game.cross(&ada, 33).ok();
        game.cross(&ada, 51).ok()
    };
    assert_eq!(app.told(against_bots), NOTHING);

    let mut game = None;
    app.told(|| game = Some(TestMatch::guessing(&ada, &bob, 297)));
    assert_eq!(app.told(|| game.unwrap().add(&bob, 1).ok()), NOTHING);
}

#[test]
fn a_bots_late_reply_is_told() {
    let app = Notified::start();
    let ada = app.guest("ada");
    let game = TestMatch::create(&ada, PUZZLE, json!({"bot": "perfect", "crossed": [11]}));
    app.server
        .sql("ALTER TABLE moves ADD CONSTRAINT no_bot_moves CHECK (seat = 0)");
    game.cross(&ada, 33).ok();
    let told = app.told(|| {
        app.server
            .sql("ALTER TABLE moves DROP CONSTRAINT no_bot_moves");
        ada.get(&format!("{}?after_version=2&wait=20", game.path))
            .ok()
    });
    assert_eq!(told, ["match.your_turn [ada]"]);
}

#[test]
fn a_deadline_is_announced_and_its_passing_is_told_to_both() {
    let app = Notified::start();
    let (ada, bob) = (app.guest("ada"), app.guest("bob"));
    app.told(|| TestMatch::between(&ada, &bob, PUZZLE, json!({"turn_seconds": 3600})));
    let lead = "SELECT deadline - happens_at FROM outbox, matches";
    assert_eq!(app.server.sql(lead), "00:15:00");

    let told = app.told(|| {
        app.server
            .sql("UPDATE outbox SET happens_at = now(), next_try_at = now()")
    });
    assert_eq!(told, ["match.deadline_near [ada]"]);
    let told = app.told(|| {
        app.server
            .sql("UPDATE matches SET deadline = now(), check_at = now()");
        eventually("the match ends", || {
            app.server.sql("SELECT status FROM matches") == "finished"
        });
    });
    assert_eq!(told, ["match.finished [ada]", "match.finished [bob]"]);
}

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
fn what_has_passed_while_the_receiver_was_down_is_not_told() {
    let app = Notified::start();
    app.receiver.answer_status(503);
    let (ada, bob) = (app.guest("ada"), app.guest("bob"));
    let withdrawn = TestMatch::create(&ada, PUZZLE, json!({"opponent": bob.username}));
    withdrawn.ask(&ada, "cancel").ok();
    let game = TestMatch::guessing(&ada, &bob, 297);
    for _ in 0..20 {
        game.add(&bob, 1).ok();
    }
    game.add(&bob, 682).ok();
    game.keep(&bob, 189).ok();
    assert!(
        app.server
            .sql("SELECT count(*) FROM outbox")
            .parse::<u8>()
            .unwrap()
            <= 5
    );

    let Notified { mut server, .. } = app;
    server.kill();
    server.sql("UPDATE outbox SET next_try_at = happens_at");
    let receiver = Stub::start();
    let app = Notified {
        server: server_for(&receiver, server.database()),
        receiver,
    };
    app.told(|| ());
    let bodies = app.bodies();
    assert_eq!(bodies.len(), 1);
    assert_eq!(
        json!([bodies[0]["type"], bodies[0]["data"]["push_tokens"]]),
        json!(["match.your_turn", ["ada"]])
    );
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
fn a_device_gets_the_pushes_of_whoever_is_signed_in_on_it() {
    let app = Notified::start();
    let (ada, phone) = (app.server.guest(), app.server.player("bob"));
    let tablet = phone.signed_in(&phone.sign_in("bob", Client::PASSWORD).expect(201));
    for (device, name) in [(&phone, "phone"), (&tablet, "tablet")] {
        device
            .patch("/v1/tokens/current", json!({"push_token": name}))
            .ok();
    }
    let challenge = || app.told(|| TestMatch::create(&ada, PUZZLE, json!({"opponent": "bob"})));
    assert_eq!(challenge(), ["match.challenged [tablet,phone]"]);
    tablet.send("DELETE", "/v1/tokens/current", "").expect(204);
    assert_eq!(challenge(), ["match.challenged [phone]"]);
    app.guest("phone");
    assert_eq!(challenge(), ["match.challenged []"]);
}

#[test]
fn a_report_reaches_the_webhook() {
    let app = Notified::start();
    let (ada, bob) = (app.guest("ada"), app.guest("bob"));
    let report = json!({"username": bob.username, "reason": "other", "note": "Rude."});
    app.told(|| ada.post("/v1/reports", report).expect(201));
    let listed = app.server.operator().all("/v1/admin/reports?");
    let sent = &app.bodies()[0];
    assert_eq!(
        (&sent["type"], &sent["data"]),
        (&json!("report.created"), &listed[0])
    );
}

#[test]
fn the_outbox_forgets_deleted_players_and_old_events_and_is_unused_without_a_webhook() {
    let mut app = Notified::start();
    app.receiver.answer_status(500);
    let [ada, bob, cy] = ["ada", "bob", "cy"].map(|name| app.guest(name));
    for invited in [&bob, &cy] {
        TestMatch::create(&ada, PUZZLE, json!({"opponent": invited.username}));
    }
    bob.send("DELETE", "/v1/me", "").expect(204);
    let left = "SELECT (SELECT count(*) FROM outbox), (SELECT count(*) FROM push_tokens)";
    assert_eq!(app.server.sql(left), "1|2");

    app.server.kill();
    app.server
        .sql("UPDATE outbox SET happens_at = now() - interval '73 hours'");
    let plain = app.server.twin();
    let (ada, cy) = (ada.via(&plain), cy.via(&plain));
    TestMatch::between(&ada, &cy, PUZZLE, json!({}))
        .cross(&ada, 11)
        .ok();
    eventually("the old event is gone", || plain.sql(left) == "0|2");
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
