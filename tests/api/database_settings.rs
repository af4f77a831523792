//! Databases that are set up otherwise than the service would choose.

use serde_json::json;

use crate::harness::{Database, Server, at_once, crossnine, run_to_end};

#[test]
fn quick_matches_meet_whatever_the_default_isolation() {
    for level in ["repeatable read", "serializable"] {
        let database = Database::create();
        let name = &database.name;
        database.sql(&format!(
            "ALTER DATABASE {name} SET default_transaction_isolation = '{level}'"
        ));
        let servers = at_once(2, |_| {
            Server::on(&database, &[("CROSSNINE_POOL_TIMEOUT_MS", "15000")])
        });
        let guests: Vec<_> = (0..40).map(|index| servers[index % 2].guest()).collect();
        at_once(40, |index| {
            guests[index].act("/v1/triple-nine/quick-match").ok()
        });
        assert_eq!(
            database.sql("SELECT status, count(*) FROM matches GROUP BY 1"),
            "active|20"
        );
    }
}

#[test]
fn a_database_in_latin1_is_warned_of_and_refuses_a_name_that_it_cannot_hold() {
    let server = Server::on(&Database::with_encoding("LATIN1"), &[]);
    assert!(server.log().contains("encoding is LATIN1"));
    let guest = server.guest();
    let rename = |name| guest.send("PATCH", "/v1/me", json!({"display_name": name}).to_string());
    assert_eq!(rename("Zoë").ok()["display_name"], "Zoë");
    rename("Łukasz").invalid("cannot store");
    let registration =
        json!({"username": "lukasz", "password": "long enough", "display_name": "Łukasz"});
    guest
        .post("/v1/players", registration)
        .invalid("cannot store");
    assert_eq!(guest.get("/v1/me").ok()["display_name"], "Zoë");
}

#[test]
fn a_misspelt_tls_variable_stops_the_start() {
    let database = Database::create();
    let settings = [
        ("DATABASE_URL", &*database.url()),
        ("PGSSLMODE", "verify_full"),
    ];
    let (succeeded, printed) = run_to_end(crossnine().arg("migrate").envs(settings));
    assert!(
        !succeeded && printed.contains("PGSSLMODE is one of"),
        "{printed}"
    );
}

#[test]
fn an_unknown_parameter_is_logged_by_its_name_alone() {
    let database = Database::create();
    let url = format!("{}&passwd=hunter2&hunter3", database.url());
    let log = Server::on(
        &database,
        &[("DATABASE_URL", &url), ("CROSSNINE_LOG", "debug")],
    )
    .log();
    assert_eq!(log.matches("in the database's URL is unknown").count(), 1);
    assert!(
        log.contains("parameter passwd") && !log.contains("hunter"),
        "{log}"
    );
}

#[test]
fn a_direct_connection_has_its_settings_without_a_set() {
    let server = Server::with(&[
        Server::LOG_STATEMENTS,
        ("CROSSNINE_STATEMENT_TIMEOUT_MS", "4321"),
    ]);
    server.sql("ALTER TABLE players ADD seen text DEFAULT current_setting('statement_timeout')");
    server.guest();
    assert_eq!(server.sql("SELECT seen FROM players"), "4321ms");
    let log = server.log();
    assert!(!log.contains("SET LOCAL statement_timeout") && !log.contains("set_config"));
}
