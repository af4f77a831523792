mod accuracy;
mod backfill;
mod explorers;
mod imports;
mod notation;
mod ratings;
mod summaries;
mod syncing;

use serde_json::{Value, json};

use crate::harness::{Client, Reply, Server, TestMatch, eventually};

/// Waits until the analysis job has nothing left to do.
#[track_caller]
pub fn await_analysis(server: &Server) {
    let left = "SELECT count(*) + (SELECT count(*) FROM ratings WHERE check_at <= now())
                FROM analysis_queue";
    let count_left = || server.sql(left);
    let mut left = count_left();
    while left != "0" {
        let before = left.clone();
        eventually("the analysis goes on", || {
            left = count_left();
            left != before
        });
    }
}

/// The named fields of each row.
pub fn columns(rows: &Value, names: &str) -> Value {
    let row = |row: &Value| {
        names
            .split(' ')
            .map(|name| row[name].clone())
            .collect::<Value>()
    };
    rows.as_array().unwrap().iter().map(row).collect()
}

/// Crosses out the line by turns, seat 0 first, on 1 to 40 unless `options` give `up_to`.
fn play_line(seats: [&Client; 2], mut options: Value, line: &[u32]) -> TestMatch {
    if options["up_to"].is_null() {
        options["preset"] = json!("juniper-green-40");
    }
    let test_match = TestMatch::between(seats[0], seats[1], ("cross-purposes", "{}"), options);
    for (ply, &number) in line.iter().enumerate() {
        test_match.cross(seats[ply % 2], number).ok();
    }
    test_match
}

fn beat(winner: &Client, loser: &Client) -> Value {
    let test_match = play_line([winner, loser], json!({"rated": true}), &[22]);
    test_match.ask(loser, "resign").ok()
}

/// The problem's `field` and `reason`.
#[track_caller]
fn refused(reply: Reply, status: u16, code: &str) -> String {
    let problem = reply.json.clone();
    reply.problem(status, code);
    format!("{} {}", problem["field"], problem["reason"]).replace('"', "")
}
