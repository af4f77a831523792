//! Moves while solver and sign-in requests overflow their queues.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::arena::{Arena, CLIENTS, Work, matches_for};
use crate::support::harness::Client;
use crate::support::{Connection, peak_megabytes, percentile_ms};

const STEPS: usize = 1_000;
/// More than either queue holds on four cores.
const FLOODERS_EACH: usize = 150;
/// After a refusal. A polite client would wait ten times as long.
const PAUSE: Duration = Duration::from_millis(100);
const LONGEST_FLOOD: Duration = Duration::from_secs(90);

pub fn run() {
    let each = matches_for(STEPS);
    let arena = Arena::new(CLIENTS, 3 * each);
    arena.server.player("ada");
    let floods = [
        (
            "/v1/cross-purposes/solve",
            json!({"up_to": 1_000_000, "opening": "even"}),
        ),
        (
            "/v1/tokens",
            json!({"username": "ada", "password": Client::PASSWORD}),
        ),
    ];
    let (answers, is_over, started) = (
        Mutex::new(BTreeMap::new()),
        AtomicBool::new(false),
        Instant::now(),
    );
    let flood = |path: &'static str, body: &str| {
        let mut connection = Connection::open(&arena.server.address, None);
        while !is_over.load(Ordering::Relaxed) && started.elapsed() < LONGEST_FLOOD {
            let status = connection.call("POST", path, body);
            *answers.lock().unwrap().entry((path, status)).or_insert(0) += 1;
            if status >= 300 {
                sleep(PAUSE);
            }
        }
    };

    let before = arena.drive(0, STEPS, Work::Moves);
    let during = thread::scope(|scope| {
        for (path, body) in floods.iter().cycle().take(floods.len() * FLOODERS_EACH) {
            scope.spawn(|| flood(path, &body.to_string()));
        }
        sleep(Duration::from_secs(2));
        let run = arena.drive(each, STEPS, Work::Moves);
        is_over.store(true, Ordering::Relaxed);
        run
    });
    let after = arena.drive(2 * each, STEPS, Work::Moves);

    let calm = f64::midpoint(before.per_second, after.per_second);
    println!(
        "Moves per second: {calm:.0} in calm, {:.0} in the flood, which is {:.2} of it; p99 {:.0} ms. \
         Peak memory {:.0} MB.",
        during.per_second,
        during.per_second / calm,
        percentile_ms(&during.times, 99),
        peak_megabytes(arena.server.process_id()),
    );
    for ((path, status), count) in answers.into_inner().unwrap() {
        println!("{path}: {count} answered {status}");
    }
}
