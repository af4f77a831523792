//! pgbench running the service's own statements, which it reads from `.sqlx`.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::arena::{Arena, CLIENTS, FIRST_VERSION, MOVES_PER_MATCH, Work, id_in_sql};
use crate::support::harness::run_to_end;

/// The one statement that has this text, with `arguments` in place of `$1`, `$2` and so on.
fn statement(having: &str, arguments: &[&str]) -> String {
    let mut found = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.sqlx"))
        .unwrap()
        .map(|file| {
            fs::read_to_string(file.unwrap().path())
                .unwrap()
                .parse::<Value>()
                .unwrap()
        })
        .filter(|query| query["query"].as_str().unwrap().contains(having));
    let query = found.next().expect(having);
    assert!(found.next().is_none(), "several statements have {having}");
    let types = query["describe"]["parameters"]["Left"].as_array().unwrap();
    assert_eq!(types.len(), arguments.len(), "{having}");

    let mut text = query["query"].as_str().unwrap().to_owned();
    for (index, argument) in arguments.iter().enumerate().rev() {
        let sql_type = types[index].as_str().unwrap().replace("Array", "[]");
        text = text.replace(
            &format!("${}", index + 1),
            &format!("({argument})::{sql_type}"),
        );
    }
    text + ";\n"
}

fn script(first: usize, work: Work) -> String {
    let id = id_in_sql(":match");
    let mut script = format!(
        "\\set step :step + 1\n\
         \\set match {first} + :step / {MOVES_PER_MATCH} * {CLIENTS} + :client_id\n\
         \\set made :step % {MOVES_PER_MATCH}\n\
         \\if :step = 0\n\
         SELECT sha256(('token' || :client_id)::bytea) AS hash \\gset\n\
         \\endif\n"
    );
    script += &statement("FROM tokens JOIN players", &[":hash", "90"]);
    script += &statement("WHERE m.id = $2", &["true", &id]);
    if let Work::Moves = work {
        let (keeper, guesser) = (
            id_in_sql(&format!("(:match + 1) % {CLIENTS}")),
            id_in_sql(":client_id"),
        );
        let (version, week) = (
            format!("{FIRST_VERSION} + :made"),
            "now() + interval '7 days'",
        );
        let (addition, none) = (r#"'{"addend": 0, "digit": 2}'"#, "NULL");
        script += &statement(
            "WITH saved AS",
            &[
                &id,
                &version,
                &keeper,
                &guesser,
                "'active'",
                "1",
                week,
                "ARRAY[:made + 1]",
                none,
                none,
                none,
                none,
                none,
                week,
                "0",
                "1",
                addition,
                none,
                none,
                none,
                "0",
                "'triple_nine/active/hidden'",
            ],
        );
    }
    script
}

/// Does what [`Arena::drive`] does, straight on the database, and answers with its rate.
pub fn drive(arena: &Arena, first: usize, steps: usize, work: Work) -> f64 {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, script(first, work)).unwrap();
    let database = arena.server.database();
    let (succeeded, report) = run_to_end(
        Command::new(database.cluster.program("pgbench"))
            .env(
                "PGOPTIONS",
                "-c plan_cache_mode=force_generic_plan -c enable_seqscan=off -c jit=off",
            )
            .args([
                "--no-vacuum",
                "--protocol=prepared",
                "--jobs=2",
                "--define=step=-1",
            ])
            .args([
                format!("--client={CLIENTS}"),
                format!("--transactions={steps}"),
            ])
            .arg("--file")
            .arg(file.path())
            .arg(database.url()),
    );
    assert!(succeeded, "{report}");
    report
        .split("tps = ")
        .nth(1)
        .and_then(|rest| rest.split(' ').next()?.parse().ok())
        .expect(&report)
}
