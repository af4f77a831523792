//! Who is told what, by the webhook.

mod delivery;

use std::sync::Arc;

use serde_json::{Value, json};

use crate::harness::{Client, Database, PUZZLE, Received, Server, Stub, TestMatch, eventually};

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
