use serde_json::json;

use crate::harness::{Client, PUZZLE, Server, TestMatch, at_once, eventually, tally};

#[test]
fn a_player_registers_signs_in_and_signs_out() {
    let server = Server::start();
    let (first, anyone) = (server.player("Ada"), server.anyone());
    let sign_in = || anyone.signed_in(&anyone.sign_in(" aDA ", Client::PASSWORD).expect(201));
    let (second, third) = (sign_in(), sign_in());
    assert_eq!(second.get("/v1/me").ok()["username"], "Ada");

    first.send("DELETE", "/v1/tokens/current", "").expect(204);
    first.get("/v1/me").problem(401, "unauthenticated");
    second.send("DELETE", "/v1/tokens", "").expect(204);
    third.get("/v1/me").problem(401, "unauthenticated");
    assert_eq!(
        anyone.get("/v1/me").header("www-authenticate"),
        r#"Bearer realm="crossnine""#
    );
}

#[test]
fn a_wrong_password_and_an_unknown_player_get_the_same_answer() {
    let server = Server::start();
    let (guest, anyone) = (server.guest(), server.anyone());
    server.player("ada");
    let refusal = |username| {
        anyone
            .sign_in(username, "not the password")
            .problem(401, "wrong_credentials")
    };
    for username in ["nobody", "no\0body'; --", &guest.username] {
        assert_eq!(refusal(username), refusal("ada"));
    }
}

#[test]
fn only_hashes_are_stored() {
    let server = Server::start();
    let token = server.player("ada").token.unwrap();
    assert!(
        server
            .sql("SELECT password_hash FROM players")
            .starts_with("$argon2id$v=19$m=19456,t=2,p=1$")
    );
    assert_eq!(
        server.sql(&format!("SELECT hash = sha256('{token}') FROM tokens")),
        "t"
    );
}

#[test]
fn one_of_many_gets_a_username_whatever_its_case() {
    let server = Server::start();
    let replies = at_once(4, |index| {
        let username = ["ada", "ADA", " Ada", "adA "][index];
        server.anyone().post(
            "/v1/players",
            json!({"username": username, "password": Client::PASSWORD}),
        )
    });
    assert_eq!(tally(&replies, "username_taken"), (1, 3));
}

#[test]
fn a_password_matches_composed_or_decomposed() {
    let server = Server::start();
    let anyone = server.anyone();
    anyone
        .post(
            "/v1/players",
            json!({"username": "zoe", "password": "caf\u{e9} cr\u{e8}me"}),
        )
        .expect(201);
    anyone
        .sign_in("zoe", "cafe\u{301} cre\u{300}me")
        .expect(201);
    anyone
        .sign_in("zoe", "cafe creme")
        .problem(401, "wrong_credentials");
}

#[test]
fn a_display_name_stays_as_written_until_it_is_cleared() {
    let server = Server::start();
    let guest = server.guest();
    let set = |name: &str| guest.send("PATCH", "/v1/me", json!({"display_name": name}).to_string());
    for name in [
        "<b>x</b>'); DROP TABLE players; --",
        "NULL",
        "{\"a\",b}",
        &"名".repeat(60),
    ] {
        assert_eq!(set(name).ok()["display_name"], name);
        let test_match = TestMatch::create(&guest, PUZZLE, json!({}));
        assert_eq!(
            test_match.read(&guest).ok()["players"][0]["display_name"],
            name
        );
    }
    set(&"名".repeat(61)).invalid("display_name");
    set("a\0b").invalid("display_name");
    assert!(guest.send("PATCH", "/v1/me", "{}").ok()["display_name"].is_string());
    assert_eq!(set("").ok().get("display_name"), None);
}

#[test]
fn a_guest_becomes_a_full_player_and_keeps_their_history() {
    let server = Server::start();
    let guest = server.guest();
    server.player("taken");
    let test_match = TestMatch::create(&guest, PUZZLE, json!({"bot": "easy"}));
    test_match.ask(&guest, "resign").ok();

    let upgrade = |username| {
        let body = json!({"username": username, "password": Client::PASSWORD});
        guest.send("PUT", "/v1/me/credentials", body.to_string())
    };
    upgrade("TAKEN").problem(409, "username_taken");
    assert_eq!(upgrade("grace").ok()["guest"], false);
    server
        .anyone()
        .sign_in("grace", Client::PASSWORD)
        .expect(201);
    assert_eq!(
        guest.get("/v1/matches?player=grace").ok()["items"][0]["id"],
        test_match.id
    );
}

