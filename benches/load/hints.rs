//! Triple Nine hints beside ordinary moves, one request at a time.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::harness::{Cluster, Database, Server, TRIPLE_NINE, TestMatch};
use crate::support::{Connection, percentile_ms};

const GAMES: usize = 150;

pub fn run() {
    let server = Server::on(&Database::create_in(Cluster::with(&[])), &[]);
    let guest = server.guest();
    let mut connection = Connection::open(&server.address, guest.token.as_deref());
    let rng = &mut StdRng::seed_from_u64(1);

    println!(
        "| Guesser | Hints | Hint p50 ms | Hint p99 ms | Move p50 ms | Median hint, in moves |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for (guesser, random_moves) in [
        ("follows every hint", 0),
        ("opens with three random addends", 3),
    ] {
        let (mut hints, mut moves) = (Vec::new(), Vec::new());
        for _ in 0..GAMES {
            let test_match =
                TestMatch::create(&guest, TRIPLE_NINE, json!({"bot": "easy", "game_count": 1}));
            for made in 0..50 {
                hints.push(connection.time("POST", &format!("{}/hints", test_match.path), ""));
                let addend = if made < random_moves {
                    json!(rng.random_range(0..300))
                } else {
                    connection.json()["best_addend"].clone()
                };
                let body = json!({"addend": addend}).to_string();
                let took =
                    connection.time("POST", &format!("{}/additions", test_match.path), &body);
                if connection.json()["status"] == "finished" {
                    break;
                }
                moves.push(took);
            }
        }
        let (hint, ordinary) = (percentile_ms(&hints, 50), percentile_ms(&moves, 50));
        let (count, slowest) = (hints.len(), percentile_ms(&hints, 99));
        println!(
            "| {guesser} | {count} | {hint:.2} | {slowest:.1} | {ordinary:.2} | {:.1} |",
            hint / ordinary
        );
    }
}
