mod attempts;
mod daily;
mod publishing;

use serde_json::{Value, json};

use crate::harness::{Client, Reply};

/// Solved by 33 and 51. 55 and 77 win too slowly.
fn reference_puzzle(title: &str) -> Value {
    json!({"preset": "new-scientist-211", "crossed": [11], "plies": 3, "title": title})
}

/// Publishes the reference puzzle, and answers with its path.
pub fn publish(setter: &Client, title: &str) -> String {
    path_of(
        &setter
            .post("/v1/puzzles", reference_puzzle(title))
            .expect(201),
    )
}

fn path_of(puzzle: &Value) -> String {
    format!("/v1/puzzles/{}", puzzle["id"].as_str().unwrap())
}

pub fn attempt(solver: &Client, path: &str, moves: &[u64]) -> Reply {
    solver.post(&format!("{path}/attempts"), json!({"moves": moves}))
}
