//! History from a standby.

use crate::harness::{Client, Cluster, Database, PUZZLE, Relay, Server, TestMatch, eventually};

const HISTORY: [&str; 6] = [
    "/v1/matches",
    "/v1/matches/export?player=ada",
    "/v1/players/ada",
    "/v1/players/ada/stats",
    "/v1/players/ada/head-to-head/bob",
    "/v1/cross-purposes/leaderboard",
];

fn read_history(reader: &Client) -> [String; 6] {
    HISTORY.map(|path| {
        let reply = reader.get(path);
        assert_eq!(reply.status, 200, "{path}: {}", reply.text);
        reply.text
    })
}

#[test]
fn callers_with_no_token_read_from_the_standby_while_it_is_there() {
    let database = Database::create_in(Cluster::with(&["fsync = off"]));
    let replication = Relay::to(&database.cluster);
    let standby = database.cluster.standby(&replication);
    let relay = Relay::to(&standby);
    // Of several hosts, the primary is passed over.
    let both = (relay.url(&database)).replace('@', &format!("@127.0.0.1:{},", replication.port));
    let server = Server::on(&database, &[("CROSSNINE_READ_DATABASE_URL", &both)]);
    let (ada, bob, anyone) = (server.player("ada"), server.player("bob"), server.anyone());
    let on_standby = |sql: &str| standby.psql(&database.name, sql).unwrap_or_default();
    eventually("the standby has both", || {
        on_standby("SELECT count(*) FROM players") == "2"
    });
    eventually("it is in use", || {
        server.metric(r#"job_lag_seconds{job_name="standby"}"#) == 0.0
    });
    let old = read_history(&anyone);

    on_standby("SELECT pg_wal_replay_pause()");
    eventually("it is paused", || {
        on_standby("SELECT pg_get_wal_replay_pause_state()") == "paused"
    });
    TestMatch::rated_win(&ada, &bob, PUZZLE);
    ada.send("PATCH", "/v1/me", r#"{"display_name": "Ada"}"#)
        .ok();
    let newcomer = server.guest();
    assert_eq!(read_history(&anyone), old);
    let new = read_history(&newcomer);
    assert!(new.iter().zip(&old).all(|(new, old)| new != old));
    anyone
        .get(&format!("/v1/players/{}", newcomer.username))
        .ok();

    relay.point_nowhere();
    relay.fall_silent();
    assert_eq!(read_history(&anyone), new);
    assert!(server.is_ready());
    // An instance also starts without it.
    let started_meanwhile = Server::on(
        &database,
        &[("CROSSNINE_READ_DATABASE_URL", &relay.url(&database))],
    );
    assert_eq!(read_history(&started_meanwhile.anyone()), new);
}

#[test]
fn a_standby_that_is_far_behind_is_left_alone_until_it_catches_up() {
    let server = Server::start();
    // Another database, whose heartbeat the test sets, stands for the standby.
    let mut behind = Server::start();
    behind.player("ada");
    behind.kill();
    let server = Server::on(
        server.database(),
        &[("CROSSNINE_READ_DATABASE_URL", &behind.database().url())],
    );
    for (lag, status) in [("0 s", 200), ("31 s", 404), ("0 s", 200)] {
        behind.sql(&format!(
            "UPDATE heartbeat SET last_beat = now() - interval '{lag}'"
        ));
        eventually(lag, || {
            server.anyone().get("/v1/players/ada").status == status
        });
    }
}
