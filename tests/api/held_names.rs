//! Names that were given up, or that the operator took away.

use serde_json::json;

use crate::harness::{Client, Gate, Server};
use crate::identities::{Provider, server_for, server_with};

/// A full player who can change their username with no password.
fn player(server: &Server, provider: &Provider, username: &str) -> Client {
    let mut player = server.guest();
    player.link(&provider.token_of(&player.username)).ok();
    player.patch("/v1/me", json!({"username": username})).ok();
    player.username = username.to_owned();
    player
}

#[test]
fn a_username_that_was_given_up_in_any_way_is_held_for_thirty_days() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let [deleting, renaming, with_password, other] =
        ["gone", "renamed", "changed", "other"].map(|name| player(&server, &provider, name));
    deleting.delete("/v1/me").expect(204);
    renaming.patch("/v1/me", json!({"username": "anew"})).ok();
    let credentials = |name: &str| json!({"username": name, "password": Client::PASSWORD});
    (with_password.put("/v1/me/credentials", credentials("afresh"))).ok();

    let pass = |time: &str| {
        server.sql(&format!(
            "UPDATE held_names SET held_until = held_until - interval '{time}'"
        ))
    };
    pass("29 days 23 hours");
    let guest = server.guest();
    for name in ["Gone", " renamed", "CHANGED"] {
        for reply in [
            guest.register(name, Client::PASSWORD),
            guest.put("/v1/me/credentials", credentials(name)),
            other.patch("/v1/me", json!({"username": name})),
        ] {
            reply.problem(409, "username_taken");
        }
    }
    renaming
        .patch("/v1/me", json!({"username": "Renamed"}))
        .ok();
    pass("2 hours");
    other.patch("/v1/me", json!({"username": "gone"})).ok();
    guest.register("changed", Client::PASSWORD).expect(201);
    (other.patch("/v1/me", json!({"username": "anew"}))).problem(409, "username_taken");
}

#[test]
fn a_name_is_not_free_for_a_moment_as_it_is_given_up() {
    let provider = Provider::start();
    let server = server_with(&[&provider], &Gate::SETTINGS);
    for name in ["deleting", "renaming"] {
        let leaver = player(&server, &provider, name);
        // Stops the commit, when the name has left its row and nobody else can see that yet.
        let gate = Gate::at_commit(server.database(), "UPDATE OF username ON players");
        let [given_up, refused] = gate.race(
            || match name {
                "deleting" => leaver.delete("/v1/me"),
                _ => leaver.patch("/v1/me", json!({"username": "anew"})),
            },
            || server.anyone().register(name, Client::PASSWORD),
        );
        assert!(given_up.status < 300, "{given_up:?}");
        refused.problem(409, "username_taken");
    }
}

#[test]
fn a_name_that_the_operator_removed_cannot_be_set_again_by_that_player() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let troll = player(&server, &provider, "BadWord");
    troll
        .patch("/v1/me", json!({"display_name": "Rude Name"}))
        .ok();
    let moderation = json!({"username": "polite", "display_name": ""});
    (server
        .operator()
        .patch("/v1/admin/players/badword", moderation))
    .ok();
    server.sql("UPDATE held_names SET held_until = now()");

    for name in [
        "Rude Name",
        "rude  name!",
        "Rúde\u{200B}Name",
        "ＲＵＤＥ name",
        "bad word",
    ] {
        (troll.patch("/v1/me", json!({"display_name": name}))).refused(
            422,
            "name_not_allowed",
            "removed",
        );
    }
    for name in ["BadWord", "bad_word", "rude-name"] {
        let credentials = json!({"username": name, "password": Client::PASSWORD});
        for reply in [
            troll.patch("/v1/me", json!({"username": name})),
            troll.put("/v1/me/credentials", credentials),
        ] {
            reply.refused(422, "name_not_allowed", "removed");
        }
    }
    troll.patch("/v1/me", json!({"display_name": "Ruth"})).ok();
    (server
        .guest()
        .patch("/v1/me", json!({"display_name": "Rude Name"})))
    .ok();
}

#[test]
fn removing_a_name_of_symbols_bars_that_name_and_no_other() {
    let server = Server::with(&[Server::OPERATOR]);
    let guest = server.guest();
    let call = |name| guest.patch("/v1/me", json!({"display_name": name}));
    let path = format!("/v1/admin/players/{}", guest.username);
    for (removed, other) in [("🖕", "🌻"), ("(.)(.)", ":-)")] {
        call(removed).ok();
        (server.operator().patch(&path, json!({"display_name": ""}))).ok();
        call(removed).refused(422, "name_not_allowed", "removed");
        call(other).ok();
        call("").ok();
    }
}

#[test]
fn a_name_that_is_sent_again_as_the_operator_removes_it_stays_removed() {
    let server = Server::with(&[Server::OPERATOR, Gate::SETTINGS[0]]);
    let troll = server.guest();
    let insist = || troll.patch("/v1/me", json!({"display_name": "Rude"}));
    insist().ok();
    let path = format!("/v1/admin/players/{}", troll.username);
    let clear = || server.operator().patch(&path, json!({"display_name": ""}));
    let gate = Gate::at_commit(server.database(), "INSERT ON removed_names");
    let [cleared, _] = gate.race(clear, insist);
    cleared.ok();
    assert_eq!(troll.get("/v1/me").ok().get("display_name"), None);
}

#[test]
fn a_player_holds_at_most_ten_usernames_and_can_always_take_one_back() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let ada = player(&server, &provider, "name0");
    let rename = |number: u32| ada.patch("/v1/me", json!({"username": format!("name{number}")}));
    for number in 1..=10 {
        rename(number).ok();
    }
    rename(11).refused(429, "rate_limited", "too_many_renames");
    rename(0).ok();
    server.sql("UPDATE held_names SET held_until = now()");
    rename(11).ok();
}
