//! Who wins, beside LEMON. Both sides start from the bare numbers on every run.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crossnine::internals::games::cross_purposes::{Limits, Opening, Position, solve};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::index;

use crate::{Outcome, peak_megabytes, print_heading, timed};

const SOURCE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/benches/cross_purposes/lemon.cpp"
);
const DRIVER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/lemon-driver");
/// Each side repeats for this long, and its best run counts.
const REPEAT_FOR: Duration = Duration::from_secs(1);

struct Run {
    time: Duration,
    winning_openings: u32,
    peak_megabytes: u64,
}

pub fn run() -> Outcome {
    build_driver()?;
    print_heading(&[
        "Board",
        "Winning even openings",
        "crossnine",
        "LEMON",
        "Ratio",
    ]);
    let mut peaks = (0, 0);
    for (name, position) in boards() {
        let ours = run_ours(&position)?;
        let theirs = run_lemon(&position.check(Limits::SOLVER)?.remaining())?;
        if ours.winning_openings != theirs.winning_openings {
            return Err(format!("LEMON disagrees about {name}").into());
        }
        let ratio = theirs.time.div_duration_f64(ours.time);
        println!(
            "| {name} | {} | {:.1?} | {:.1?} | {ratio:.1}× |",
            ours.winning_openings, ours.time, theirs.time
        );
        peaks = (
            peaks.0.max(ours.peak_megabytes),
            peaks.1.max(theirs.peak_megabytes),
        );
    }
    println!(
        "\nPeak memory: crossnine {} MB, LEMON {} MB.",
        peaks.0, peaks.1
    );
    Ok(())
}

fn boards() -> Vec<(String, Position)> {
    let even = Position {
        opening: Some(Opening::Even),
        ..Position::default()
    };
    let range = |n| {
        (
            format!("1 to {n}"),
            Position {
                up_to: Some(n),
                ..even.clone()
            },
        )
    };
    let list = |name: &str, numbers| {
        (
            name.into(),
            Position {
                numbers: Some(numbers),
                ..even.clone()
            },
        )
    };
    let random = |largest| {
        let sample = index::sample(&mut Xoshiro256PlusPlus::seed_from_u64(1), largest, 10_000);
        sample.iter().map(|index| index as u32 + 1).collect()
    };
    let dense = 735_134_400_u32;
    let low_divisors = (1..=dense.isqrt()).filter(|&d| dense.is_multiple_of(d));
    let divisors = low_divisors.flat_map(|d| [d, dense / d]).collect();

    let mut boards: Vec<_> = (2..=6).map(|power| range(10_u32.pow(power))).collect();
    boards.extend([
        list("the 1,344 divisors of 735,134,400", divisors),
        list("10,000 random numbers up to 100,000", random(100_000)),
        list(
            "10,000 random numbers up to 1,000,000,000",
            random(1_000_000_000),
        ),
    ]);
    boards
}

/// Times all that a request with `budget_ms: 0` does between parsing and rendering.
fn run_ours(position: &Position) -> Outcome<Run> {
    let (began, mut time) = (Instant::now(), Duration::MAX);
    loop {
        let check_and_solve = || {
            position
                .clone()
                .check(Limits::SOLVER)
                .map(|board| solve(&board, 100, &|| true))
        };
        let (solution, taken) = timed(check_and_solve);
        time = time.min(taken);
        if began.elapsed() >= REPEAT_FOR {
            return Ok(Run {
                time,
                winning_openings: solution?.winning_move_count,
                peak_megabytes: peak_megabytes()?,
            });
        }
    }
}

fn build_driver() -> Outcome {
    let compiler = Command::new("c++")
        .args(["-O3", "-DNDEBUG", "-w", SOURCE, "-o", DRIVER])
        .status();
    if compiler.is_ok_and(|status| status.success()) {
        return Ok(());
    }
    Err("this part needs a C++ compiler and LEMON: apt-get install g++ liblemon-dev".into())
}

fn run_lemon(numbers: &[u32]) -> Outcome<Run> {
    let mut driver = Command::new(DRIVER)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let input: String = numbers.iter().map(|number| format!("{number}\n")).collect();
    driver
        .stdin
        .take()
        .ok_or("the driver has no input")?
        .write_all(input.as_bytes())?;
    let output = String::from_utf8(driver.wait_with_output()?.stdout)?;
    let [seconds, wins, kibibytes] = output.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(format!("the driver printed {output:?}").into());
    };
    Ok(Run {
        time: Duration::from_secs_f64(seconds.parse()?),
        winning_openings: wins.parse()?,
        peak_megabytes: kibibytes.parse::<u64>()? * 1_024 / 1_000_000,
    })
}
