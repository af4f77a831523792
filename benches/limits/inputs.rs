//! Requests and matches that cost the service much.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::support::harness::{Client, Cluster, Database, Reply, Server, TestMatch};

/// The defaults on two cores, with a proxy that lets each client choose its address.
pub const SETTINGS: [(&str, &str); 3] = [
    ("CROSSNINE_RATE_LIMITS", "on"),
    ("CROSSNINE_COMPUTE_THREADS", "2"),
    ("CROSSNINE_TRUSTED_PROXIES", "127.0.0.1"),
];
pub const SOLVE: &str = "/v1/cross-purposes/solve";
pub const CLASSROOM: (&str, &str) = ("cross-purposes", r#"{"preset": "juniper-green-100"}"#);
pub const EXPORT: &str = "/v1/matches/export?format=csv";

/// A durable database with matches that are costly to review and to export.
pub struct CostlyMatches {
    pub database: Arc<Database>,
    /// The path of the review of a match of 2 × 50 additions of 0.
    pub slow_review: String,
    pub quick_review: String,
}

impl CostlyMatches {
    pub fn create() -> Self {
        let server = Server::on(&Database::create_in(Cluster::with(&[])), &[]);
        let seats = [server.guest(), server.guest()];
        play_long_match(&seats);
        let columns = columns_to_copy(&server);
        server.sql(&format!(
            "CREATE TEMP TABLE copies AS SELECT {columns} FROM matches, generate_series(2, 200);
             UPDATE copies SET id = gen_random_uuid(), invite_code = NULL;
             INSERT INTO matches ({columns}) TABLE copies;
             INSERT INTO moves (match_id, version, game, seat, move)
                 SELECT id, moves.version, game, seat, move FROM copies, moves;
             ANALYZE",
        ));
        let review = |additions, addend| {
            let test_match = TestMatch::guessing(&seats[0], &seats[1], 500);
            (0..additions).for_each(|_| drop(test_match.add(&seats[1], addend).ok()));
            test_match.keep(&seats[1], 500).ok();
            (0..additions).for_each(|_| drop(test_match.add(&seats[0], addend).ok()));
            format!("{}/review", test_match.path)
        };
        Self {
            database: server.database().clone(),
            slow_review: review(50, 0),
            quick_review: review(1, 499),
        }
    }
}

/// Those of `matches` that PostgreSQL does not generate.
pub fn columns_to_copy(server: &Server) -> String {
    server.sql(
        "SELECT string_agg(attname, ', ') FROM pg_attribute
         WHERE attrelid = 'matches'::regclass AND attnum > 0 AND attgenerated = '' AND NOT attisdropped",
    )
}

/// Two games of 999 moves, along a chain in which each prime leads to the next by their product.
fn play_long_match(seats: &[Client; 2]) {
    let is_prime = |number: &u32| (2..*number).all(|factor| !number.is_multiple_of(factor));
    let primes: Vec<u32> = (2..).filter(is_prime).take(500).collect();
    let links = primes
        .windows(2)
        .flat_map(|pair| [pair[0] * pair[1], pair[1]]);
    let chain: Vec<u32> = [2].into_iter().chain(links).collect();
    let options = json!({"numbers": chain, "opening": "any", "game_count": 2});
    let test_match = TestMatch::between(&seats[0], &seats[1], ("cross-purposes", "{}"), options);
    for first in 0..2 {
        for (ply, &number) in chain.iter().enumerate() {
            test_match.cross(&seats[(first + ply) % 2], number).ok();
        }
    }
}

/// It uses all five seconds.
pub fn solve_slowly(client: &Client) -> Reply {
    client.post(
        SOLVE,
        json!({"up_to": 2_000, "opening": "even", "budget_ms": 5_000}),
    )
}

pub fn ask_for_hint(player: &Client, test_match: &TestMatch) -> Reply {
    test_match.post(player, "hints", json!({"level": "move"}))
}

pub fn register(client: &Client, username: &str) -> Client {
    let body: Value = json!({"username": username, "password": Client::PASSWORD});
    client.signed_in(&client.post("/v1/players", body).expect(201))
}
