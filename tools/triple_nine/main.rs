//! Rewrites Triple Nine's generated files in the source tree:
//!
//! `cargo run --release --features tools --example triple_nine_files -- book|table`

mod book;
mod line;
mod mixture;
mod stored;
mod table;

use std::process::ExitCode;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("book") => book::run(),
        Some("table") => table::run(),
        _ => {
            eprintln!("choose book or table");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
