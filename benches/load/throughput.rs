//! Moves and reads through HTTP, in turns with pgbench on the same statements.

use crate::arena::{Arena, CLIENTS, Work, matches_for};
use crate::pgbench;
use crate::support::percentile_ms;

const ROUNDS: usize = 5;
const STEPS: usize = 500;

pub fn run() {
    let each = matches_for(STEPS);
    let arena = Arena::new(CLIENTS, (2 * ROUNDS + 1) * each);
    arena.drive(2 * ROUNDS * each, STEPS / 5, Work::Moves);

    println!(
        "| Work | HTTP per second | pgbench per second | Ratio | Range of ratios | p50 ms | p99 ms |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for work in [Work::Moves, Work::Reads] {
        let mut rounds: Vec<_> = (0..ROUNDS)
            .map(|round| {
                let limit = pgbench::drive(&arena, 2 * round * each, STEPS, work);
                let run = arena.drive((2 * round + 1) * each, STEPS, work);
                (run.per_second / limit, limit, run)
            })
            .collect();
        rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (ratio, limit, median) = &rounds[ROUNDS / 2];
        println!(
            "| {work:?} | {:.0} | {limit:.0} | {ratio:.2} | {:.2} to {:.2} | {:.1} | {:.1} |",
            median.per_second,
            rounds[0].0,
            rounds[ROUNDS - 1].0,
            percentile_ms(&median.times, 50),
            percentile_ms(&median.times, 99),
        );
    }

    let stored = arena
        .server
        .sql("SELECT count(*) FROM moves WHERE move ? 'addend'");
    assert_eq!(
        stored,
        (CLIENTS * (2 * ROUNDS * STEPS + STEPS / 5)).to_string(),
        "a move was not stored"
    );
}
