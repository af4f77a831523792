//! What a token can do only while it is fresh, and what makes it so.

use serde_json::json;

use super::{id_of, stored_ways_in};
use crate::harness::{Client, Server};
use crate::identities::{Provider, server_for};

/// Found out by unlinking an identity that nobody has.
fn is_fresh(player: &Client) -> bool {
    let reply = player.unlink(&json!({"id": uuid::Uuid::nil()}));
    assert!(reply.status == 404 || reply.json["code"] == "proof_needed");
    reply.status == 404
}

#[test]
fn a_stale_token_changes_no_way_in_until_it_is_proved() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let anyone = server.anyone();
    let ada = anyone.enter(anyone.sign_in_by(&provider.token_of("ada")));
    ada.link(&provider.token_of("spare")).ok();
    let (id, spare) = (id_of(&ada), ada.identities().remove(0));
    assert_eq!(spare["subject"], "spare");
    let first_password = json!({"password": Client::PASSWORD});
    let changes: [&dyn Fn() -> _; 5] = [
        &|| ada.link(&provider.token_of("another")),
        &|| ada.unlink(&spare),
        &|| ada.patch("/v1/me", json!({"username": "lovelace"})),
        &|| ada.put("/v1/me/credentials", first_password.clone()),
        &|| ada.delete("/v1/me"),
    ];
    for change in changes {
        server.make_tokens_stale();
        let before = stored_ways_in(&server, &id);
        change().problem(403, "proof_needed");
        assert_eq!(stored_ways_in(&server, &id), before);

        ada.prove(json!({"id_token": provider.token_of("ada")}))
            .expect(204);
        let before = stored_ways_in(&server, &id);
        let changed = change();
        assert!(changed.status < 300, "{}", changed.text);
        assert_ne!(stored_ways_in(&server, &id), before);
    }
}

#[test]
fn a_stale_token_does_all_that_is_no_way_in() {
    let server = Server::start();
    let ada = server.player("ada");
    server.make_tokens_stale();
    let change = json!({"display_name": "Ada", "challenges_from": "nobody"});
    ada.patch("/v1/me", change).ok();
    ada.block(&server.guest()).expect(204);
    assert!(ada.identities().is_empty());
    ada.delete("/v1/me").problem(403, "proof_needed");
    ada.delete("/v1/tokens").expect(204);
}

#[test]
fn a_token_is_fresh_for_ten_minutes_or_as_long_as_is_set() {
    let server = Server::start();
    let ada = server.player("ada");
    server.age_proofs(540);
    assert!(is_fresh(&ada));
    server.age_proofs(61);
    assert!(!is_fresh(&ada));

    let lenient = Server::on(server.database(), &[("CROSSNINE_PROOF_SECONDS", "3600")]);
    ada.via(&lenient).delete("/v1/me").expect(204);
}

#[test]
fn a_guests_token_is_always_fresh() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let [linking, registering, leaving] = [(); 3].map(|()| server.guest());
    server.make_tokens_stale();
    linking.link(&provider.token_of("ada")).ok();
    let credentials = json!({"username": "bob", "password": Client::PASSWORD});
    registering.put("/v1/me/credentials", credentials).ok();
    leaving.delete("/v1/me").expect(204);
    // They have just given an ID token and a password.
    assert!(is_fresh(&linking) && is_fresh(&registering));
    server.make_tokens_stale();
    assert!(!is_fresh(&linking) && !is_fresh(&registering));
}

#[test]
fn each_kind_of_proof_makes_only_its_own_token_fresh() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let ada = server.player("ada");
    ada.link(&provider.token_of("ada")).ok();
    let tablet = ada.enter(ada.sign_in_by(&provider.token_of("ada")));
    let with_nonce = provider.token(1, json!({"sub": "ada", "nonce": "n"}));
    let proofs: [&dyn Fn() -> _; 3] = [
        &|| ada.prove(json!({"password": Client::PASSWORD})),
        &|| ada.prove(json!({"id_token": with_nonce, "nonce": "n"})),
        &|| ada.ask_recovery_code(Client::PASSWORD),
    ];
    for proof in proofs {
        server.make_tokens_stale();
        assert!(proof().status < 300);
        assert!(is_fresh(&ada) && !is_fresh(&tablet));
    }
    server.make_tokens_stale();
    ada.change_password(Client::PASSWORD, Client::NEW_PASSWORD)
        .ok();
    assert!(is_fresh(&ada));
    let code = server.operators_code("ada");
    let recovered = ada.enter(ada.recover("ada", &code, Client::PASSWORD));
    assert!(is_fresh(&recovered));
}

#[test]
fn a_proof_must_be_the_players_own() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let ada = server.player("ada");
    let eve = ada.enter(ada.sign_in_by(&provider.token_of("eve")));
    server.make_tokens_stale();

    ada.prove(json!({"password": "not this one"}))
        .problem(401, "wrong_credentials");
    for subject in ["eve", "nobody"] {
        ada.prove(json!({"id_token": provider.token_of(subject)}))
            .refused(401, "wrong_credentials", "identity_not_linked");
    }
    let both = json!({"password": Client::PASSWORD, "id_token": provider.token_of("eve")});
    for body in [json!({}), json!({"nonce": "n"}), both] {
        ada.prove(body).problem(400, "invalid_request");
    }
    for password in [Client::PASSWORD, ""] {
        eve.prove(json!({"password": password}))
            .refused(403, "forbidden", "needs_password");
    }
    (server.anyone().prove(json!({"password": Client::PASSWORD}))).problem(401, "unauthenticated");
    assert!(!is_fresh(&ada) && !is_fresh(&eve));
    assert_eq!(server.sql("SELECT count(*) FROM players"), "2");
}

#[test]
fn guesses_with_a_borrowed_token_are_throttled_and_the_owners_token_is_not() {
    let server = Server::with(&[("CROSSNINE_RATE_LIMITS", "on")]);
    let ada = server.player("ada");
    let borrowed = ada.enter(ada.sign_in("ada", Client::PASSWORD));
    let guess = |route: usize, password: &str| match route % 3 {
        0 => borrowed.prove(json!({"password": password})),
        1 => borrowed.ask_recovery_code(password),
        _ => borrowed.change_password(password, Client::NEW_PASSWORD),
    };
    for route in 0..10 {
        let refusal = guess(route, "a guess");
        let field = ["password", "current_password", "current_password"][route % 3];
        assert_eq!(refusal.json["field"], field);
        refusal.refused(401, "wrong_credentials", "wrong_password");
    }
    for route in 0..3 {
        guess(route, Client::PASSWORD).problem(429, "rate_limited");
    }
    ada.change_password(Client::PASSWORD, Client::NEW_PASSWORD)
        .ok();
}
