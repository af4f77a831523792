//! OpenID Connect, against a stub that signs whatever it is told to. `scripts/check-sign-in` uses
//! a real provider.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use openidconnect::core::{CoreEdDsaPrivateSigningKey, CoreJwsSigningAlgorithm};
use openidconnect::{JsonWebKeyId, PrivateSigningKey};
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Server, Stub, TRIPLE_NINE, TestMatch, at_once, tally};
use crate::history::columns;

pub struct Provider(Stub);

/// Each number gives a key of its own.
fn key(number: u8) -> CoreEdDsaPrivateSigningKey {
    const PKCS8_HEADER: &[u8] = b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";
    let der = STANDARD.encode([PKCS8_HEADER, &[number; 32]].concat());
    let pem = format!("-----BEGIN PRIVATE KEY-----\n{der}\n-----END PRIVATE KEY-----\n");
    let id = JsonWebKeyId::new(number.to_string());
    CoreEdDsaPrivateSigningKey::from_ed25519_pem(&pem, Some(id)).unwrap()
}

fn encode(part: &Value) -> String {
    URL_SAFE_NO_PAD.encode(part.to_string())
}

impl Provider {
    pub fn start() -> Self {
        let provider = Self(Stub::start());
        provider.publish(1);
        provider
    }

    fn publish(&self, number: u8) {
        let keys = json!({"keys": [key(number).as_verification_key()]});
        let document = json!({"jwks_uri": format!("{}/keys", self.0.url)});
        self.0.answer(move |request| match &*request.path {
            "/.well-known/openid-configuration" => Some((200, document.to_string())),
            _ => Some((200, keys.to_string())),
        });
    }

    /// A token that has not been used.
    pub fn token_of(&self, subject: &str) -> String {
        self.token(1, json!({"sub": subject}))
    }

    pub fn token(&self, number: u8, changes: Value) -> String {
        let now = chrono::Utc::now().timestamp();
        let mut claims = json!({"iss": self.0.url, "sub": "007", "aud": "ios", "iat": now, "exp": now + 600,
                                "email": "ada@example.org", "email_verified": "true",
                                "jti": uuid::Uuid::now_v7()});
        claims
            .as_object_mut()
            .unwrap()
            .extend(changes.as_object().unwrap().clone());
        let header = json!({"alg": "EdDSA", "kid": number.to_string()});
        let signed = format!("{}.{}", encode(&header), encode(&claims));
        let signature = key(number).sign(&CoreJwsSigningAlgorithm::EdDsa, signed.as_bytes());
        format!("{signed}.{}", URL_SAFE_NO_PAD.encode(signature.unwrap()))
    }
}

pub fn server_for(providers: &[&Provider]) -> Server {
    server_with(providers, &[])
}

pub fn server_with(providers: &[&Provider], settings: &[(&str, &str)]) -> Server {
    let pairs = |provider: &&Provider| format!("{0}=ios, {0}=android", provider.0.url);
    let setting = providers.iter().map(pairs).collect::<Vec<_>>().join(",");
    let basics = [
        ("CROSSNINE_OIDC_PROVIDERS", &*setting),
        ("CROSSNINE_LOG", "debug"),
        Server::OPERATOR,
    ];
    Server::with(&[&basics, settings].concat())
}

fn sign_in(server: &Server, id_token: &str) -> Reply {
    server.anyone().sign_in_by(id_token)
}

#[test]
fn an_identity_is_its_issuer_and_subject_and_never_its_email() {
    let (apple, google) = (Provider::start(), Provider::start());
    let server = server_for(&[&apple, &google]);
    let player_of = |token: String| sign_in(&server, &token).expect(201)["player"].clone();
    let firsts = at_once(6, |_| player_of(apple.token(1, json!({}))));
    let ada = &firsts[0];
    assert!(firsts.iter().all(|player| player == ada) && ada["guest"] == false);

    let elsewhere = json!({"aud": "android", "email": "lovelace@example.org"});
    assert_eq!(&player_of(apple.token(1, elsewhere)), ada);
    assert_ne!(
        player_of(apple.token(1, json!({"sub": "008"})))["id"],
        ada["id"]
    );
    assert_ne!(player_of(google.token(1, json!({})))["id"], ada["id"]);
    assert!(!server.log().contains("example.org") && !server.log().contains("eyJ"));
}

