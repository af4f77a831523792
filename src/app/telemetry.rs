use std::io::{self, IsTerminal};

use anyhow::Context;
use tracing_subscriber::EnvFilter;

use crate::app::config::{LogFormat, Settings};

/// Sends the log to standard error, leaving standard output to the command's own answer.
pub fn start_logging(settings: &Settings) -> anyhow::Result<()> {
    let filter = EnvFilter::try_new(&settings.log).context("CROSSNINE_LOG")?;
    // There sqlx logs parts of the database's URL and of `.pgpass` that it does not understand.
    let filter = filter.add_directive("sqlx_postgres::options=off".parse()?);
    let on_terminal = io::stderr().is_terminal();
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr);
    match (settings.log_format, on_terminal) {
        (Some(LogFormat::Text), _) | (None, true) => log.with_ansi(on_terminal).try_init(),
        (Some(LogFormat::Json), _) | (None, false) => log
            .json()
            .flatten_event(true)
            .with_span_list(false)
            .try_init(),
    }
    .map_err(anyhow::Error::from_boxed)
}
