//! Recomputes the table of `docs/longest-chain.md`: `cargo bench --bench longest_chain`.

use std::time::{Duration, Instant};

use crossnine::internals::games::cross_purposes::{Limits, Opening, Position, longest_chain};

const BUDGETS_MS: [u64; 2] = [200, 5_000];

fn main() {
    let up_to = |largest, opening| Position {
        up_to: Some(largest),
        opening: Some(opening),
        ..Position::default()
    };
    let listed = |numbers| Position {
        numbers: Some(numbers),
        ..Position::default()
    };
    let many_divisors = (2..=735_134_400_u32.isqrt())
        .filter(|&divisor| 735_134_400_u32.is_multiple_of(divisor))
        .flat_map(|divisor| [divisor, 735_134_400 / divisor]);

    println!("| Board | In 200 ms | In 5,000 ms |\n| --- | --- | --- |");
    row("1 to 40", &up_to(40, Opening::Any));
    row("1 to 100", &up_to(100, Opening::Any));
    row("1 to 100, `even`", &up_to(100, Opening::Even));
    row(
        "1 to 100, `even_below_half`",
        &up_to(100, Opening::EvenBelowHalf),
    );
    for largest in [200, 300, 500, 1_000] {
        row(&format!("1 to {largest}"), &up_to(largest, Opening::Any));
    }
    row(
        "1,000 divisors of 735,134,400",
        &listed(many_divisors.take(1_000).collect()),
    );

    let sweep: Vec<_> = (1..=150)
        .map(|largest| search(&up_to(largest, Opening::Any), 5_000))
        .collect();
    println!(
        "\n1 to n for each n up to 150: {} proven, the slowest in {:.0?}",
        sweep
            .iter()
            .filter(|(length, bound, _)| length == bound)
            .count(),
        sweep
            .iter()
            .map(|&(_, _, time)| time)
            .max()
            .unwrap_or_default()
    );
}

fn row(name: &str, position: &Position) {
    let cells = BUDGETS_MS.map(|budget_ms| match search(position, budget_ms) {
        (length, bound, time) if length == bound => {
            format!("{length}, proven in {} ms", time.as_millis())
        }
        (length, bound, time) => format!("{length}, at most {bound} ({} ms)", time.as_millis()),
    });
    println!("| {name} | {} |", cells.join(" | "));
}

/// The chain's length, the upper bound and the time taken.
fn search(position: &Position, budget_ms: u64) -> (usize, usize, Duration) {
    let board = position
        .clone()
        .check(Limits::MATCH)
        .expect("the board is valid");
    let started = Instant::now();
    let found = longest_chain(&board, &|| {
        started.elapsed() >= Duration::from_millis(budget_ms)
    });
    (found.chain.len(), found.upper_bound, started.elapsed())
}