#[test]
fn a_token_that_is_wrong_in_any_way_is_refused_with_the_reason() {
    let (provider, stranger) = (Provider::start(), Provider::start());
    let server = server_for(&[&provider]);
    let good = provider.token(1, json!({}));
    let other = provider.token(1, json!({"sub": "008"}));
    let [header, claims, _] = good.split('.').collect::<Vec<_>>()[..] else {
        panic!()
    };
    let with_algorithm = |alg| format!("{}.{claims}.", encode(&json!({"alg": alg, "kid": "1"})));
    for (token, reason) in [
        (
            provider.token(1, json!({"aud": "another-app"})),
            "wrong_audience",
        ),
        (
            provider.token(1, json!({"aud": ["ios", "another-app"]})),
            "wrong_audience",
        ),
        (
            provider.token(1, json!({"exp": 1_700_000_000})),
            "id_token_expired",
        ),
        (provider.token(2, json!({})), "wrong_signature"),
        (
            format!("{header}.{claims}.{}", other.rsplit('.').next().unwrap()),
            "wrong_signature",
        ),
        (with_algorithm("none"), "wrong_signature"),
        (with_algorithm("HS256"), "wrong_signature"),
        (stranger.token(1, json!({})), "unknown_issuer"),
        (provider.token(1, json!({"sub": "a\0"})), "not_id_token"),
        ("ya29.an-access-token".to_owned(), "not_id_token"),
    ] {
        sign_in(&server, &token).refused(401, "wrong_credentials", reason);
    }
    let with_nonce = |token: &str, nonce| {
        server.anyone().post(
            "/v1/tokens/oidc",
            json!({"id_token": token, "nonce": nonce}),
        )
    };
    let bound = provider.token(1, json!({"nonce": "n"}));
    with_nonce(&bound, "m").refused(401, "wrong_credentials", "wrong_nonce");
    with_nonce(&good, "n").refused(401, "wrong_credentials", "wrong_nonce");
    assert_eq!(server.sql("SELECT count(*) FROM players"), "0");
    assert!(stranger.0.received().is_empty());
    with_nonce(&bound, "n").expect(201);
}

#[test]
fn keys_are_cached_follow_rotation_and_outlast_the_provider() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let with_key = |number| sign_in(&server, &provider.token(number, json!({})));
    provider.0.answer_status(500);
    with_key(1).problem(503, "unavailable");

    provider.publish(1);
    with_key(1).expect(201);
    let asked = provider.0.received().len();
    provider.0.answer_status(500);
    with_key(1).expect(201);
    assert_eq!(provider.0.received().len(), asked);
    with_key(2).problem(503, "unavailable");

    provider.publish(2);
    with_key(2).expect(201);
    with_key(1).refused(401, "wrong_credentials", "wrong_signature");
}

#[test]
fn a_guest_who_links_an_identity_is_a_full_player_with_no_password() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let (guest, token) = (server.guest(), || provider.token_of("007"));
    guest
        .patch("/v1/me", json!({"username": "ada"}))
        .problem(403, "forbidden");
    assert_eq!(guest.link(&token()).ok()["guest"], false);
    guest.link(&token()).ok();
    server.guest().link(&token()).problem(409, "identity_taken");
    assert_eq!(
        server.sql("SELECT count(*) FROM players WHERE password_hash IS NULL"),
        "1"
    );

    TestMatch::create(&guest, TRIPLE_NINE, json!({"rated": true}));
    guest.patch("/v1/me", json!({"username": "ada"})).ok();
    assert_eq!(
        sign_in(&server, &token()).expect(201)["player"]["username"],
        "ada"
    );
    guest.sign_in("ada", "").problem(401, "wrong_credentials");

    let ways = guest.get("/v1/me/identities").ok();
    assert_eq!(
        json!([ways["has_password"], ways["items"][0]["issuer"]]),
        json!([false, provider.0.url])
    );
    let path = format!(
        "/v1/me/identities/{}",
        ways["items"][0]["id"].as_str().unwrap()
    );
    guest
        .send("DELETE", &path, "")
        .refused(403, "forbidden", "needs_password");
    let password = json!({"password": Client::PASSWORD}).to_string();
    guest.send("PUT", "/v1/me/credentials", password).ok();
    guest
        .patch("/v1/me", json!({"username": "eve"}))
        .problem(403, "forbidden");
    guest.send("DELETE", &path, "").expect(204);
    assert_ne!(
        sign_in(&server, &token()).expect(201)["player"]["username"],
        "ada"
    );
}

