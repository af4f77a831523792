//! Many deadlines, or many turns of bots, that fall due at one moment.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::inputs::SETTINGS;
use crate::support::harness::{Cluster, Database, PUZZLE, Server, TestMatch};

pub fn run() {
    let server = Server::on(&Database::create_in(Cluster::with(&[])), &SETTINGS);
    println!("| Due at once | Done within 2 s | Seconds until the last |\n| --- | --- | --- |");
    println!("| 500 deadlines | {} |", deadlines(&server, 500));
    println!("| 5,000 deadlines | {} |", deadlines(&server, 5_000));
    println!("| 3,000 turns of bots | {} |", bot_turns(&server, 3_000));
    assert!(!server.log().contains("WARN"), "{}", server.log());
}

pub fn deadlines(server: &Server, count: usize) -> String {
    let model = TestMatch::between(&server.guest(), &server.guest(), PUZZLE, json!({}));
    // A job may end a match one second after its deadline.
    let change = "player0 = gen_random_uuid(), player1 = gen_random_uuid(), deadline = check_at - interval '1 second'";
    fall_due(server, &model, count, change, "ended_at")
}

pub fn bot_turns(server: &Server, count: usize) -> String {
    let model = TestMatch::create(&server.guest(), PUZZLE, json!({"bot": "perfect"}));
    let change = "creator = 1, player0 = NULL, player1 = gen_random_uuid(), deadline = NULL";
    let moved_at = "(SELECT played_at FROM moves WHERE match_id = id)";
    fall_due(server, &model, count, change, moved_at)
}

/// Copies the model for new players, and answers with two cells of the table.
fn fall_due(
    server: &Server,
    model: &TestMatch,
    count: usize,
    change: &str,
    done_at: &str,
) -> String {
    let due_at = server.sql("SELECT now() + interval '3 seconds'");
    let columns = crate::inputs::columns_to_copy(server);
    server.sql(&format!(
        "CREATE TEMP TABLE copies AS
             SELECT {columns} FROM matches, generate_series(1, {count}) WHERE id = '{}';
         UPDATE copies SET id = gen_random_uuid(), invite_code = NULL, created_at = '{due_at}', check_at = '{due_at}';
         UPDATE copies SET {change};
         INSERT INTO players (id, username)
             SELECT player, player FROM copies, unnest(ARRAY[player0, player1]) player WHERE player IS NOT NULL;
         INSERT INTO matches ({columns}) TABLE copies;
         ANALYZE matches, players",
        model.id
    ));
    let delays = format!(
        "SELECT count(*) FILTER (WHERE delay <= 2) || ' | ' || round(max(delay), 2)
         FROM (SELECT extract(epoch FROM {done_at} - created_at) AS delay
               FROM matches WHERE created_at = '{due_at}') AS delays
         HAVING count(delay) = {count}"
    );
    let mut results = (0..120).map(|_| {
        sleep(Duration::from_secs(1));
        server.sql(&delays)
    });
    results
        .find(|cells| !cells.is_empty())
        .expect("not all were seen to")
}
