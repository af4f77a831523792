//! Memory and delay with many players on event streams, while moves come at a steady rate.

use std::sync::Mutex;
use std::thread::sleep;
use std::time::{Duration, Instant};

use uuid::Uuid;

use crate::support::harness::{Server, at_once};
use crate::support::{Connection, peak_megabytes, percentile_ms};
use crate::workload::{Matches, Work, match_path, open_stream, token};

const MATCHES: usize = 5_000;
/// Long enough for every stream to send keep-alives and to recheck.
const MOVES: usize = 21_000;
/// These open the database connections and prepare the statements, and are not timed.
const WARM_UP: usize = 1_000;
const BETWEEN_MOVES: Duration = Duration::from_millis(2);
const SENDERS: usize = 100;

/// A player's instance. In half of the matches the two players are on different ones.
fn instance_of(player: usize) -> usize {
    let number = player / 2;
    match player % 2 {
        0 => number % 2,
        _ => number / 2 % 2,
    }
}

pub fn run() {
    let mut matches = Matches::new();
    matches.add(MATCHES, Work::MoveWithStreams);
    let twin = matches.server.twin();
    let servers = [&matches.server, &twin];
    let streams: Vec<_> = (0..2 * MATCHES)
        .map(|player| Mutex::new(open_stream(servers[instance_of(player)], player)))
        .collect();

    let start = Instant::now() + Duration::from_secs(1);
    let delays = at_once(SENDERS, |sender| {
        let server = servers[instance_of(2 * sender)];
        let mut guesser = Connection::open(&server.address, None);
        let deliver = |index: usize| {
            let (number, made) = (index % MATCHES, index / MATCHES);
            // Timed from when it is due, so that a late sender hides no delay.
            let due = start + BETWEEN_MOVES * index as u32;
            sleep(due.saturating_duration_since(Instant::now()));
            let (token, key) = (token(2 * number), Uuid::new_v4());
            guesser.headers =
                format!("Authorization: Bearer {token}\r\nIdempotency-Key: {key}\r\n");
            guesser.time(
                "POST",
                &(match_path(number) + "/additions"),
                r#"{"addend":1}"#,
            );
            let version = Work::MoveWithStreams.version_after(made + 1);
            let mut opponent = streams[2 * number + 1].lock().unwrap();
            opponent.skip_to(&format!("\"version\":{version},"));
            due.elapsed()
        };
        (sender..MOVES)
            .step_by(SENDERS)
            .map(deliver)
            .skip(WARM_UP / SENDERS)
            .collect::<Vec<_>>()
    })
    .concat();
    servers
        .iter()
        .for_each(|server| server.await_waiters(MATCHES));
    let peak = |server: &Server| peak_megabytes(server.process_id());
    println!(
        "{} streams, {:.0} moves a second. From a move to the opponent's event: p50 {:.1} ms, p99 {:.1} ms. \
         Peak memory of each instance: {:.0?} MB.",
        streams.len(),
        MOVES as f64 / start.elapsed().as_secs_f64(),
        percentile_ms(&delays, 50),
        percentile_ms(&delays, 99),
        servers.map(peak),
    );
}
