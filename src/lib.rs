//! A REST service for the number games Triple Nine and Cross Purposes.
//!
//! Its interface is HTTP and the command line. The library offers only [`main`].

mod access;
mod accounts;
mod app;
mod classes;
mod compute;
mod database;
mod error;
mod events;
mod games;
mod history;
mod http;
mod jobs;
mod matches;
mod practice;
mod rate_limits;
mod ratings;
mod text;
mod tournaments;
mod webhooks;

use std::process::ExitCode;

/// Runs the `crossnine` command with this process's arguments and environment.
pub fn main() -> ExitCode {
    match app::commands::run(app::config::Cli::read()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("crossnine: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// What the package's own tests and benchmarks reach into. Not part of the public interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::accounts::deletion::{Fate, TRACES};
    pub use crate::database::PrivateCluster;

    pub mod games {
        pub use crate::games::*;
    }
}
