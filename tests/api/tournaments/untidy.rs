use serde_json::json;

use super::{guests, standing, takes_part};
use crate::harness::{Server, TestTournament, eventually};
use crate::history::columns;

#[test]
fn players_enter_late_withdraw_and_come_back() {
    let server = Server::start();
    let players = guests(&server, 7);
    let tournament = TestTournament::create(&server.guest(), &players[..5], json!({"rounds": 4}));
    let first = tournament.start_round();
    tournament.enter(&players[5]).expect(204);
    tournament.withdraw(&players[0], "me").expect(204);
    TestTournament::play(&first, &players, |_| 0);

    let second = tournament.start_round();
    assert!(takes_part(&second, &players[5]) && !takes_part(&second, &players[0]));
    assert_ne!(first["byes"], second["byes"]);
    assert_eq!(standing(&tournament, &players[0])["withdrawn"], true);
    tournament
        .enter(&players[6])
        .refused(409, "tournament_closed", "too_late_to_enter");
    tournament.enter(&players[0]).expect(204);
    TestTournament::play(&second, &players, |_| 0);
    assert!(takes_part(&tournament.start_round(), &players[0]));
}

#[test]
fn a_no_show_is_withdrawn_and_may_enter_again() {
    let server = Server::start();
    let players = guests(&server, 4);
    let tournament = TestTournament::create(&server.guest(), &players, json!({"rounds": 3}));
    let boards = TestTournament::boards(&tournament.start_round(), &players);
    boards[1].0.cross(boards[1].1[0], 11).ok();
    boards[1].0.cross(boards[1].1[1], 33).ok();
    server.sql("UPDATE matches SET deadline = now() - interval '1 min', check_at = now()");
    eventually("both time out", || {
        tournament.get("/rounds/1")["finished"] == true
    });
    let [no_show, slow] = [boards[0].1[0], boards[1].1[0]];
    assert_eq!(
        [no_show, slow].map(|it| standing(&tournament, it)["withdrawn"] == true),
        [true, false]
    );
    assert_eq!(server.sql("SELECT count(*) FROM walkouts"), "0");
    tournament.enter(no_show).expect(204);
    assert!(takes_part(&tournament.start_round(), no_show));
}

#[test]
fn a_player_who_is_banned_or_deleted_in_a_round_loses_it_and_is_paired_no_more() {
    let server = Server::with(&[Server::OPERATOR]);
    let players = guests(&server, 4);
    let tournament = TestTournament::create(&server.guest(), &players, json!({"rounds": 2}));
    let boards = TestTournament::boards(&tournament.start_round(), &players);
    let [banned, deleted] = [boards[0].1[0], boards[1].1[1]];
    server.set_banned(banned, true).ok();
    deleted.delete("/v1/me").expect(204);
    for gone in [banned, deleted] {
        assert_eq!(
            columns(
                &json!([standing(&tournament, gone)]),
                "username losses withdrawn"
            ),
            json!([[null, 1, true]])
        );
    }
    let second = tournament.start_round();
    assert!(second["pairings"].as_array().unwrap().len() == 1 && !takes_part(&second, banned));
    assert_eq!(tournament.get("")["player_count"], 2);
}

#[test]
fn two_who_block_each_other_never_meet_and_it_ends_when_opponents_run_out() {
    let server = Server::start();
    let (organiser, players) = (server.guest(), guests(&server, 5));
    let tournament = TestTournament::create(&organiser, &players[..4], json!({"rounds": 9}));
    organiser.block(&players[4]).expect(204);
    tournament.enter(&players[4]).problem(403, "blocked");
    players[0].block(&players[1]).expect(204);
    let mut reply = tournament.ask("rounds");
    while reply.status == 201 {
        for (_, seats) in TestTournament::boards(&reply.json, &players) {
            assert!(
                seats
                    .iter()
                    .any(|it| it.id != players[0].id && it.id != players[1].id)
            );
        }
        TestTournament::play(&reply.json, &players, |_| 0);
        reply = tournament.ask("rounds");
    }
    reply.refused(409, "tournament_closed", "no_pairing_left");
    assert_eq!(
        columns(&json!([tournament.get("")]), "status round"),
        json!([["finished", 3]])
    );
}

#[test]
fn it_goes_on_without_an_organiser_who_has_gone_and_shows_none_of_their_text() {
    let server = Server::with(&[Server::OPERATOR]);
    let players = guests(&server, 4);
    for is_banned in [true, false] {
        let organiser = server.guest();
        let rude = json!({"name": "Rude", "rounds": 2, "listed": true});
        let mut running = TestTournament::create(&organiser, &players, rude.clone());
        let mut open = TestTournament::create(&organiser, &players, rude);
        TestTournament::play(&running.start_round(), &players, |_| 0);
        players[0]
            .post(
                "/v1/reports",
                json!({"tournament_id": open.id, "reason": "name"}),
            )
            .expect(201);
        if is_banned {
            server.set_banned(&organiser, true).ok();
        } else {
            organiser.delete("/v1/me").expect(204);
        }
        (running.organiser, open.organiser) = (players[0].clone(), players[0].clone());
        eventually("one goes on, and the other is cancelled", || {
            running.get("")["round"] == 2 && open.get("")["status"] == "cancelled"
        });
        assert!(!players[0].get("/v1/tournaments").text.contains("Rude"));
        assert!(server.anyone().all("/v1/tournaments?").is_empty());
        assert_eq!(
            server.operator().get("/v1/admin/reports").ok()["items"][0]["reported_title"],
            "Rude"
        );
    }
}

#[test]
fn a_tournament_that_its_organiser_forgets_ends_after_a_month() {
    let server = Server::start();
    let players = guests(&server, 4);
    let tournament = TestTournament::create(&server.guest(), &players, json!({}));
    TestTournament::play(&tournament.start_round(), &players, |_| 0);
    let waits = "SELECT check_at > now() + interval '29 days' FROM tournaments";
    eventually("the job has looked", || server.sql(waits) == "t");
    server.sql(
        "UPDATE tournaments SET round_ended_at = now() - interval '30 days', check_at = now()",
    );
    eventually("it finishes", || tournament.get("")["status"] == "finished");
}
