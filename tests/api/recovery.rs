use serde_json::json;

use crate::harness::{Client, Gate, Reply, Server};
use crate::identities::{Provider, server_for};

fn recover(server: &Server, username: &str, code: &str, password: &str) -> Reply {
    server.anyone().recover(username, code, password)
}

#[test]
fn the_latest_code_sets_a_password_once_and_signs_other_devices_out() {
    let server = Server::with(&[("CROSSNINE_LOG", "trace")]);
    let (ada, _bob) = (server.player("ada"), server.player("bob"));
    let (replaced, code) = (ada.new_recovery_code(), ada.new_recovery_code());
    for (username, code) in [
        ("ada", &*replaced),
        ("bob", &code),
        ("eve", &code),
        ("ada", "?"),
    ] {
        recover(&server, username, code, Client::NEW_PASSWORD).problem(401, "wrong_credentials");
    }
    recover(&server, "ada", &code, "short").invalid("password");

    let mut stream = ada.events();
    let as_typed = code.to_lowercase().replace('-', " ").replace('0', "o");
    let session = recover(&server, " ADA", &as_typed, Client::NEW_PASSWORD).expect(201);
    assert_eq!(stream.next_match(), None);
    ada.get("/v1/me").problem(401, "unauthenticated");
    assert_eq!(
        ada.signed_in(&session).get("/v1/me").ok()["username"],
        "ada"
    );
    ada.sign_in("ada", Client::PASSWORD)
        .problem(401, "wrong_credentials");
    ada.sign_in("ada", Client::NEW_PASSWORD).expect(201);
    recover(&server, "ada", &code, "yet another one").problem(401, "wrong_credentials");

    let log = server.log();
    for secret in [
        &*code,
        &code.replace('-', ""),
        &as_typed,
        Client::NEW_PASSWORD,
    ] {
        assert!(!log.contains(secret));
    }
}

#[test]
fn a_code_needs_the_password_and_is_stored_hashed() {
    let server = Server::start();
    let (ada, wrong) = (
        server.player("ada"),
        json!({"current_password": "not this one"}),
    );
    ada.post("/v1/me/recovery-code", wrong.clone())
        .problem(401, "wrong_credentials");
    (server.guest().post("/v1/me/recovery-code", wrong)).refused(
        403,
        "forbidden",
        "needs_password",
    );
    let code = ada.new_recovery_code().replace('-', "");
    let is_hashed = format!("SELECT hash = sha256('{code}') FROM recovery_codes");
    assert_eq!(server.sql(&is_hashed), "t");
    ada.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(server.sql(&is_hashed), "");
}

#[test]
fn wrong_codes_are_throttled_with_wrong_passwords_and_the_right_one_still_works() {
    let server = Server::with(&[("CROSSNINE_RATE_LIMITS", "on")]);
    let ada = server.player("ada");
    let code = ada.new_recovery_code();
    ada.sign_in("ada", "not this one").expect(401);
    for _ in 0..9 {
        recover(
            &server,
            "ada",
            "7KQM-2X9D-W4HT-B0ZC-5NRA",
            Client::NEW_PASSWORD,
        )
        .expect(401);
    }
    ada.sign_in("ada", Client::PASSWORD)
        .problem(429, "rate_limited");
    recover(
        &server,
        "ada",
        "7KQM-2X9D-W4HT-B0ZC-5NRA",
        Client::NEW_PASSWORD,
    )
    .problem(429, "rate_limited");
    recover(&server, "ada", &code, Client::NEW_PASSWORD).expect(201);
    ada.sign_in("ada", Client::NEW_PASSWORD).expect(201);
}

#[test]
fn of_two_uses_of_one_code_only_the_first_counts() {
    let server = Server::with(&Gate::SETTINGS);
    let ada = server.player("ada");
    let code = ada.new_recovery_code();
    let gate = Gate::before(server.database(), "INSERT ON recovery_codes", "true");
    let [first, second] = gate.race(
        || recover(&server, "ada", &code, "the first one"),
        || recover(&server, "ada", &code, "the second one"),
    );
    second.problem(401, "wrong_credentials");
    ada.signed_in(&first.expect(201)).get("/v1/me").ok();
    ada.sign_in("ada", "the first one").expect(201);
}

#[test]
fn the_operator_lets_even_a_guest_back_in() {
    let server = Server::with(&[Server::OPERATOR]);
    let guest = server.guest();
    let path = format!("/v1/admin/players/{}/recovery-code", guest.username);
    guest.act(&path).problem(401, "unauthenticated");
    let code = server.operators_code(&guest.username);

    server.set_banned(&guest, true).ok();
    recover(&server, &guest.username, &code, Client::NEW_PASSWORD).problem(403, "banned");
    server.set_banned(&guest, false).ok();
    let session = recover(&server, &guest.username, &code, Client::NEW_PASSWORD).expect(201);
    assert_eq!(session["player"]["guest"], false);
}

#[test]
fn asking_for_a_code_with_no_password_names_the_true_cause() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let ask = |player: Client| player.post("/v1/me/recovery-code", json!({}));
    let anyone = server.anyone();
    let by_identity = anyone.enter(anyone.sign_in_by(&provider.token_of("ada")));
    for player in [server.guest(), by_identity] {
        ask(player).refused(403, "forbidden", "needs_password");
    }
    ask(server.player("ada")).refused(400, "invalid_request", "missing");
}
