use serde_json::json;

use crate::harness::{Client, Gate, PUZZLE, Server, TRIPLE_NINE, TestMatch, eventually};
use crate::history::{await_analysis, columns};
use crate::puzzles::{attempt, publish};

#[test]
fn the_operators_routes_need_the_operators_token_and_do_not_exist_without_one() {
    let (open, closed) = (Server::with(&[Server::OPERATOR]), Server::start());
    let nil = uuid::Uuid::nil();
    for (method, path) in [
        ("GET", "/v1/admin/reports"),
        ("GET", "/v1/%61dmin/reports"),
        ("POST", &format!("/v1/admin/reports/{nil}/close")),
        ("PATCH", "/v1/admin/players/ada"),
        ("POST", "/v1/admin/players/ada/recovery-code"),
    ] {
        for stranger in [open.anyone(), open.guest()] {
            stranger
                .send(method, path, "")
                .problem(401, "unauthenticated");
        }
        for caller in [closed.anyone(), closed.operator()] {
            caller
                .send(method, path, "")
                .refused(404, "not_found", "no_such_route");
        }
    }
    open.operator().get("/v1/admin/reports").ok();
    open.operator()
        .get("/v1/me")
        .problem(401, "unauthenticated");
    assert!(!open.log().contains(Server::OPERATOR.1));
}

#[test]
fn a_ban_stops_tokens_ends_streams_and_matches_and_hides_the_name_until_it_is_lifted() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, troll) = (server.player("ada"), server.player("troll"));
    TestMatch::rated_win(&troll, &ada, TRIPLE_NINE);
    let running = TestMatch::between(&troll, &ada, TRIPLE_NINE, json!({"rated": true}));
    running.keep(&troll, 297).ok();
    let challenge = TestMatch::create(&ada, PUZZLE, json!({"opponent": "troll"}));
    TestMatch::create(&troll, PUZZLE, json!({"listed": true}));
    let lists = [
        "/v1/lobby",
        "/v1/matches",
        "/v1/triple-nine/leaderboard",
        "/v1/players?prefix=t",
    ];
    let naming = || lists.map(|path| ada.get(path).ok().to_string().contains("troll"));
    assert_eq!(naming(), [true; 4]);

    let mut stream = troll.events();
    for _ in 0..2 {
        assert_eq!(server.set_banned(&troll, true).ok()["banned"], true);
    }
    while stream.next_match().is_some() {}
    for reply in [
        troll.get("/v1/me"),
        troll.get("/v1/me/events"),
        running.read(&troll),
        running.add(&troll, 1),
        troll.prove(json!({"password": Client::PASSWORD})),
        troll.delete("/v1/me"),
    ] {
        reply.refused(401, "unauthenticated", "account_banned");
    }
    troll
        .sign_in("troll", "not this one")
        .problem(401, "wrong_credentials");
    troll
        .sign_in("troll", Client::PASSWORD)
        .problem(403, "banned");
    let result = json!({"outcome": "won", "winner": 1, "reason": "resigned"});
    assert_eq!(running.read(&ada).ok()["result"], result);
    assert_eq!(challenge.read(&ada).ok()["status"], "cancelled");
    assert_eq!(naming(), [false; 4]);
    let ranked = &ada.get("/v1/triple-nine/leaderboard").ok()["you"];
    assert_eq!(
        (&ranked["rank"], &ranked["matches"]),
        (&json!(1), &json!(2))
    );
    ada.get("/v1/players/troll").problem(404, "not_found");
    TestMatch::try_create(&ada, PUZZLE, json!({"opponent": "troll"})).problem(404, "not_found");
    let again = json!({"username": "Troll", "password": Client::PASSWORD});
    server
        .anyone()
        .post("/v1/players", again)
        .problem(409, "username_taken");

    for _ in 0..2 {
        assert_eq!(server.set_banned(&troll, false).ok()["banned"], false);
    }
    assert_eq!(naming(), [false, true, true, true]);
    troll.get("/v1/me").ok();
    troll.sign_in("troll", Client::PASSWORD).expect(201);
}

