//! Recomputes the figures of `docs/triple-nine.md`:
//!
//! `cargo bench --bench triple_nine -- [proof] [hints] [bots] [book]`
//!
//! With no argument it runs all but `book`, which rewrites the opening book in the source tree.

mod book;
mod bots;
mod hints;
mod proof;

use std::process::ExitCode;

fn main() -> ExitCode {
    // Cargo passes `--bench` along with the user's arguments.
    let mut parts: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with("--"))
        .collect();
    if parts.is_empty() {
        parts = ["proof", "hints", "bots"].map(String::from).into();
    }
    for part in parts {
        match part.as_str() {
            "proof" => proof::run(),
            "hints" => hints::run(),
            "bots" => bots::run(),
            "book" => book::run(),
            _ => {
                eprintln!("unknown part {part:?}: choose from proof, hints, bots and book");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
