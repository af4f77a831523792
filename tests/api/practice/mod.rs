mod chains;
mod daily_game;
mod graded;

use serde_json::{Value, json};

use crate::harness::Client;

/// The numbers that may follow `line`, by the plain rules.
fn legal(numbers: &[u64], line: &[u64]) -> Vec<u64> {
    let follows = |number: &u64| {
        line.last()
            .is_none_or(|last| last.max(number).is_multiple_of(*last.min(number)))
    };
    numbers
        .iter()
        .copied()
        .filter(|number| !line.contains(number) && follows(number))
        .collect()
}

/// Whether the player to move wins, and in how many plies with best play.
fn minimax(numbers: &[u64], line: &[u64]) -> (bool, u64) {
    let after = |number| {
        let (wins, plies) = minimax(numbers, &[line, &[number]].concat());
        (!wins, plies + 1)
    };
    let appeal = |&(wins, plies): &(bool, u64)| (wins, if wins { u64::MAX - plies } else { plies });
    legal(numbers, line)
        .into_iter()
        .map(after)
        .max_by_key(appeal)
        .unwrap_or((false, 0))
}

fn list(value: &Value) -> Vec<u64> {
    serde_json::from_value(value.clone()).unwrap()
}

/// Plays the player's next puzzle well or badly, and answers with it and the last answer.
pub fn try_next_puzzle(player: &Client, plays_well: bool) -> (Value, Value) {
    let puzzle = player.get("/v1/puzzles/next").ok();
    let (numbers, path) = (
        list(&puzzle["numbers"]),
        format!("/v1/puzzles/{}/attempts", puzzle["id"].as_str().unwrap()),
    );
    let (mut moves, mut line) = (Vec::new(), list(&puzzle["crossed"]));
    loop {
        let harm = |&number: &u64| {
            let (is_lost, plies) = minimax(&numbers, &[&line[..], &[number]].concat());
            (is_lost == plays_well, plies)
        };
        moves.push(legal(&numbers, &line).into_iter().min_by_key(harm).unwrap());
        let answer = player.post(&path, json!({"moves": moves})).ok();
        if answer["status"] != "continue" {
            return (puzzle, answer);
        }
        line = [list(&puzzle["crossed"]), list(&answer["line"])].concat();
    }
}
