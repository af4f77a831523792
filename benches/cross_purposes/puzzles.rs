//! How often and how fast the generator succeeds within the default budget.

use std::time::Duration;

use crossnine::internals::games::cross_purposes::puzzle;

use crate::{Outcome, print_heading, timed};

const SEEDS: u64 = 20;

pub fn run() -> Outcome {
    print_heading(&["Plies", "Sizes", "Made", "Median", "Slowest"]);
    for plies in (3..=11).step_by(2) {
        let smallest = (plies + 1).max(8);
        let requests = (smallest..=36).flat_map(|size| (0..SEEDS).map(move |seed| (size, seed)));
        let runs = requests.map(|(size, seed)| timed(|| puzzle(size, plies, seed, 200).is_ok()));
        let (made, mut times): (Vec<bool>, Vec<Duration>) = runs.unzip();
        times.sort_unstable();
        println!(
            "| {plies} | {smallest} to 36 | {} of {} | {:.1?} | {:.0?} |",
            made.iter().filter(|&&made| made).count(),
            made.len(),
            times[times.len() / 2],
            times[times.len() - 1],
        );
    }
    Ok(())
}
