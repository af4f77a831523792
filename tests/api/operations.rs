use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::harness::{
    Client, Database, Gate, PUZZLE, Server, TestMatch, at_once, crossnine, eventually, run_to_end,
    signal,
};

#[test]
fn instances_that_start_together_migrate_once() {
    let database = Database::create();
    for server in at_once(4, |_| Server::on(&database, &[])) {
        server.guest();
    }
    let migrations = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"))
        .unwrap()
        .count();
    assert_eq!(
        database.sql("SELECT count(*) FROM _sqlx_migrations WHERE success"),
        migrations.to_string()
    );
}

#[test]
fn an_older_binary_facing_a_newer_schema_says_so() {
    let database = Database::create();
    assert!(run_to_end(crossnine().args(["migrate", "--database-url", &database.url()])).0);
    database.sql("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 1)");
    let (succeeded, printed) = run_to_end(crossnine().env("DATABASE_URL", database.url()));
    assert!(!succeeded && printed.contains("newer schema"), "{printed}");
}

#[test]
fn while_the_database_is_away_requests_get_503_and_then_recover() {
    let server = Server::with(&[("CROSSNINE_POOL_TIMEOUT_MS", "1000")]);
    let guest = server.guest();
    let is_healthy = || run_to_end(crossnine().args(["health", "--bind", &server.address])).0;
    assert!(is_healthy());
    assert_eq!(guest.send("HEAD", "/health/ready", "").status, 200);

    server.database().cut_connections(false);
    for path in ["/v1/me", "/v1/me", "/v1/matches", "/health/ready"] {
        guest.get(path).problem(503, "unavailable");
    }
    assert!(!is_healthy());
    guest.get("/health/live").ok();
    guest
        .post("/v1/cross-purposes/solve", json!({"up_to": 5}))
        .ok();

    server.database().cut_connections(true);
    eventually("the service recovers", || {
        is_healthy() && guest.get("/v1/me").status == 200
    });
}

