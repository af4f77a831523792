//! A database whose host grants everything to a role for anonymous callers, as Supabase does.

use std::process::Command;
use std::sync::Arc;

use serde_json::json;
use tempfile::NamedTempFile;

use crate::harness::{Client, Database, Server, TRIPLE_NINE, TestMatch, run_to_end};

/// Roles belong to the whole cluster, so these are named after their database.
struct Hosted {
    database: Arc<Database>,
    owner_url: String,
}

impl Hosted {
    fn create() -> Self {
        let database = Database::create();
        let name = &database.name;
        let grants = ["TABLES", "FUNCTIONS", "SEQUENCES"].map(|kind| {
            format!("ALTER DEFAULT PRIVILEGES FOR ROLE {name}_owner IN SCHEMA public GRANT ALL ON {kind} TO {name}_anon;")
        });
        database.sql(&format!(
            "CREATE ROLE {name}_owner LOGIN; CREATE ROLE {name}_anon;
             ALTER DATABASE {name} OWNER TO {name}_owner;
             GRANT USAGE ON SCHEMA public TO {name}_anon; {}",
            grants.concat()
        ));
        let owner_url = database
            .url()
            .replace("crossnine@", &format!("{name}_owner@"));
        Self {
            database,
            owner_url,
        }
    }

    fn serve(&self) -> Server {
        Server::on(&self.database, &[("DATABASE_URL", &self.owner_url)])
    }

    fn as_anon(&self, statement: &str) -> Result<String, String> {
        (self.database).try_sql(&format!(
            "SET ROLE {}_anon; {statement}",
            self.database.name
        ))
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let mut command = Command::new(self.database.cluster.program(program));
        let (succeeded, printed) =
            run_to_end(command.args(["--dbname", &self.owner_url]).args(arguments));
        assert!(succeeded, "{printed}");
    }

    #[track_caller]
    fn assert_anon_reads_nothing(&self) {
        // `duration_classes` is a list of constants.
        let relations = self.database.sql(
            "SELECT relname FROM pg_class
             WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v', 'm')
               AND relname <> 'duration_classes'",
        );
        assert!(relations.contains("tokens") && relations.contains("current_ratings"));
        for relation in relations.lines() {
            match self.as_anon(&format!("SELECT count(*) FROM {relation}")) {
                Ok(count) => assert_eq!(count, "0", "{relation}"),
                Err(refusal) => assert!(refusal.contains("permission denied"), "{refusal}"),
            }
        }
    }
}

fn play_a_rated_match(server: &Server) {
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let game = TestMatch::between(&ada, &bob, TRIPLE_NINE, json!({"rated": true}));
    // Whichever of them keeps the secret makes a move.
    for player in [&ada, &bob] {
        game.keep(player, 297);
    }
    game.ask(&bob, "resign").ok();
    assert_eq!(server.sql("SELECT count(*) FROM current_ratings"), "2");
}

#[test]
fn no_table_view_or_function_is_left_open() {
    let open = Server::start().sql(
        "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND CASE
             WHEN relkind IN ('r', 'p') THEN NOT relrowsecurity
             WHEN relkind = 'v' THEN current_setting('server_version_num')::integer >= 150000
                                     AND NOT 'security_invoker=true' = ANY(coalesce(reloptions, '{}'))
             ELSE relkind = 'm' END
         UNION ALL
         SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND prosecdef",
    );
    assert_eq!(open, "", "a migration must call close_to_others for these");
}

#[test]
fn the_anonymous_role_reads_and_changes_nothing() {
    let hosted = Hosted::create();
    let name = &hosted.database.name;
    (hosted.database).sql(&format!(
        "SET ROLE {name}_owner; CREATE TABLE neighbour AS SELECT 1"
    ));
    play_a_rated_match(&hosted.serve());
    assert_eq!(hosted.as_anon("TABLE neighbour").as_deref(), Ok("1"));
    hosted.database.sql("DROP TABLE neighbour");

    hosted.assert_anon_reads_nothing();
    for statement in [
        "TRUNCATE tokens",
        "DELETE FROM _sqlx_migrations",
        "DELETE FROM current_outage",
        "SELECT queue_events('[]')",
    ] {
        assert!(
            hosted
                .as_anon(statement)
                .unwrap_err()
                .contains("permission denied"),
            "{statement}"
        );
    }
}

#[test]
fn the_owner_dumps_and_restores_everything_and_it_stays_closed() {
    let (old, new) = (Hosted::create(), Hosted::create());
    play_a_rated_match(&old.serve());
    let dump = NamedTempFile::new().unwrap();
    let file = dump.path().to_str().unwrap();
    old.run("pg_dump", &["--format=custom", "--file", file]);
    new.run(
        "pg_restore",
        &["--no-owner", "--no-acl", "--single-transaction", file],
    );

    let server = new.serve();
    server.anyone().sign_in("ada", Client::PASSWORD).expect(201);
    assert_eq!(server.sql("SELECT count(*) FROM current_ratings"), "2");
    // PostgreSQL 14 cannot make a view read as its caller.
    if server.sql("SELECT current_setting('server_version_num')::integer >= 150000") == "t" {
        new.assert_anon_reads_nothing();
    }
}
