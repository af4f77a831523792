use serde_json::json;

use crate::harness::{Client, Gate, PUZZLE, Reply, Server, TRIPLE_NINE, TestMatch, ids};

fn challenge(from: &Client, to: &Client) -> Reply {
    TestMatch::try_create(from, PUZZLE, json!({"opponent": to.username}))
}

#[test]
fn a_block_keeps_two_apart_whichever_of_them_asks() {
    for (is_blocker, reason) in [(true, "blocked_by_you"), (false, "not_welcome")] {
        let server = Server::start();
        let (host, caller, other) = (server.guest(), server.guest(), server.guest());
        let played = TestMatch::between(&host, &caller, PUZZLE, json!({}));
        played.ask(&host, "resign").ok();
        let invitation = TestMatch::try_create(&host, PUZZLE, json!({})).expect(201);
        let listed = TestMatch::of(&host.act("/v1/triple-nine/quick-match").ok());
        let live = host
            .post("/v1/triple-nine/quick-match", json!({"live": true}))
            .ok();
        let (blocker, blocked) = if is_blocker {
            (&caller, &host)
        } else {
            (&host, &caller)
        };
        blocker.block(blocked).expect(204);

        let code = invitation["invite_code"].as_str().unwrap();
        for attempt in [
            challenge(&caller, &host),
            caller.act(&format!("/v1/invites/{code}/accept")),
            listed.ask(&caller, "join"),
            played.ask(&caller, "rematch"),
        ] {
            attempt.refused(403, "blocked", reason);
        }
        assert!(caller.all("/v1/lobby?").is_empty());
        assert_eq!(ids(&other.all("/v1/lobby?")), [&listed.id]);
        for body in [json!({}), json!({"live": true})] {
            assert_eq!(
                caller.post("/v1/triple-nine/quick-match", body).ok()["status"],
                "waiting"
            );
        }
        assert_eq!(TestMatch::of(&live).read(&host).ok()["status"], "waiting");

        let path = format!("/v1/me/blocks/{}", blocked.username);
        blocker.send("DELETE", &path, "").expect(204);
        listed.ask(&caller, "join").ok();
    }
}

#[test]
fn a_block_removes_waiting_challenges_and_leaves_a_running_match() {
    let server = Server::start();
    let (ada, bob, cy) = (server.guest(), server.guest(), server.guest());
    let running = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let challenges = [(&bob, &ada), (&ada, &bob), (&cy, &ada)]
        .map(|(from, to)| TestMatch::of(&challenge(from, to).expect(201)));
    ada.block(&bob).expect(204);
    let reasons = challenges.map(|waiting| waiting.read(&ada).ok()["cancel_reason"].clone());
    assert_eq!(json!(reasons), json!(["declined", "cancelled", null]));
    running.cross(&ada, 11).ok();
}

#[test]
fn blocks_are_listed_for_their_owner_and_go_with_either_account() {
    let server = Server::start();
    let [ada, bob, cy] = ["ada", "bob", "cyd"].map(|name| server.player(name));
    for (blocker, blocked) in [(&ada, &bob), (&ada, &cy), (&ada, &bob), (&cy, &bob)] {
        blocker.block(blocked).expect(204);
    }
    ada.block(&ada).invalid("username");
    ada.send("PUT", "/v1/me/blocks/nobody", "")
        .problem(404, "not_found");
    let names: Vec<_> = (ada.all("/v1/me/blocks?limit=1").iter())
        .map(|block| block["username"].clone())
        .collect();
    assert_eq!(names, ["cyd", "bob"]);
    assert!(bob.all("/v1/me/blocks?").is_empty());
    cy.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(server.sql("SELECT count(*) FROM blocks"), "1");
}

