//! ID tokens and discovery documents as real providers write them.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use openidconnect::PrivateSigningKey;
use openidconnect::core::{CoreEdDsaPrivateSigningKey, CoreJwsSigningAlgorithm};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::harness::{Reply, Server, Stub};

const DISCOVERY: &str = "/.well-known/openid-configuration";

fn key() -> CoreEdDsaPrivateSigningKey {
    const PKCS8_HEADER: &[u8] = b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";
    let der = STANDARD.encode([PKCS8_HEADER, &[7; 32]].concat());
    let pem = format!("-----BEGIN PRIVATE KEY-----\n{der}\n-----END PRIVATE KEY-----\n");
    CoreEdDsaPrivateSigningKey::from_ed25519_pem(&pem, None).unwrap()
}

struct App {
    server: Server,
    provider: Stub,
}

impl App {
    fn start() -> Self {
        let provider = Stub::start();
        let setting = format!("{}=app", provider.url);
        let server = Server::with(&[("CROSSNINE_OIDC_PROVIDERS", &setting)]);
        let app = Self { server, provider };
        app.publish(DISCOVERY, &app.provider.url);
        app
    }

    /// Any other path redirects.
    fn publish(&self, document_path: &'static str, keys_origin: &str) {
        let document = json!({"jwks_uri": format!("{keys_origin}/keys")});
        let keys = json!({"keys": [key().as_verification_key()]});
        self.provider.answer(move |request| match &*request.path {
            "/keys" => Some((200, keys.to_string())),
            path if path == document_path => Some((200, document.to_string())),
            _ => Some((301, String::new())),
        });
    }

    fn token(&self, header: Value, changes: Value) -> String {
        let now = chrono::Utc::now().timestamp();
        let mut claims = json!({"iss": self.provider.url, "sub": "007", "aud": "app", "iat": now,
                                "exp": now + 600, "jti": Uuid::new_v4()});
        for (name, value) in changes.as_object().unwrap() {
            claims[name] = value.clone();
        }
        let signed = [header, claims]
            .map(|part| URL_SAFE_NO_PAD.encode(part.to_string()))
            .join(".");
        let signature = key().sign(&CoreJwsSigningAlgorithm::EdDsa, signed.as_bytes());
        format!("{signed}.{}", URL_SAFE_NO_PAD.encode(signature.unwrap()))
    }

    fn send(&self, body: Value) -> Reply {
        self.server.anyone().post("/v1/tokens/oidc", body)
    }

    fn sign_in(&self, changes: Value) -> Reply {
        self.send(json!({"id_token": self.token(json!({"alg": "EdDSA"}), changes)}))
    }
}

#[test]
fn claims_that_are_not_needed_may_have_any_form() {
    let app = App::start();
    for claims in [
        json!({"updated_at": "2021-03-04T05:06:07.890Z"}),
        json!({"email_verified": "true", "phone_number_verified": 1}),
        json!({"address": "1 High Street", "amr": "pwd", "auth_time": "1728958690"}),
        json!({"aud": ["app"], "exp": 4_102_444_800.5}),
        json!({"nonce": "made-up-by-the-sdk"}),
    ] {
        app.sign_in(claims).expect(201);
    }
}

#[test]
fn an_issuer_without_its_scheme_is_the_same_identity() {
    let app = App::start();
    let bare = app.provider.url.trim_start_matches("http://");
    let player = |claims| app.sign_in(claims).expect(201)["player"]["id"].clone();
    assert_eq!(player(json!({"iss": bare})), player(json!({})));
    assert_eq!(
        app.server.sql("SELECT issuer FROM identities"),
        app.provider.url
    );
    for other in [format!("{bare}/other"), format!("https://{bare}")] {
        app.sign_in(json!({"iss": other}))
            .refused(401, "wrong_credentials", "unknown_issuer");
    }
}

#[test]
fn a_nonce_that_is_given_must_be_in_the_token_as_it_is_or_hashed() {
    const SHA_256_OF_ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let app = App::start();
    let sign_in = |claimed: Option<&str>, given: &str| {
        let token = app.token(json!({"alg": "EdDSA"}), json!({"nonce": claimed}));
        app.send(json!({"id_token": token, "nonce": given}))
    };
    sign_in(Some("abc"), "abc").expect(201);
    sign_in(Some(SHA_256_OF_ABC), "abc").expect(201);
    for claimed in [None, Some("abc"), Some(SHA_256_OF_ABC)] {
        sign_in(claimed, "abd").refused(401, "wrong_credentials", "wrong_nonce");
    }
}

#[test]
fn another_kind_of_token_from_the_provider_is_no_id_token() {
    let app = App::start();
    let sign_in = |header| app.send(json!({"id_token": app.token(header, json!({}))}));
    sign_in(json!({"alg": "EdDSA", "typ": "JWT"})).expect(201);
    for refused in [
        sign_in(json!({"alg": "EdDSA", "typ": "at+jwt"})),
        sign_in(json!({"alg": "EdDSA", "crit": ["b64"]})),
        app.sign_in(json!({"exp": null})),
        app.sign_in(json!({"sub": ""})),
    ] {
        refused.refused(401, "wrong_credentials", "not_id_token");
    }
    app.sign_in(json!({"aud": []}))
        .refused(401, "wrong_credentials", "wrong_audience");
}

#[test]
fn discovery_follows_a_redirect_but_takes_no_keys_from_plain_http_elsewhere() {
    let app = App::start();
    let near = &app.provider.url;
    // It is no loopback address, though it would reach the stub.
    let far = &near.replace("127.0.0.1", "0.0.0.0");
    for (moved_to, keys_at) in [(far, near), (near, far)] {
        app.provider
            .set_header("Location", &format!("{moved_to}/moved"));
        app.publish("/moved", keys_at);
        app.sign_in(json!({})).problem(503, "unavailable");
    }
    assert_eq!(app.server.log().matches("is not https").count(), 2);
    app.publish("/moved", near);
    app.sign_in(json!({})).expect(201);
}
