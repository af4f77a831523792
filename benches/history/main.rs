//! How history requests slow down as matches pile up.
//!
//! `cargo bench --bench history -- [MATCHES]` compares 100,000 matches with 1,000,000, or with
//! another multiple of 50,000. Both databases are up at once, and requests go to them in turns.

mod fill;
#[path = "../support/mod.rs"]
mod support;

use support::harness::{Cluster, Server};
use support::{Connection, percentile_ms};

const SMALL: usize = 100_000;
const SAMPLES: usize = 150;
const DEEP_PAGE: usize = 1_000;

/// The player who has 50,000 matches, one with about 40, and nobody.
const BUSY: Option<&str> = Some("token0");
const USUAL: Option<&str> = Some("token5");
const ANYONE: Option<&str> = None;

const REQUESTS: [(Option<&str>, &str); 21] = [
    (ANYONE, "/v1/matches"),
    (BUSY, "/v1/matches"),
    (
        ANYONE,
        "/v1/matches?kind=triple_nine&since=2025-03-01&until=2025-03-31",
    ),
    (ANYONE, "/v1/matches?player=player0"),
    (USUAL, "/v1/matches?player=player0"),
    (BUSY, "/v1/matches?player=me"),
    (USUAL, "/v1/matches?player=me&limit=20"),
    (BUSY, "/v1/matches?my_turn=true"),
    (BUSY, "/v1/matches?player=me&opponent=player1&result=loss"),
    (BUSY, "/v1/matches?player=me&status=cancelled"),
    (
        ANYONE,
        "/v1/matches?player=player0&kind=cross_purposes&result=draw&since=2025-12-30",
    ),
    (ANYONE, "/v1/matches?player=player1&opponent=player7"),
    (
        ANYONE,
        "/v1/matches?player=player0&result=win&until=2024-12-31",
    ),
    (ANYONE, "/v1/matches?status=active"),
    (USUAL, "/v1/matches?status=waiting"),
    (BUSY, "/v1/players/player0/stats"),
    (ANYONE, "/v1/players/player5/stats"),
    (ANYONE, "/v1/players/player0/head-to-head/player1"),
    (ANYONE, "/v1/triple-nine/leaderboard"),
    (USUAL, "/v1/cross-purposes/leaderboard"),
    (ANYONE, "/v1/lobby"),
];

const PAGED: [(Option<&str>, &str); 3] = [
    (ANYONE, "/v1/matches?limit=50"),
    (BUSY, "/v1/matches?player=me&limit=50"),
    (ANYONE, "/v1/triple-nine/leaderboard?limit=50"),
];

/// The median milliseconds of each of two requests, and how many items each answered.
fn compare(token: Option<&str>, requests: [(&Server, &str); 2]) -> [(f64, String); 2] {
    let mut sides =
        requests.map(|(server, path)| (Connection::open(&server.address, token), path, Vec::new()));
    for _ in 0..SAMPLES {
        for (connection, path, times) in &mut sides {
            times.push(connection.time("GET", path, ""));
        }
    }
    sides.map(|(connection, _, times)| {
        let items = connection.json()["items"]
            .as_array()
            .map(|items| items.len().to_string());
        (
            percentile_ms(&times, 50),
            items.unwrap_or_else(|| "-".into()),
        )
    })
}

/// The number and path of the thousandth page, or of the last if there are fewer.
fn deep_page(server: &Server, token: Option<&str>, first: &str) -> (usize, String) {
    let mut connection = Connection::open(&server.address, token);
    let mut path = first.to_owned();
    for page in 1..DEEP_PAGE {
        connection.time("GET", &path, "");
        match connection.json()["next_cursor"].as_str() {
            Some(cursor) => path = format!("{first}&cursor={cursor}"),
            None => return (page, path),
        }
    }
    (DEEP_PAGE, path)
}

fn caller(token: Option<&str>) -> String {
    token.map_or("anyone".into(), |token| token.replace("token", "player"))
}

fn main() {
    let large = support::arguments().first().map_or(1_000_000, |count| {
        count.parse().expect("a number of matches")
    });
    // Only reads are measured, so filling need not be durable.
    let cluster = Cluster::with(&[
        "fsync = off",
        "full_page_writes = off",
        "max_wal_size = 4GB",
    ]);
    let [small_server, large_server] =
        [SMALL, large].map(|matches| fill::server_with(&cluster, matches));

    println!("| Request | Caller | Items | ms at {SMALL} | ms at {large} | Growth |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (token, path) in REQUESTS {
        let [(before, few), (after, many)] =
            compare(token, [(&small_server, path), (&large_server, path)]);
        let items = if few == many {
            few
        } else {
            format!("{few}, {many}")
        };
        println!(
            "| `{path}` | {} | {items} | {before:.2} | {after:.2} | {:.2} |",
            caller(token),
            after / before
        );
    }

    println!("\n| Request | Caller | Page | ms for page 1 | ms for that page | Ratio |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (token, first) in PAGED {
        let (page, deep) = deep_page(&large_server, token, first);
        let [(near, _), (far, _)] =
            compare(token, [(&large_server, first), (&large_server, &deep)]);
        println!(
            "| `{first}` | {} | {page} | {near:.2} | {far:.2} | {:.2} |",
            caller(token),
            far / near
        );
    }

    let mut export = large_server
        .anyone()
        .open("GET", "/v1/matches/export?player=player0", Vec::new())
        .unwrap();
    let memory_before = support::peak_megabytes(large_server.process_id());
    let bytes = std::io::copy(&mut export, &mut std::io::sink()).unwrap();
    println!(
        "\nExporting player0's matches, {} MB, took peak memory from {memory_before:.0} to {:.0} MB.",
        bytes / 1_000_000,
        support::peak_megabytes(large_server.process_id())
    );
}