#[test]
fn a_join_that_races_a_block_comes_wholly_before_it_or_is_refused() {
    for is_block_first in [true, false] {
        let server = Server::with(&Gate::SETTINGS);
        let (ada, bob) = (server.guest(), server.guest());
        let listed = TestMatch::create(&ada, TRIPLE_NINE, json!({"listed": true}));
        let (block, join) = (|| ada.block(&bob), || listed.ask(&bob, "join"));
        let has_locked = "pg_current_xact_id_if_assigned() IS NOT NULL";
        if is_block_first {
            let [blocked, joined] =
                Gate::before(server.database(), "INSERT ON blocks", has_locked).race(block, join);
            blocked.expect(204);
            joined.problem(403, "blocked");
        } else {
            let [joined, blocked] =
                Gate::before(server.database(), "UPDATE ON matches", has_locked).race(join, block);
            blocked.expect(204);
            joined.ok();
        }
        let status = if is_block_first { "waiting" } else { "active" };
        assert_eq!(listed.read(&ada).ok()["status"], status);
    }
}

#[test]
fn a_player_chooses_whose_challenges_to_take() {
    let server = Server::start();
    let (ada, full) = (server.player("ada"), server.player("bob"));
    let (guest, rival) = (server.guest(), server.guest());
    let played = TestMatch::between(&rival, &ada, PUZZLE, json!({"private": true}));
    played.ask(&rival, "resign").ok();
    assert_eq!(ada.get("/v1/me").ok()["challenges_from"], "anyone");

    for (setting, statuses) in [
        ("full_players", [403, 201, 403]),
        ("past_opponents", [403, 403, 201]),
        ("anyone", [201, 201, 201]),
        ("nobody", [403, 403, 403]),
    ] {
        let profile = ada
            .patch("/v1/me", json!({"challenges_from": setting}))
            .ok();
        assert_eq!(profile["challenges_from"], setting);
        assert_eq!(
            [&guest, &full, &rival].map(|from| challenge(from, &ada).status),
            statuses
        );
    }
    challenge(&full, &ada).refused(403, "blocked", "not_welcome");
    // What she asks for herself still works.
    TestMatch::of(&challenge(&ada, &guest).expect(201))
        .ask(&guest, "join")
        .ok();
    TestMatch::between(&ada, &guest, PUZZLE, json!({}));
    played.ask(&ada, "rematch").ok();
    assert_eq!(played.ask(&rival, "rematch").ok()["status"], "active");
}

#[test]
fn a_stranger_cannot_tell_a_block_from_a_choice_of_challengers() {
    let server = Server::start();
    let (ada, bob, cleo) = (
        server.player("ada"),
        server.player("bob"),
        server.player("cleo"),
    );
    let played = [&ada, &bob].map(|other| TestMatch::between(&cleo, other, PUZZLE, json!({})));
    for test_match in &played {
        test_match.ask(&cleo, "resign").ok();
    }
    ada.block(&cleo).expect(204);
    bob.patch("/v1/me", json!({"challenges_from": "nobody"}))
        .ok();
    let signed_in = cleo.sign_in("bob", Client::PASSWORD).expect(201);
    assert_eq!(signed_in["player"]["challenges_from"], "nobody");

    let rematches = played.map(|test_match| test_match.ask(&cleo, "rematch"));
    let [by_block, by_choice] = rematches.map(|reply| {
        assert_eq!(reply.json["reason"], "not_welcome");
        reply.problem(403, "blocked")
    });
    assert_eq!(by_block.replace("ada", "bob"), by_choice);

    for (other, name) in [(&ada, "ada"), (&bob, "bob")] {
        challenge(&cleo, other).refused(403, "blocked", "not_welcome");
        for path in [
            format!("/v1/players/{name}"),
            format!("/v1/players/{name}/stats"),
            format!("/v1/players/me/head-to-head/{name}"),
            format!("/v1/players?prefix={name}"),
        ] {
            let answer = cleo.get(&path).ok().to_string();
            assert!(answer.contains(name), "{path}: {answer}");
            assert!(!answer.contains("challenges_from"), "{path}: {answer}");
        }
    }
}

#[test]
fn a_banned_player_can_be_unblocked() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, troll) = (server.guest(), server.guest());
    ada.block(&troll).expect(204);
    server.set_banned(&troll, true).ok();
    (ada.delete(&format!("/v1/me/blocks/{}", troll.username))).expect(204);
    server.set_banned(&troll, false).ok();
    assert!(ada.all("/v1/me/blocks?").is_empty());
    challenge(&troll, &ada).expect(201);
}
