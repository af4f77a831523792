//! Migrating a database that is in use.

use std::thread;

use crate::harness::{Database, Gate, Server, eventually};

#[test]
fn a_migration_that_waits_for_a_table_lets_others_use_it() {
    let database = Database::create();
    database.sql(include_str!("stored_data/0001.sql"));
    let gate = Gate::before(&database, "INSERT ON players", "true");
    thread::scope(|scope| {
        scope.spawn(|| database.sql("INSERT INTO players (id) VALUES (gen_random_uuid())"));
        gate.await_arrival();
        let starting = scope.spawn(|| Server::on(&database, &[]));
        gate.await_queue();
        let write =
            database.try_sql("SET lock_timeout = '15s'; UPDATE players SET display_name = 'Ada'");
        gate.open();
        write.unwrap();
        let server = starting.join().unwrap();
        assert!(server.log().contains("needs a table that is in use"));
        server.guest();
    });
}

#[test]
fn an_instance_stops_when_a_newer_schema_appears() {
    let mut server = Server::start();
    let guest = server.guest();
    let _stream = guest.events();
    server.sql("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)");
    eventually("it stops", || server.has_ended());
    assert!(!server.exit_status().success());
    assert!(server.log().contains("newer schema (migration 9999)"));
}
