//! Round 9 of a Swiss, and its standings beside the read of a match.

use std::time::Instant;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::harness::{Cluster, Database, Server, TestTournament, at_once};
use crate::support::{Connection, peak_megabytes, percentile_ms};

const LOG_PAIRING: (&str, &str) = (
    "CROSSNINE_LOG",
    "info,sqlx=warn,crossnine::tournaments=debug",
);

pub fn run() {
    println!(
        "| Players | Round 9, ms | Pairing | The rest | A match's read, ms | All standings | The first 50 | Peak MB |"
    );
    for size in [100, 300, 1_000] {
        let server = Server::on(&Database::create_in(Cluster::with(&[])), &[LOG_PAIRING]);
        let players: Vec<_> = (0..size).map(|_| server.guest()).collect();
        let terms =
            json!({"rounds": 10, "match": {"preset": "juniper-green-100", "clock_seconds": 600}});
        let tournament = TestTournament::create(&server.guest(), &players, terms);
        let mut last = (0.0, String::new());
        for number in 1..=9 {
            let started = Instant::now();
            let round = tournament.start_round();
            let boards = TestTournament::boards(&round, &players);
            last = (
                started.elapsed().as_secs_f64() * 1e3,
                boards[0].0.path.clone(),
            );
            // A fifth are left to be called off as draws.
            at_once(4, |thread| {
                let mut rng = StdRng::seed_from_u64(4 * number + thread as u64);
                for (test_match, seats) in boards.iter().skip(thread).step_by(4) {
                    if rng.random_bool(0.8) {
                        test_match.cross(seats[0], 2).ok();
                        test_match.cross(seats[1], 4).ok();
                        test_match.ask(seats[rng.random_range(0..2)], "resign").ok();
                    }
                }
            });
            tournament.ask(&format!("rounds/{number}/end")).ok();
        }
        let log = server.log();
        let line = log
            .lines()
            .rfind(|line| line.contains("paired a round"))
            .unwrap();
        let pairing = line.parse::<serde_json::Value>().unwrap()["micros"]
            .as_f64()
            .unwrap()
            / 1e3;

        let standings = format!("{}/standings", tournament.path);
        let paths = [last.1, standings.clone(), standings + "?limit=50"];
        let (mut connection, mut times) = (
            Connection::open(&server.address, None),
            [vec![], vec![], vec![]],
        );
        for _ in 0..300 {
            for (path, times) in paths.iter().zip(&mut times) {
                times.push(connection.time("GET", path, ""));
            }
        }
        let [read, all, first] = times.map(|times| percentile_ms(&times, 50));
        println!(
            "| {size} | {:.0} | {pairing:.0} | {:.0} | {read:.2} | {:.1} times | {:.1} times | {:.0} |",
            last.0,
            last.0 - pairing,
            all / read,
            first / read,
            peak_megabytes(server.process_id())
        );
    }
}
