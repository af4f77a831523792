//! A REST service for the number games Triple Nine and Cross Purposes.
//!
//! Its interface is HTTP and the command line. The library offers only [`main`].

mod accounts;
mod commands;
mod compute;
mod config;
mod context;
mod database;
mod enum_text;
mod error;
mod events;
mod facts;
mod games;
mod history;
mod http;
mod jobs;
mod label;
mod loopback;
mod matches;
mod metrics;
mod outbound;
mod paging;
mod puzzles;
mod rate_limits;
mod ratings;
mod reason;
mod secret_settings;
mod services;
mod shares;
mod startup;
mod telemetry;
mod timestamp;
mod typed_code;
mod webhooks;

use std::process::ExitCode;

/// Runs the `crossnine` command with this process's arguments and environment.
pub fn main() -> ExitCode {
    match commands::run(config::Cli::read()) {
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
