//! What each subcommand does.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use actix_web::rt::System;
use anyhow::{Context, ensure};

use super::{secret_settings, startup, telemetry};
use crate::app::config::{Cli, Command, Settings};
use crate::database::Database;
use crate::http;

pub fn run(Cli { command, settings }: Cli) -> anyhow::Result<()> {
    telemetry::start_logging(&settings)?;
    match command.unwrap_or(Command::Serve) {
        Command::Serve => {
            secret_settings::check(&settings)?;
            block_on(startup::serve(settings))
        }
        Command::Migrate => {
            secret_settings::check(&settings)?;
            block_on(Database::open(&settings))?;
            Ok(writeln!(
                io::stdout(),
                "The database's schema is up to date."
            )?)
        }
        Command::Openapi => Ok(io::stdout().write_all(http::spec_json()?.as_bytes())?),
        Command::Health => check_health(&settings).context("the service is not ready"),
    }
}

/// Stays in the runtime while unfinished tasks are dropped, since sqlx panics outside one.
fn block_on<T>(work: impl Future<Output = T>) -> T {
    let system = System::new();
    let runtime = system.runtime().tokio_runtime().handle().clone();
    let _entered = runtime.enter();
    let output = system.block_on(work);
    drop(system);
    output
}

/// For a container's health check, where there may be no curl.
fn check_health(settings: &Settings) -> anyhow::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(4);
    let address = settings
        .bind
        .to_socket_addrs()?
        .next()
        .context("no such address")?;
    let mut connection = TcpStream::connect_timeout(&startup::reachable(address), PATIENCE)?;
    connection.set_read_timeout(Some(PATIENCE))?;
    connection.write_all(b"GET /health/ready HTTP/1.0\r\n\r\n")?;
    let mut answer = String::new();
    connection.read_to_string(&mut answer)?;
    let status = answer.split(' ').nth(1).unwrap_or("nothing");
    ensure!(status == "200", "it answered {status}");
    Ok(())
}