#[test]
fn changing_the_password_signs_out_other_devices_on_every_instance() {
    let server = Server::start();
    let twin = server.twin();
    let phone = server.player("ada");
    let tablet = twin
        .anyone()
        .signed_in(&twin.anyone().sign_in("ada", Client::PASSWORD).expect(201));
    let mut stream = tablet.events();

    let change =
        |body: serde_json::Value| phone.send("PUT", "/v1/me/credentials", body.to_string());
    change(json!({"password": Client::NEW_PASSWORD})).invalid("current_password");
    change(json!({"password": Client::NEW_PASSWORD, "current_password": "a wrong one"}))
        .problem(401, "wrong_credentials");
    tablet.get("/v1/me").ok();
    change(json!({"password": Client::NEW_PASSWORD, "current_password": Client::PASSWORD})).ok();

    assert_eq!(stream.next_match(), None);
    tablet.get("/v1/me").problem(401, "unauthenticated");
    phone.get("/v1/me").ok();
    twin.anyone()
        .sign_in("ada", Client::PASSWORD)
        .problem(401, "wrong_credentials");
    twin.anyone()
        .sign_in("ada", Client::NEW_PASSWORD)
        .expect(201);
}

#[test]
fn a_token_in_use_does_not_lapse_and_an_unused_one_does() {
    let server = Server::start();
    let guest = server.guest();
    let pass_days = |days: u32| {
        server.sql(&format!(
            "UPDATE tokens SET expires_at = expires_at - interval '{days} days'"
        ))
    };
    for _ in 0..3 {
        pass_days(80);
        guest.get("/v1/me").ok();
    }
    pass_days(91);
    guest.get("/v1/me").problem(401, "unauthenticated");
}

#[test]
fn deleting_an_account_resigns_its_matches_and_leaves_no_name() {
    let server = Server::start();
    let (leaver, stayer) = (server.player("leaver"), server.player("stayer"));
    leaver
        .send("PATCH", "/v1/me", r#"{"display_name": "Lee Leaver"}"#)
        .ok();
    let running = TestMatch::between(
        &leaver.with_key("leaver's key"),
        &stayer,
        PUZZLE,
        json!({"rated": true}),
    );
    running.cross(&leaver, 11).ok();
    let challenge = TestMatch::create(&stayer, PUZZLE, json!({"opponent": "leaver"}));

    leaver.send("DELETE", "/v1/me", "").expect(204);

    let view = running.read(&stayer).ok();
    assert_eq!(
        view["result"],
        json!({"outcome": "won", "winner": 1, "reason": "resigned"})
    );
    assert_eq!(
        view["players"][0],
        json!({"seat": 0, "hints_used": 0, "deleted": true})
    );
    assert_eq!(challenge.read(&stayer).ok()["status"], "cancelled");
    running.ask(&stayer, "rematch").problem(404, "not_found");
    let board = stayer.get("/v1/cross-purposes/leaderboard").ok();
    assert_eq!(board["items"], json!([board["you"]]));
    assert_eq!(board["you"]["rank"], 1);
    leaver.get("/v1/me").problem(401, "unauthenticated");
    stayer.get("/v1/players/leaver").problem(404, "not_found");
    let rows = server.sql(
        "TABLE players; TABLE matches; TABLE held_names; SELECT count(*) FROM idempotency_keys",
    );
    assert!(
        !rows.to_lowercase().contains("leaver") && rows.ends_with("\n0"),
        "{rows}"
    );
    server.sql("UPDATE held_names SET held_until = now()");
    assert_eq!(
        server.player("leaver").all("/v1/matches?player=me").len(),
        0
    );
}

#[test]
fn expired_tokens_and_keys_and_lost_guests_are_swept() {
    let server = Server::start();
    let (lost, regular) = (server.guest(), server.guest());
    server.player("away");
    TestMatch::create(&regular.with_key("old"), PUZZLE, json!({}));
    server.sql(&format!(
        "UPDATE idempotency_keys SET created_at = now() - interval '8 days';
         UPDATE players SET created_at = now() - interval '100 days';
         UPDATE tokens SET expires_at = now() FROM players
         WHERE id = player_id AND username IN ('away', '{}')",
        lost.username
    ));
    TestMatch::create(&regular.with_key("new"), PUZZLE, json!({}));

    let _tidies_as_it_starts = server.twin();
    let names = "SELECT string_agg(username, ' ' ORDER BY username) FROM players";
    eventually("the guest is swept", || {
        server.sql(names) == format!("away {}", regular.username)
    });
    assert_eq!(
        server
            .sql("SELECT count(*) FROM tokens; SELECT encode(key, 'escape') FROM idempotency_keys"),
        "1\nnew"
    );
}
