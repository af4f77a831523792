//! What becomes of the other ways in when a password is set.

use serde_json::json;

use super::{assert_unconfirmed, id_of};
use crate::harness::{Client, code_in};
use crate::history::columns;
use crate::identities::{Provider, server_for};

#[test]
fn a_change_or_recovery_of_the_password_leaves_no_other_way_in() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    for way in ["change", "own-code", "operators-code"] {
        let owner = server.player(way);
        let (id, old_code) = (id_of(&owner), owner.new_recovery_code());
        let [own, intruders] = ["own", "intruder's"].map(|whose| format!("{whose} {way}"));
        owner.link(&provider.token_of(&own)).ok();
        owner.link(&provider.token_of(&intruders)).ok();
        let intruder = owner.enter(owner.sign_in_by(&provider.token_of(&intruders)));

        let recover = |code: &str| owner.recover(way, code, Client::NEW_PASSWORD);
        let (answer, owner) = if way == "change" {
            let changed = owner.change_password(Client::PASSWORD, Client::NEW_PASSWORD);
            (changed.ok(), owner.clone())
        } else {
            let session = match way {
                "own-code" => recover(&old_code).expect(201),
                _ => recover(&server.operators_code(way)).expect(201),
            };
            owner.get("/v1/me").problem(401, "unauthenticated");
            (session.clone(), owner.signed_in(&session))
        };

        intruder.get("/v1/me").problem(401, "unauthenticated");
        recover(&old_code).problem(401, "wrong_credentials");
        for subject in [&own, &intruders] {
            assert_unconfirmed(owner.sign_in_by(&provider.token_of(subject)));
            assert_unconfirmed(owner.prove(json!({"id_token": provider.token_of(subject)})));
            (server.guest().link(&provider.token_of(subject))).problem(409, "identity_taken");
        }

        owner.link(&provider.token_of(&own)).ok();
        assert_eq!(
            columns(&json!(owner.identities()), "subject confirmed"),
            json!([[intruders, false], [own, true]])
        );
        let again = owner.sign_in_by(&provider.token_of(&own)).expect(201);
        assert_eq!(again["player"]["id"], id);
        assert_eq!(again["player"]["has_recovery_code"], true);
        recover(&code_in(&answer)).expect(201);
    }
}

#[test]
fn the_operators_code_shuts_out_the_identities_of_an_account_with_no_password() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let anyone = server.anyone();
    let ada = anyone.enter(anyone.sign_in_by(&provider.token_of("ada")));
    ada.link(&provider.token_of("intruder")).ok();
    let code = server.operators_code(&ada.username);
    (anyone.recover(&ada.username, &code, Client::PASSWORD)).expect(201);
    ada.get("/v1/me").problem(401, "unauthenticated");
    assert_unconfirmed(anyone.sign_in_by(&provider.token_of("intruder")));
    assert_eq!(server.sql("SELECT count(*) FROM players"), "1");
}

#[test]
fn a_first_password_leaves_the_other_ways_in_as_they_are() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let anyone = server.anyone();
    let [phone, tablet] =
        [(); 2].map(|()| anyone.enter(anyone.sign_in_by(&provider.token_of("ada"))));
    let code = server.operators_code(&phone.username);

    let first = json!({"password": Client::PASSWORD});
    let profile = phone.put("/v1/me/credentials", first).ok();
    assert_eq!(profile.get("recovery_code"), None);
    tablet.get("/v1/me").ok();
    anyone.sign_in_by(&provider.token_of("ada")).expect(201);
    (anyone.recover(&phone.username, &code, Client::NEW_PASSWORD)).expect(201);
}

#[test]
fn a_player_is_told_whether_a_code_is_in_force_and_nobody_else_is() {
    let server = server_for(&[&Provider::start()]);
    let ada = server.player("ada");
    assert_eq!(ada.get("/v1/me").ok()["has_recovery_code"], false);
    let changed = ada.change_password(Client::PASSWORD, Client::PASSWORD).ok();
    assert_eq!(
        json!([changed["has_recovery_code"], changed["recovery_code"]]),
        json!([false, null])
    );

    ada.new_recovery_code();
    for profile in [
        ada.get("/v1/me").ok(),
        ada.patch("/v1/me", json!({})).ok(),
        ada.sign_in("ada", Client::PASSWORD).expect(201)["player"].take(),
        ada.change_password(Client::PASSWORD, Client::PASSWORD).ok(),
    ] {
        assert_eq!(profile["has_recovery_code"], true);
    }
    for path in ["/v1/players/ada/stats", "/v1/players?prefix=ada"] {
        let seen = server.guest().get(path).ok().to_string();
        assert!(seen.contains("ada") && !seen.contains("recovery"), "{seen}");
    }
}

#[test]
fn an_identity_that_is_not_confirmed_can_be_unlinked() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let ada = server.player("ada");
    ada.link(&provider.token_of("intruder")).ok();
    ada.change_password(Client::PASSWORD, Client::NEW_PASSWORD)
        .ok();
    ada.unlink(&ada.identities()[0]).expect(204);
    let elsewhere = ada.sign_in_by(&provider.token_of("intruder")).expect(201);
    assert_ne!(elsewhere["player"]["id"], id_of(&ada));
}
