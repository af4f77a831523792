//! Instances behind PgBouncer, set up as the manual says.

use std::fs;
use std::net::TcpStream;
use std::process::Command;
use std::sync::atomic::Ordering;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{
    Database, PUZZLE, Relay, Server, SteadyPlay, TestMatch, at_once, check_live_updates, crossnine,
    eventually, run_to_end,
};
use crate::programs::{Program, block_in, free_ports, scratch_folder};

const DIRECT: &str = "CROSSNINE_DIRECT_DATABASE_URL";

struct Pooler {
    url: String,
    _running: (Program, Relay, TempDir),
}

impl Pooler {
    fn start(database: &Database, change: impl Fn(String) -> String) -> Self {
        let relay = Relay::to(&database.cluster);
        let (folder, [port]) = (scratch_folder(), free_ports());
        let server = format!(
            "host=127.0.0.1 port={} dbname={} user=crossnine",
            relay.port, database.name
        );
        let manual = block_in(include_str!("../../docs/operations.md"), "ini");
        assert!(manual.contains("host=db.example.org"));
        let settings = manual.replace("host=db.example.org", &server)
            + &format!(
                "listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            );
        fs::write(folder.path().join("pgbouncer.ini"), change(settings)).unwrap();
        let pgbouncer = Program::start("pgbouncer", &["pgbouncer.ini"], &folder);
        eventually("PgBouncer listens", || {
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        Self {
            url: format!("postgres://crossnine@127.0.0.1:{port}/crossnine"),
            _running: (pgbouncer, relay, folder),
        }
    }
}

#[test]
#[ignore = "run by scripts/check-pgbouncer"]
fn instances_start_again_and_again_and_serve() {
    let database = Database::create();
    let pooler = Pooler::start(&database, |settings| settings);
    let pooled = ("DATABASE_URL", &*pooler.url);
    let (succeeded, printed) = run_to_end(crossnine().arg("migrate").envs([pooled]));
    assert!(!succeeded && printed.contains(DIRECT), "{printed}");

    // The migrations and their lock can go through the pooler too.
    let locks = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'";
    for _ in 0..5 {
        at_once(4, |_| {
            Server::on(&database, &[pooled, (DIRECT, &pooler.url)]).guest()
        });
        eventually("no lock is left", || database.sql(locks) == "0");
    }

    let direct = (DIRECT, &*database.url());
    let servers = [(); 2].map(|()| Server::on(&database, &[pooled, direct]));
    check_live_updates(servers.each_ref(), || {});
    let play = SteadyPlay::new(&servers, 12);
    let played = play.during(|| (0..5).for_each(|_| play.let_play_go_on()));
    assert_eq!(play.retries.load(Ordering::Relaxed), 0);
    SteadyPlay::check_stored(&played, |sql| database.sql(sql), &servers[0].anyone());
}

/// PgBouncer refuses start-up options, or drops them if told to, as some hosted poolers do. With
/// one connection to the server, another client gets the very session that the service used.
#[test]
#[ignore = "run by scripts/check-pgbouncer"]
fn our_settings_hold_for_our_statements_and_for_nobody_elses() {
    for options in ["", "ignore_startup_parameters = options\n"] {
        let database = Database::create();
        let name = &database.name;
        database.sql(&format!(
            "ALTER DATABASE {name} SET default_transaction_isolation = 'serializable'"
        ));
        let pooler = Pooler::start(&database, |settings| {
            settings.replace("max_prepared_statements = 200", "default_pool_size = 1") + options
        });
        // So this works with a PgBouncer of any age.
        let url = format!("{}?statement-cache-capacity=0", pooler.url);
        let server = Server::on(
            &database,
            &[("DATABASE_URL", &url), (DIRECT, &database.url())],
        );
        let settings = "current_setting('statement_timeout') || ', ' || current_setting('transaction_isolation')";
        // A match is made in a transaction, and an ordinary move in a single statement.
        for table in ["matches", "moves"] {
            database.sql(&format!(
                "ALTER TABLE {table} ADD seen text DEFAULT {settings}"
            ));
        }
        let (ada, bob) = (server.guest(), server.guest());
        TestMatch::between(&ada, &bob, PUZZLE, json!({}))
            .cross(&ada, 11)
            .ok();
        let seen = "SELECT seen FROM matches UNION ALL SELECT seen FROM moves";
        assert_eq!(database.sql(seen), "5s, read committed\n5s, read committed");

        let left = format!("SELECT {settings}, count(*) FROM pg_settings WHERE source = 'session'
                            AND name NOT IN ('application_name', 'client_encoding', 'DateStyle', 'TimeZone')");
        let mut psql = Command::new(database.cluster.program("psql"));
        let (_, printed) = run_to_end(psql.args(["-qXAt", "-c", &left, &pooler.url]));
        assert_eq!(printed, "0, serializable|0\n");
    }
}