#[test]
fn a_ban_holds_for_an_identity_and_deleting_the_account_erases_it() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let token = || provider.token_of("007");
    let enter = || {
        server
            .anyone()
            .signed_in(&sign_in(&server, &token()).expect(201))
    };
    let ada = enter();
    server.set_banned(&ada, true).ok();
    sign_in(&server, &token()).problem(403, "banned");
    server.set_banned(&ada, false).ok();
    enter().send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(server.sql("SELECT count(*) FROM identities"), "0");
    assert_ne!(enter().username, ada.username);
}

#[test]
fn an_id_token_is_taken_once_by_whichever_route_or_instance() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let setting = format!("{}=ios", provider.0.url);
    let twin = Server::on(server.database(), &[("CROSSNINE_OIDC_PROVIDERS", &setting)]);
    let first = provider.token_of("ada");
    let replies = at_once(6, |index| sign_in([&server, &twin][index % 2], &first));
    assert_eq!(tally(&replies, "wrong_credentials"), (1, 5));

    let ada = (server.anyone()).enter(sign_in(&server, &provider.token_of("ada")));
    let routes: [&dyn Fn(&str) -> Reply; 3] = [
        &|token| sign_in(&twin, token),
        &|token| ada.link(token),
        &|token| ada.prove(json!({"id_token": token})),
    ];
    for take in routes {
        let token = provider.token_of("ada");
        assert!(take(&token).status < 300);
        for again in routes {
            again(&token).refused(401, "wrong_credentials", "id_token_used");
            for respelt in [
                format!(" {token}\n"),
                format!("{token}=="),
                format!("{token}."),
            ] {
                again(&respelt).problem(401, "wrong_credentials");
            }
        }
    }
    // Nor does it open a new account once the first is gone.
    ada.delete("/v1/me").expect(204);
    sign_in(&server, &first).refused(401, "wrong_credentials", "id_token_used");
}

#[test]
fn a_refused_request_does_not_use_an_id_token_up() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let (ada, token) = (server.player("ada"), provider.token_of("ada"));
    server.make_tokens_stale();
    ada.link(&token).problem(403, "proof_needed");
    ada.prove(json!({"id_token": token}))
        .refused(401, "wrong_credentials", "identity_not_linked");
    ada.prove(json!({"password": Client::PASSWORD})).expect(204);
    ada.link(&token).ok();

    ada.change_password(Client::PASSWORD, Client::NEW_PASSWORD)
        .ok();
    let token = provider.token_of("ada");
    sign_in(&server, &token).problem(403, "proof_needed");
    server.guest().link(&token).problem(409, "identity_taken");
    ada.link(&token).ok();
}

#[test]
fn two_identities_of_one_issuer_are_told_apart_and_unlinking_one_ends_its_tokens() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let linker = server.player("ada");
    let by_password = linker.enter(linker.sign_in("ada", Client::PASSWORD));
    by_password.link(&provider.token_of("own")).ok();
    linker.link(&provider.token_of("other")).ok();
    let enter = |subject| by_password.enter(sign_in(&server, &provider.token_of(subject)));
    let [by_own, proved, by_other, caller] = ["own", "own", "other", "other"].map(enter);
    (proved.prove(json!({"id_token": provider.token_of("other")}))).expect(204);
    // A later proof by other means does not hide how it was opened.
    (by_other.prove(json!({"password": Client::PASSWORD}))).expect(204);

    let listed = caller.identities();
    assert_eq!(
        columns(&json!(listed), "subject confirmed"),
        json!([["other", true], ["own", true]])
    );
    assert!(listed[0]["last_used_at"].as_str() > listed[1]["last_used_at"].as_str());
    server.guest().unlink(&listed[0]).problem(404, "not_found");

    let mut stream = by_other.events();
    caller.unlink(&listed[0]).expect(204);
    assert_eq!(stream.next_match(), None);
    let devices = [by_password, by_own, caller, proved, by_other, linker];
    assert_eq!(
        devices.map(|device| device.get("/v1/me").status),
        [200, 200, 200, 401, 401, 401]
    );
}
