//! The next puzzle for a class that asks at once, and what can still be reached in a chain.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::support::harness::{Cluster, Database, Server, at_once};
use crate::support::{Connection, percentile_ms};

pub fn run() {
    let server = Server::on(&Database::create_in(Cluster::with(&[])), &[]);
    println!("| Level | p99 ms with none stored | With them stored |");
    for level in [1, 4, 7, 10] {
        let path = format!("/v1/puzzles/next?level={level}");
        let [cold, warm] = [(); 2].map(|()| {
            let players: Vec<_> = (0..30).map(|_| server.guest()).collect();
            let ask = |place: usize| {
                Connection::open(&server.address, players[place].token.as_deref())
                    .time("GET", &path, "")
            };
            percentile_ms(&Vec::from_iter((0..20).flat_map(|_| at_once(30, ask))), 99)
        });
        println!("| {level} | {cold:.0} | {warm:.0} |");
    }

    let (mut connection, mut rng) = (
        Connection::open(&server.address, None),
        StdRng::seed_from_u64(0),
    );
    let (mut times, mut unproven) = (Vec::new(), 0);
    while times.len() < 1_000 {
        let mut chain = Vec::new();
        loop {
            let body = json!({"up_to": 100, "chain": chain}).to_string();
            times.push(connection.time("POST", "/v1/cross-purposes/chains", &body));
            let told = connection.json();
            unproven += u32::from(told["proven"] != true);
            match told["legal_moves"].as_array().unwrap().choose(&mut rng) {
                Some(link) => chain.push(link.clone()),
                None => break,
            }
        }
    }
    println!(
        "{} prefixes of random chains on 1 to 100: {:.1} ms at the median, {:.1} at the 99th percentile, {unproven} unproven.",
        times.len(),
        percentile_ms(&times, 50),
        percentile_ms(&times, 99)
    );
}