#[test]
fn a_move_that_races_a_ban_is_kept_or_refused_and_the_match_ends_either_way() {
    for is_move_first in [true, false] {
        let server = Server::with(&[Server::OPERATOR, Gate::SETTINGS[0]]);
        let (troll, bob) = (server.guest(), server.guest());
        let game = TestMatch::between(&troll, &bob, PUZZLE, json!({}));
        let (moving, banning) = (
            || game.cross(&troll, 11),
            || server.set_banned(&troll, true),
        );
        let gate = |event, id| {
            let condition = format!(
                "current_query() ~ 'moves|banned' AND pg_current_xact_id_if_assigned() IS {id}"
            );
            Gate::before(server.database(), event, &condition)
        };
        if is_move_first {
            let [banned, moved] = gate("UPDATE ON players", "NULL").overtake(banning, moving);
            banned.ok();
            moved.ok();
        } else {
            let [moved, banned] = gate("UPDATE ON matches", "NULL").overtake(moving, banning);
            banned.ok();
            moved.problem(409, "match_not_active");
        }
        let view = game.read(&bob).ok();
        let crossed = if is_move_first {
            json!([11])
        } else {
            json!([])
        };
        assert_eq!(
            json!([view["games"][0]["crossed"], view["result"]["winner"]]),
            json!([crossed, 1])
        );
    }
}

#[test]
fn a_player_who_is_being_banned_takes_no_seat_and_gets_no_token() {
    for is_sign_in in [true, false] {
        let server = Server::with(&[Server::OPERATOR, Gate::SETTINGS[0]]);
        let (ada, troll) = (server.guest(), server.player("troll"));
        let listed = TestMatch::create(&ada, PUZZLE, json!({"listed": true}));
        let gate = Gate::at_commit(server.database(), "UPDATE OF banned_since ON players");
        let [banned, refused] = gate.race(
            || server.set_banned(&troll, true),
            || {
                if is_sign_in {
                    troll.sign_in("troll", Client::PASSWORD)
                } else {
                    listed.ask(&troll, "join")
                }
            },
        );
        banned.ok();
        refused.expect(if is_sign_in { 403 } else { 401 });
        assert_eq!(listed.read(&ada).ok()["status"], "waiting");
    }
}

#[test]
fn the_operator_renames_a_player() {
    let server = Server::with(&[Server::OPERATOR]);
    let (troll, _ada) = (server.player("troll"), server.player("ada"));
    troll.patch("/v1/me", json!({"display_name": "Rude"})).ok();
    let rename = |body| server.operator().patch("/v1/admin/players/TROLL", body);
    rename(json!({"username": "Ada", "banned": true})).problem(409, "username_taken");
    rename(json!({"username": "polite", "display_name": ""})).ok();
    let profile = troll.get("/v1/me").ok();
    assert_eq!(
        (&profile["username"], profile.get("display_name")),
        (&json!("polite"), None)
    );
    rename(json!({})).problem(404, "not_found");
}

#[test]
fn an_old_guest_who_is_banned_is_not_swept_away() {
    let server = Server::with(&[Server::OPERATOR]);
    let (troll, lost) = (server.guest(), server.guest());
    server.set_banned(&troll, true).ok();
    lost.send("DELETE", "/v1/tokens", "").expect(204);
    server.sql("UPDATE players SET created_at = now() - interval '100 days'");
    let _tidies_as_it_starts = server.twin();
    eventually("only the lost guest is swept", || {
        server.sql("SELECT string_agg(username, ' ') FROM players") == troll.username
    });
    server.set_banned(&troll, false).ok();
    troll.get("/v1/me").ok();
}

#[test]
fn a_ban_takes_the_name_off_the_leaderboard_even_if_a_match_will_not_end() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, troll) = (server.player("ada"), server.player("troll"));
    TestMatch::rated_win(&troll, &ada, TRIPLE_NINE);
    TestMatch::between(&ada, &troll, TRIPLE_NINE, json!({}));
    server.sql("UPDATE matches SET rules_version = 2 WHERE ended_at IS NULL");
    server.set_banned(&troll, true).problem(500, "internal");
    let leaders = ada.get("/v1/triple-nine/leaderboard");
    assert!(leaders.text.contains("ada") && !leaders.text.contains("troll"));
}

