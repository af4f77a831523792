//! Recomputes the figures of `docs/triple-nine.md`:
//!
//! `cargo bench --bench triple_nine -- [PART]...`
//!
//! With no argument it runs `proof`, `mixed`, `hints` and `bots`. `bound` takes minutes.

mod bots;
mod hints;
mod proof;
mod value;

use std::process::ExitCode;

fn main() -> ExitCode {
    // Cargo passes `--bench` along with the user's arguments.
    let mut parts: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with("--"))
        .collect();
    if parts.is_empty() {
        parts = ["proof", "mixed", "hints", "bots"].map(String::from).into();
    }
    for part in parts {
        match part.as_str() {
            "proof" => proof::run(),
            "mixed" => value::upper_bound(),
            "bound" => value::lower_bound(),
            "hints" => hints::run(),
            "bots" => bots::run(),
            _ => {
                eprintln!("unknown part {part:?}: choose from proof, mixed, bound, hints and bots");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
