use std::thread;
use std::time::Instant;

use serde_json::json;

use crate::harness::{Database, Gate, PATIENCE, PUZZLE, Relay, Server, TestMatch, eventually};

#[test]
fn a_move_on_one_instance_wakes_long_polls_on_another_that_hold_no_connection() {
    let server = Server::with(&[("CROSSNINE_POOL_SIZE", "1")]);
    let twin = server.twin();
    let (ada, bob) = (twin.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let started = Instant::now();
    thread::scope(|scope| {
        let poll = || {
            bob.get(&format!("{}?after_version=2&wait=60", test_match.path))
                .ok()
        };
        let polls: Vec<_> = (0..10).map(|_| scope.spawn(poll)).collect();
        server.await_waiters(10);
        bob.get("/v1/me").ok();
        test_match.cross(&ada, 11).ok();
        for poll in polls {
            assert_eq!(poll.join().unwrap()["games"][0]["crossed"], json!([11]));
        }
    });
    assert!(
        started.elapsed() < PATIENCE,
        "only the slow recheck woke them"
    );
    server.await_waiters(0);
}

#[test]
fn a_long_poll_answers_a_newer_version_or_else_the_unchanged_view() {
    let server = Server::start();
    let guest = server.guest();
    let test_match = TestMatch::create(&guest, PUZZLE, json!({}));
    let poll = |query: &str| guest.get(&format!("{}?{query}", test_match.path));
    assert_eq!(poll("after_version=0&wait=60").ok()["version"], 1);
    assert_eq!(
        poll("after_version=1&wait=1").ok(),
        test_match.read(&guest).ok()
    );
    poll("after_version=1&wait=61").invalid("wait");
    poll("after_version=-1").invalid("after_version");
}

#[test]
fn two_streams_on_one_token_both_get_everything() {
    let server = Server::start();
    let twin = server.twin();
    let (ada, bob) = (server.guest(), server.guest());
    TestMatch::between(&ada, &bob, PUZZLE, json!({}))
        .ask(&ada, "resign")
        .ok();
    let running = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let mut streams = [bob.events(), bob.via(&twin).events()];
    let mut expect = |test_match: &TestMatch| {
        let summary = bob.get(&format!("/v1/matches/{}", test_match.id)).ok();
        for stream in &mut streams {
            assert_eq!(stream.next_match().unwrap(), summary);
        }
    };

    expect(&running);
    running.cross(&ada, 11).ok();
    expect(&running);
    running.post(&bob, "hints", json!({})).ok();
    expect(&running);
    TestMatch::create(&ada, PUZZLE, json!({}));
    let challenge = TestMatch::create(&ada, PUZZLE, json!({"opponent": bob.username}));
    expect(&challenge);
    challenge.ask(&ada, "cancel").ok();
    expect(&challenge);
    running.ask(&ada, "resign").ok();
    expect(&running);
}

#[test]
fn a_hint_that_is_taken_while_a_move_is_stored_shows_in_its_answer_and_event() {
    let server = Server::with(&Gate::SETTINGS);
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let mut stream = bob.events();
    stream.next_match().unwrap();
    let gate = Gate::before(server.database(), "UPDATE OF version ON matches", "true");
    let moved = thread::scope(|scope| {
        let moving = scope.spawn(|| test_match.cross(&ada, 11).ok());
        gate.await_arrival();
        test_match.post(&ada, "hints", json!({})).ok();
        assert_eq!(stream.next_match().unwrap()["players"][0]["hints_used"], 1);
        gate.open();
        moving.join().unwrap()
    });
    assert_eq!(moved["players"][0]["hints_used"], 1);
    let summary = bob.get(&format!("/v1/matches/{}", test_match.id)).ok();
    assert_eq!(stream.next_match().unwrap(), summary);
}

#[test]
fn a_revoked_stream_hears_no_move_while_its_instance_is_cut_off_from_wake_ups() {
    let database = Database::create();
    let relay = Relay::to(&database.cluster);
    let direct = relay.url(&database);
    let server = Server::on(&database, &[("CROSSNINE_DIRECT_DATABASE_URL", &direct)]);
    let twin = Server::on(&database, &[]);
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let mut stream = bob.events();
    stream.next_match().unwrap();

    relay.point_nowhere();
    relay.cut();
    eventually("it notices", || server.log().contains("not listening"));
    (bob.via(&twin).send("DELETE", "/v1/tokens/current", "")).expect(204);
    test_match.cross(&ada, 11).ok();
    assert_eq!(stream.next_match(), None);
}

#[test]
fn last_event_id_brings_exactly_the_matches_that_ended_meanwhile() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let start = || TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let (seen_ending, unseen_ending, running) = (start(), start(), start());
    let mut stream = bob.events();
    seen_ending.ask(&ada, "resign").ok();
    stream.until(|summary| summary["status"] == "finished");
    let last_id = stream.last_id.clone();
    drop(stream);

    unseen_ending.ask(&ada, "resign").ok();
    let never_seen = start();
    never_seen.ask(&ada, "resign").ok();
    let mut resumed = bob.with_header("last-event-id", &last_id).events();
    for test_match in [unseen_ending, never_seen, running] {
        assert_eq!(resumed.next_match().unwrap()["id"], test_match.id);
    }
    bob.with_header("last-event-id", "yesterday")
        .get("/v1/me/events")
        .invalid("Last-Event-ID");
}

#[test]
fn a_quiet_stream_is_kept_alive_and_ends_on_sign_out() {
    let server = Server::start();
    let guest = server.guest();
    let mut stream = guest.events();
    assert_eq!(
        [(); 4].map(|()| stream.next_line().unwrap()),
        [": connected", "id: 0-0", "", ": keep-alive"]
    );
    guest.send("DELETE", "/v1/tokens/current", "").expect(204);
    assert_eq!(stream.next_match(), None);
}

#[test]
fn a_stream_outlives_the_loss_of_the_database() {
    let server = Server::start();
    let twin = server.twin();
    let (keeper, guesser) = (twin.guest(), server.guest());
    let test_match = TestMatch::guessing(&keeper, &guesser, 100);
    let mut stream = keeper.events();
    stream.next_match().unwrap();

    for count in 1..=3 {
        server.database().cut_connections(true);
        let retrying = guesser.with_key(&count.to_string());
        eventually("the move is accepted", || {
            test_match.add(&retrying, 1).status == 200
        });
        assert_eq!(stream.next_match().unwrap()["move_counts"], json!([count]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_reader_that_stalls_is_cut_off() {
    use std::io::Write;

    use rustix::net::{self, AddressFamily, SocketType, sockopt};

    let server = Server::with(&[("CROSSNINE_STALL_TIMEOUT_MS", "500")]);
    let guest = server.guest();
    for _ in 0..60 {
        TestMatch::create(&guest, PUZZLE, json!({}));
    }
    let socket = net::socket(AddressFamily::INET, SocketType::STREAM, None).unwrap();
    sockopt::set_socket_recv_buffer_size(&socket, 1).unwrap();
    net::connect(
        &socket,
        &server.address.parse::<std::net::SocketAddr>().unwrap(),
    )
    .unwrap();
    let mut stalled = std::net::TcpStream::from(socket);
    let token = guest.token.unwrap();
    write!(
        stalled,
        "GET /v1/me/events HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {token}\r\n\r\n"
    )
    .unwrap();

    eventually("the stream opens", || {
        server.log().contains("/v1/me/events")
    });
    server.await_waiters(0);
}