#[test]
fn a_ban_hides_all_of_a_players_text_until_it_is_lifted() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, troll) = (server.guest(), server.player("rude_user"));
    troll
        .patch("/v1/me", json!({"display_name": "rude name"}))
        .ok();
    let puzzle = publish(&troll, "rude title");
    attempt(&ada, &puzzle, &[33]).ok();
    let small = ("cross-purposes", r#"{"up_to": 1}"#);
    let played = TestMatch::between(&troll, &ada, small, json!({}));
    played.cross(&troll, 1).ok();
    let challenge = TestMatch::create(&ada, PUZZLE, json!({"opponent": troll.username}));
    ada.block(&troll).expect(204);
    await_analysis(&server);

    let paths = [
        &puzzle,
        "/v1/me/puzzles",
        "/v1/me/blocks",
        &played.path,
        &challenge.path,
        "/v1/matches/export?format=csv",
        "/v1/cross-purposes/explorer?up_to=1",
    ];
    let answers = || paths.map(|path| ada.get(path).text);
    let before = answers();
    assert!(
        before.iter().all(|text| text.contains("rude")),
        "{before:?}"
    );
    server.set_banned(&troll, true).ok();
    for text in answers() {
        assert!(!text.contains("rude"), "{text}");
    }
    assert_eq!(ada.get(&puzzle).ok()["plies"], 3);
    server.set_banned(&troll, false).ok();
    assert_eq!(answers(), before);
}

/// A server on which troll leads ada, and has a match under way.
fn with_rated_troll() -> (Server, Client, Client) {
    let server = Server::with(&[Server::OPERATOR, Gate::SETTINGS[0]]);
    let (ada, troll) = (server.player("ada"), server.player("troll"));
    TestMatch::rated_win(&troll, &ada, TRIPLE_NINE);
    TestMatch::between(&troll, &ada, PUZZLE, json!({}));
    (server, ada, troll)
}

fn leaders(viewer: &Client) -> serde_json::Value {
    let board = viewer.get("/v1/triple-nine/leaderboard").ok();
    assert_eq!(
        board["items"].as_array().unwrap().last(),
        Some(&board["you"])
    );
    columns(&board["items"], "rank username rating")
}

#[test]
fn a_ban_that_is_lifted_half_way_leaves_the_rating_in_its_place() {
    for is_lift_waiting in [true, false] {
        let (server, ada, troll) = with_rated_troll();
        let (ban, lift) = (
            || server.set_banned(&troll, true),
            || server.set_banned(&troll, false),
        );
        let replies = if is_lift_waiting {
            Gate::at_commit(server.database(), "UPDATE OF banned_since ON players").race(ban, lift)
        } else {
            Gate::at_commit(server.database(), "UPDATE OF ended_at ON matches").race(ban, lift)
        };
        assert_eq!(replies.map(|reply| reply.status), [200; 2]);
        assert_eq!(leaders(&ada), json!([[1, "troll", 1662], [2, "ada", 1338]]));
        troll.get("/v1/me").ok();

        ban().ok();
        assert_eq!(leaders(&ada), json!([[1, "ada", 1338]]));
    }
}

#[test]
fn an_account_that_is_deleted_as_it_is_banned_is_wholly_erased_or_wholly_kept() {
    for is_ban_first in [true, false] {
        let (server, ada, troll) = with_rated_troll();
        let (ban, delete) = (
            || server.set_banned(&troll, true),
            || troll.delete("/v1/me"),
        );
        let gate =
            |column| Gate::at_commit(server.database(), &format!("UPDATE OF {column} ON players"));
        if is_ban_first {
            let [banned, deleted] = gate("banned_since").race(ban, delete);
            banned.ok();
            deleted.problem(401, "unauthenticated");
            assert_eq!(leaders(&ada), json!([[1, "ada", 1338]]));
            server.set_banned(&troll, false).ok();
            assert_eq!(leaders(&ada), json!([[1, "troll", 1662], [2, "ada", 1338]]));
            delete().expect(204);
        } else {
            let [deleted, banned] = gate("username").race(delete, ban);
            deleted.expect(204);
            banned.problem(404, "not_found");
        }
        await_analysis(&server);
        assert_eq!(leaders(&ada), json!([[1, "ada", 1338]]));
        let left = "SELECT (SELECT count(*) FROM ratings), (SELECT count(*) FROM rating_history),
                           (SELECT sum(players) FROM rating_bands), count(username) FROM players";
        assert_eq!(server.sql(left), "1|1|1|1");
    }
}
