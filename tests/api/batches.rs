//! Requests that arrive together share a statement, and still each get their own answer.

use std::panic::AssertUnwindSafe;
use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::harness::{Gate, PUZZLE, Reply, Server, TestMatch, at_once, eventually, signal, tally};

/// Sends the requests while the server is paused, so that it finds them all waiting.
fn together(server: &Server, count: usize, send: impl Fn(usize) -> Reply + Sync) -> Vec<Reply> {
    signal(server.process_id(), Signal::STOP);
    thread::scope(|scope| {
        let replies = scope.spawn(|| at_once(count, &send));
        thread::sleep(Duration::from_millis(700));
        signal(server.process_id(), Signal::CONT);
        replies.join().unwrap()
    })
}

#[test]
fn moves_share_a_commit_and_of_two_in_one_match_one_wins() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let matches = [(); 12].map(|()| TestMatch::between(&ada, &bob, PUZZLE, json!({})));
    let replies = together(&server, 24, |index| {
        matches[index / 2].cross(&ada.with_key(&index.to_string()), [11, 33][index % 2])
    });

    for (test_match, pair) in matches.iter().zip(replies.chunks(2)) {
        assert_eq!(tally(pair, "not_your_turn"), (1, 1));
        let accepted = pair.iter().find(|reply| reply.status == 200).unwrap();
        assert_eq!(test_match.read(&ada).ok(), accepted.json);
    }
    let shared = "SELECT count(*), count(DISTINCT xmin::text) < count(*) FROM moves";
    assert_eq!(server.sql(shared), "12|t");
}

#[test]
fn a_move_that_the_database_refuses_costs_no_other() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let matches = [(); 13].map(|()| TestMatch::between(&ada, &bob, PUZZLE, json!({})));
    matches[12].cross(&ada.with_key("0"), 11).ok();
    let replies = together(&server, 12, |index| {
        let key = if index % 3 == 0 { 0 } else { index };
        matches[index].cross(&ada.with_key(&key.to_string()), 11)
    });
    assert_eq!(tally(&replies, "idempotency_key_reused"), (8, 4));
    assert_eq!(server.sql("SELECT count(*) FROM moves"), "9");
}

#[test]
fn a_locked_match_holds_up_no_move_in_another() {
    let server = Server::with(&Gate::SETTINGS);
    let (ada, bob) = (server.guest(), server.guest());
    let matches = [(); 13].map(|()| TestMatch::between(&ada, &bob, PUZZLE, json!({})));
    let gate = Gate::at_commit(server.database(), "UPDATE OF variant ON matches");
    let lock = format!(
        "UPDATE matches SET variant = variant WHERE id = '{}'",
        matches[0].id
    );
    thread::scope(|scope| {
        scope.spawn(|| server.sql(&lock));
        gate.await_arrival();
        let target = |index: usize| &matches[if index.is_multiple_of(4) { 0 } else { index }];
        let (server, ada) = (&server, &ada);
        let moving =
            scope.spawn(move || together(server, 13, |index| target(index).cross(ada, 11)));
        let is_free = std::panic::catch_unwind(AssertUnwindSafe(|| {
            eventually("the others are stored", || {
                server.sql("SELECT count(*) FROM moves") == "9"
            });
        }));
        gate.open();
        is_free.unwrap();
        assert_eq!(tally(&moving.join().unwrap(), "not_your_turn"), (10, 3));
    });
}

#[test]
fn each_reader_is_known_by_their_own_token() {
    let server = Server::start();
    let readers = [server.guest(), server.guest(), server.guest()];
    let shared = TestMatch::between(&readers[0], &readers[1], PUZZLE, json!({}));
    let missing = format!("/v1/cross-purposes/matches/{}", uuid::Uuid::nil());
    let replies = together(&server, 24, |index| match index % 4 {
        3 => readers[0].get(&missing),
        reader => shared.read(&readers[reader]),
    });
    for four in replies.chunks(4) {
        let seen: Vec<_> = (four.iter())
            .map(|reply| json!([reply.status, reply.json["your_seat"]]))
            .collect();
        assert_eq!(
            json!(seen),
            json!([[200, 0], [200, 1], [404, null], [404, null]])
        );
    }
}

#[test]
fn each_stream_gets_its_own_changes_and_none_once_signed_out() {
    let server = Server::start();
    let twin = server.twin();
    let host = twin.guest();
    let players = [(); 12].map(|()| twin.guest());
    let matches = (players.each_ref()).map(|it| TestMatch::between(&host, it, PUZZLE, json!({})));
    let mut streams = players.each_ref().map(|it| it.via(&server).events());
    for stream in &mut streams {
        stream.next_match().unwrap();
    }

    signal(server.process_id(), Signal::STOP);
    for (index, (player, test_match)) in players.iter().zip(&matches).enumerate() {
        match index % 3 {
            0 => test_match.cross(&host, 11).ok(),
            1 => test_match.ask(&host, "resign").ok(),
            _ => {
                player.send("DELETE", "/v1/tokens/current", "").expect(204);
                test_match.cross(&host, 11).ok()
            }
        };
    }
    signal(server.process_id(), Signal::CONT);

    for (index, stream) in streams.iter_mut().enumerate() {
        let summary = players[index].get(&format!("/v1/matches/{}", matches[index].id));
        let expected = (index % 3 < 2).then(|| summary.ok());
        assert_eq!(stream.next_match(), expected, "stream {index}");
    }
}
