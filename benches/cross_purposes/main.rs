//! The measurements in `docs/cross-purposes.md`, printed as Markdown tables.
//!
//! `cargo bench --bench cross_purposes` runs them all; name some after `--` to run only those.

mod bots;
mod distance;
mod levels;
mod matching;
mod puzzles;

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crossnine::internals::games::cross_purposes::Board;

/// The service's own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 5] = [
    ("matching", matching::run),
    ("distance", distance::run),
    ("bots", bots::run),
    ("levels", levels::run),
    ("puzzles", puzzles::run),
];

fn main() -> ExitCode {
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|arg| !names.contains(&arg.as_str())) {
        eprintln!(
            "there is no part {unknown}; choose from {}",
            names.join(", ")
        );
        return ExitCode::FAILURE;
    }
    let mut status = ExitCode::SUCCESS;
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|arg| arg == name) {
            println!("\n## {name}\n");
            if let Err(error) = run() {
                eprintln!("{error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn board(position: serde_json::Value) -> Outcome<Board> {
    Ok(serde_json::from_value(position)?)
}

fn timed<T>(task: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (task(), start.elapsed())
}

fn print_heading(columns: &[&str]) {
    println!(
        "| {} |\n|{}",
        columns.join(" | "),
        " --- |".repeat(columns.len())
    );
}

/// The most memory that this process has held, in MB.
fn peak_megabytes() -> Outcome<u64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next());
    Ok(kibibytes
        .ok_or("no VmHWM in /proc/self/status")?
        .parse::<u64>()?
        * 1_024
        / 1_000_000)
}
