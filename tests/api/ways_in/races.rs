//! An intruder's request meets the owner's recovery, in either order.

use serde_json::json;

use super::{assert_unconfirmed, id_of};
use crate::harness::{Client, Gate, Reply, Server, code_in};
use crate::identities::{Provider, server_with};

const HAS_LOCKED: &str = "pg_current_xact_id_if_assigned() IS NOT NULL";
const INTRUDERS_PASSWORD: &str = "the intruder's own choice";

/// An account whose password an intruder knows, and to which they have linked an identity.
struct Scene {
    server: Server,
    provider: Provider,
}

impl Scene {
    fn start() -> Self {
        let provider = Provider::start();
        let server = server_with(&[&provider], &Gate::SETTINGS);
        Self { server, provider }
    }

    /// The intruder's device, and the owner's recovery code.
    fn invade(&self, username: &str) -> (Client, String) {
        let intruder = self.server.player(username);
        intruder.link(&self.provider.token_of(username)).ok();
        (intruder, self.server.operators_code(username))
    }

    /// Each request is named as the account that it is tried on.
    fn attempt(&self, intruder: &Client) -> Reply {
        let name = &*intruder.username;
        match name {
            "link" => intruder.link(&self.provider.token_of("second")),
            "code" => intruder.ask_recovery_code(Client::PASSWORD),
            "change" => intruder.change_password(Client::PASSWORD, INTRUDERS_PASSWORD),
            "sign-in" => intruder.sign_in(name, Client::PASSWORD),
            "oidc" => intruder.sign_in_by(&self.provider.token_of(name)),
            "delete" => intruder.delete("/v1/me"),
            _ => panic!("{name}"),
        }
    }

    /// Neither what the intruder had nor what `gained` gave them opens the account.
    fn assert_shut_out(&self, intruder: &Client, gained: &Reply) {
        let name = &*intruder.username;
        intruder.get("/v1/me").problem(401, "unauthenticated");
        assert_unconfirmed(intruder.sign_in_by(&self.provider.token_of(name)));
        if gained.json["token"].is_string() {
            (intruder.signed_in(&gained.json).get("/v1/me")).problem(401, "unauthenticated");
        }
        if gained.json["recovery_code"].is_string() {
            (intruder.recover(name, &code_in(&gained.json), INTRUDERS_PASSWORD))
                .problem(401, "wrong_credentials");
        }
        intruder.sign_in(name, Client::NEW_PASSWORD).expect(201);
    }
}

#[test]
fn a_request_that_a_recovery_gets_ahead_of_is_refused() {
    let scene = Scene::start();
    for name in ["link", "code", "change", "sign-in", "oidc", "delete"] {
        let (intruder, code) = scene.invade(name);
        let [recovered, refused] =
            Gate::before(scene.server.database(), "DELETE ON tokens", HAS_LOCKED).race(
                || intruder.recover(name, &code, Client::NEW_PASSWORD),
                || scene.attempt(&intruder),
            );
        assert!(matches!(refused.status, 401 | 403), "{name}: {refused:?}");
        scene.assert_shut_out(&intruder, &refused);
        let session = recovered.expect(201);
        assert_eq!(intruder.signed_in(&session).identities().len(), 1);
        (intruder.recover(name, &code_in(&session), Client::PASSWORD)).expect(201);
    }
}

#[test]
fn a_recovery_takes_away_what_a_request_just_ahead_of_it_gained() {
    let scene = Scene::start();
    for (name, event) in [
        ("link", "INSERT ON identities"),
        ("code", "INSERT ON recovery_codes"),
        ("change", "UPDATE ON players"),
        ("sign-in", "INSERT ON tokens"),
        ("oidc", "INSERT ON tokens"),
    ] {
        let (intruder, code) = scene.invade(name);
        let id = id_of(&intruder);
        let recover = |code: &str| intruder.recover(name, code, Client::NEW_PASSWORD);
        let [gained, mut recovered] = Gate::before(scene.server.database(), event, HAS_LOCKED)
            .race(|| scene.attempt(&intruder), || recover(&code));
        assert!(gained.status < 300, "{name}: {gained:?}");
        if matches!(name, "code" | "change") {
            recovered.problem(401, "wrong_credentials");
            recovered = recover(&scene.server.operators_code(name));
        }
        let owner = intruder.enter(recovered);
        assert_eq!(id_of(&owner), id);
        assert!((owner.identities().iter()).all(|identity| identity["confirmed"] == json!(false)));
        scene.assert_shut_out(&intruder, &gained);
    }
}