#[test]
fn a_statement_that_runs_too_long_gets_503_and_stores_nothing() {
    let server = Server::with(&[("CROSSNINE_STATEMENT_TIMEOUT_MS", "1000")]);
    let (ada, bob) = (server.guest(), server.guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    server.sql("ALTER TABLE moves ADD CHECK (pg_sleep(30)::text = '')");
    test_match.cross(&ada, 11).problem(503, "unavailable");
    assert_eq!(test_match.read(&ada).ok()["version"], 2);
}

#[test]
fn sigterm_finishes_requests_in_flight_and_closes_streams() {
    let mut server = Server::start();
    let guest = server.guest();
    let test_match = TestMatch::create(&guest, PUZZLE, json!({}));
    let mut half_sent = TcpStream::connect(&server.address).unwrap();
    write!(
        half_sent,
        "POST /v1/cross-purposes/solve HTTP/1.1\r\nHost: a\r\nContent-Length: 12\r\n\r\n{{\"up_to\""
    )
    .unwrap();
    let mut stream = guest.events();
    stream.next_match().unwrap();

    thread::scope(|scope| {
        let poll =
            scope.spawn(|| guest.get(&format!("{}?after_version=1&wait=60", test_match.path)));
        server.await_waiters(2);
        signal(server.process_id(), Signal::TERM);
        assert_eq!(stream.next_match(), None);
        assert_eq!(poll.join().unwrap().ok()["version"], 1);
    });
    half_sent.write_all(b": 3}").unwrap();
    let mut answer = String::new();
    half_sent.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(server.terminate().success());
}

#[test]
fn logs_and_metrics_have_request_ids_and_bounded_labels_but_no_secrets() {
    let server = Server::with(&[("CROSSNINE_LOG", "debug")]);
    let (ada, bob) = (server.player("ada"), server.guest());
    let waiting = TestMatch::try_create(&ada, PUZZLE, json!({})).expect(201);
    let code = waiting["invite_code"].as_str().unwrap();
    bob.act(&format!("/v1/invites/{code}/accept")).ok();
    bob.send("BREW", "/teapot", "");
    let mistyped = bob.post(
        "/v1/tokens",
        json!({"username": "ada", "password": 31_415_926_535_u64}),
    );
    let traced = bob
        .with_header("x-request-id", "from-the-proxy")
        .get("/v1/players/nobody");
    assert_eq!(traced.json["request_id"], "from-the-proxy");

    let (log, metrics) = (server.log(), server.prometheus().get("/metrics").text);
    let entry: Value = log
        .lines()
        .find(|line| line.contains("from-the-proxy") && line.contains(r#""message":"request""#))
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(
        (&entry["route"], &entry["code"]),
        (&json!("/v1/players/{username}"), &json!("not_found"))
    );
    assert!(metrics.contains(
        r#"requests_total{status="200",method="POST",route="/v1/invites/{code}/accept"} 1"#
    ));
    assert!(
        !metrics.contains("BREW") && !metrics.contains("teapot") && !metrics.contains("nobody")
    );
    let everything = [log, metrics, mistyped.text].concat();
    for secret in [
        Client::PASSWORD,
        "31415926535",
        ada.token.as_ref().unwrap(),
        code,
    ] {
        assert!(!everything.contains(secret), "{secret}");
    }
}

#[test]
fn the_database_password_is_never_printed() {
    let database = Database::create();
    let wrong_user = database.url().replace("crossnine@", "stranger:hunter2@");
    for url in [
        &*wrong_user,
        "postgres://a:hunter2@localhost:port/b",
        "a:hunter2",
        &format!("{wrong_user}&passwd=hunter2"),
        &format!("{}&ssl_mode=hunter2", database.url()),
    ] {
        for argument in ["serve", "--help"] {
            let (succeeded, printed) =
                run_to_end(crossnine().arg(argument).env("DATABASE_URL", url));
            assert_eq!(succeeded, argument == "--help");
            assert!(
                !printed.is_empty() && !printed.contains("hunter2"),
                "{printed}"
            );
        }
    }
}

#[test]
fn every_line_that_a_request_causes_has_its_id() {
    let server = Server::with(&[Server::LOG_STATEMENTS]);
    let guest = server.guest();
    let lines_without_id = || {
        let log = server.log();
        log.lines()
            .filter(|line| line.contains("AS token_holder") && !line.contains("\"span\""))
            .count()
    };
    let test_match = TestMatch::create(&guest, PUZZLE, json!({"bot": "easy"}));
    let traced = |id| guest.with_header("x-request-id", id);
    test_match.cross(&traced("moving"), 11).ok();
    traced("streaming").events().next_match().unwrap();
    traced("exporting").get("/v1/matches/export").expect(200);

    for id in ["moving", "streaming", "exporting"] {
        let (log, field) = (server.log(), format!(r#""request_id":"{id}""#));
        assert!(
            log.lines()
                .any(|line| line.contains("AS token_holder") && line.contains(&field)),
            "{id}"
        );
    }
    assert_eq!(lines_without_id(), 0);
}

#[test]
fn gauges_show_a_full_pool_and_a_job_that_is_behind() {
    let small = [
        ("CROSSNINE_POOL_SIZE", "1"),
        ("CROSSNINE_WORKERS", "1"),
        ("CROSSNINE_POOL_TIMEOUT_MS", "60000"),
    ];
    let server = Server::with(&[&small[..], &Gate::SETTINGS].concat());
    let requests = |gauge: &str| server.metric(&format!(r#"pool_{gauge}{{pool="requests"}}"#));
    let lag = |job: &str| server.metric(&format!(r#"job_lag_seconds{{job_name="{job}"}}"#));
    let gates = ["INSERT ON players", "UPDATE ON matches"]
        .map(|event| Gate::before(server.database(), event, "true"));
    thread::scope(|scope| {
        scope.spawn(|| at_once(3, |_| server.guest()));
        eventually("two wait", || {
            ["size", "in_use", "waiting"].map(requests) == [1.0, 1.0, 2.0]
        });
        eventually("deadlines fall behind", || {
            lag("deadlines") > 1.0 && lag("heartbeat") < 1.0
        });
        gates.iter().for_each(Gate::open);
    });
    eventually("all is well", || {
        lag("deadlines") == 0.0 && requests("in_use") == 0.0
    });
}

#[test]
fn metrics_are_only_for_the_operator_and_prometheus_can_do_nothing_else() {
    let server = Server::with(&[Server::OPERATOR]);
    for path in ["/metrics", "/%6detrics"] {
        let read = |client: Client| client.get(path);
        read(server.anyone()).refused(401, "unauthenticated", "token_missing");
        read(server.guest()).refused(401, "unauthenticated", "token_invalid");
    }
    let head = server.anyone().open("HEAD", "/metrics", Vec::new());
    assert_eq!(head.unwrap().status(), 401);
    for reader in [server.operator(), server.prometheus()] {
        assert!(
            reader
                .get("/metrics")
                .text
                .contains("crossnine_internal_errors_total 0")
        );
    }
    server
        .prometheus()
        .get("/v1/admin/reports")
        .problem(401, "unauthenticated");

    let mut command = crossnine();
    command.env_remove(Server::PROMETHEUS.0);
    let without_tokens = Server::on_by(command, server.database(), &[]);
    for reader in [without_tokens.anyone(), without_tokens.prometheus()] {
        reader.get("/metrics").problem(404, "not_found");
    }
}

#[test]
fn metrics_have_their_true_content_type() {
    let server = Server::start();
    let content_type = |accepted| {
        let reply = server
            .prometheus()
            .with_header("accept", accepted)
            .get("/metrics");
        assert!(reply.text.ends_with("# EOF\n"));
        reply.header("content-type").to_owned()
    };
    let prometheus =
        "application/openmetrics-text;version=1.0.0;q=0.5,text/plain;version=0.0.4;q=0.3,*/*;q=0.2";
    for accepted in ["*/*", prometheus] {
        assert_eq!(
            content_type(accepted),
            "application/openmetrics-text; version=1.0.0; charset=utf-8"
        );
    }
    assert_eq!(content_type("text/plain"), "text/plain; charset=utf-8");
}

#[test]
fn an_address_with_no_port_takes_the_hosts() {
    let server = Server::with(&[("CROSSNINE_BIND", "127.0.0.1"), ("PORT", "0")]);
    let port = server.address.rsplit(':').next().unwrap();
    assert_ne!(port, "8080");
    let is_healthy = |bind: &str, port| {
        run_to_end(
            crossnine()
                .args(["health", "--bind", bind])
                .env("PORT", port),
        )
    };
    assert!(is_healthy("0.0.0.0", port).0 && is_healthy(&server.address, "not used").0);
    assert!(
        is_healthy("127.0.0.1", "eighty")
            .1
            .contains("PORT is not a port number")
    );
}

#[test]
fn every_setting_is_in_the_manual_and_passes_through_compose() {
    // Compose chooses the address and the database itself.
    let is_fixed = |name: &str| {
        ["BIND", "DATA_DIR", "POSTGRES_BIN", "DATABASE_URL"]
            .iter()
            .any(|end| name.ends_with(end))
    };
    let (_, help) = run_to_end(crossnine().arg("--help"));
    let names: Vec<&str> = (help.split("[env: ").skip(1))
        .filter_map(|rest| rest.split(['=', ']']).next())
        .collect();
    assert!(names.contains(&"CROSSNINE_TRUSTED_PROXIES"), "{help}");
    let manual = include_str!("../../docs/operations.md");
    let compose = include_str!("../../compose.yaml");
    for name in names {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
        assert!(
            is_fixed(name) || compose.contains(&format!(" {name}:\n")),
            "{name}"
        );
    }
}

#[test]
fn compose_bounds_the_log_of_each_container() {
    let compose = include_str!("../../compose.yaml");
    let containers = ["    build:", "    image:"].map(|key| compose.matches(key).count());
    assert_eq!(
        compose.matches("logging: *bounded-log").count(),
        containers.iter().sum::<usize>()
    );
    assert!(compose.contains("max-size:") && compose.contains("max-file:"));
}
