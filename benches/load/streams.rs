//! Memory and delay with many players waiting on event streams.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Resource, getrlimit, setrlimit};

use crate::arena::{Arena, FIRST_VERSION, match_path};
use crate::support::{Connection, peak_megabytes, percentile_ms};

const STREAMS: usize = 10_000;
/// With the pause, long enough for every stream to send keep-alives and to recheck.
const MOVES: usize = 400;
const PAUSE: Duration = Duration::from_millis(100);

fn read_until(stream: &mut Connection, text: &str) {
    while !stream.read_line().contains(text) {}
}

pub fn run() {
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    setrlimit(Resource::Nofile, limit).unwrap();
    let arena = Arena::new(STREAMS, STREAMS);
    let other_instance = arena.server.twin();

    let open = |player| {
        let mut stream = arena.connect(&arena.server, player);
        stream.send("GET", "/v1/me/events", "");
        read_until(&mut stream, "data: ");
        stream
    };
    let mut streams: Vec<_> = (0..STREAMS).map(open).collect();
    arena.server.await_waiters(STREAMS);

    let deliver = |index| {
        sleep(PAUSE);
        let number = index * (STREAMS / MOVES);
        let mut guesser = arena.connect(&other_instance, number);
        let started = Instant::now();
        guesser.time(
            "POST",
            &(match_path(number) + "/additions"),
            r#"{"addend":0}"#,
        );
        read_until(
            &mut streams[number + 1],
            &format!("\"version\":{}", FIRST_VERSION + 1),
        );
        started.elapsed()
    };
    let delays: Vec<_> = (0..MOVES).map(deliver).collect();
    arena.server.await_waiters(STREAMS);
    println!(
        "{STREAMS} streams: peak memory {:.0} MB. From sending a move to another instance until its \
         event arrives: p50 {:.1} ms, p99 {:.1} ms.",
        peak_megabytes(arena.server.process_id()),
        percentile_ms(&delays, 50),
        percentile_ms(&delays, 99),
    );
}
