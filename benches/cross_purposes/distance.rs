//! How soon: how many lengths one request proves, and when it stops.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crossnine::internals::games::cross_purposes::{Board, Solution, solve};
use serde_json::json;

use crate::{Outcome, board, peak_megabytes, print_heading, timed};

pub fn run() -> Outcome {
    print_heading(&[
        "Board",
        "Opening",
        "Budget",
        "Time",
        "Plies",
        "Listed moves proven",
    ]);
    let mut fullest = BTreeMap::new();
    for (largest, opening, budget_ms) in [
        (40, "even", 200),
        (60, "any", 200),
        (100, "even", 200),
        (100, "even", 600),
        (100, "even", 5_000),
        (110, "even", 5_000),
        (130, "even", 5_000),
        (1_000, "even", 200),
        (10_000, "even", 200),
        (1_000_000, "any", 5_000),
    ] {
        let (solution, time) = request(
            &board(json!({"up_to": largest, "opening": opening}))?,
            budget_ms,
        );
        let plies = match solution.plies {
            Some(plies) => plies.to_string(),
            None => format!("at least {}", solution.plies_at_least.unwrap_or(0)),
        };
        let (proven, listed) = (proven_moves(&solution), solution.moves.len());
        println!(
            "| 1 to {largest} | {opening} | {budget_ms} ms | {time:.1?} | {plies} | {proven} of {listed} |"
        );
        fullest.insert(largest, solution);
    }
    println!("\nPeak memory: {} MB.", peak_megabytes()?);
    sweep_small_board()?;
    for largest in [100, 110] {
        print_openings(largest, &fullest[&largest]);
    }
    Ok(())
}

fn request(board: &Board, budget_ms: u64) -> (Solution, Duration) {
    let deadline = Instant::now() + Duration::from_millis(budget_ms);
    timed(|| solve(board, 100, &|| Instant::now() >= deadline))
}

fn proven_moves(solution: &Solution) -> usize {
    solution
        .moves
        .iter()
        .filter(|rated| rated.plies.is_some())
        .count()
}

fn sweep_small_board() -> Outcome {
    let after = |crossed: &[u32]| board(json!({"up_to": 60, "crossed": crossed}));
    let (mut positions, mut complete, mut slowest) = (0, 0, Duration::ZERO);
    for first in 1..=60 {
        let replies = after(&[first])?
            .legal_moves()
            .into_iter()
            .map(|reply| vec![first, reply]);
        for crossed in replies.chain([vec![first]]) {
            let (solution, time) = request(&after(&crossed)?, 200);
            positions += 1;
            complete += usize::from(proven_moves(&solution) == solution.moves.len());
            slowest = slowest.max(time);
        }
    }
    println!(
        "\nOn 1 to 60 after one or two moves, {complete} of {positions} positions have every move \
         proven in 200 ms. The slowest takes {slowest:.1?}.\n"
    );
    Ok(())
}

fn print_openings(largest: u32, solution: &Solution) {
    let mut by_length: BTreeMap<(bool, u32), Vec<String>> = BTreeMap::new();
    for rated in &solution.moves {
        if let Some(plies) = rated.plies {
            by_length
                .entry((plies % 2 == 0, plies))
                .or_default()
                .push(rated.number.to_string());
        }
    }
    print_heading(&["Outcome", "Plies", &format!("Openings on 1 to {largest}")]);
    for ((loses, plies), openings) in by_length {
        let outcome = if loses { "loss" } else { "win" };
        println!("| {outcome} | {plies} | {} |", openings.join(", "));
    }
    println!();
}
