//! Choosing among the servers that one URL names.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::anyhow;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, Executor, PgConnection, Row};
use tokio::time::{Instant, sleep, timeout};

use super::errors::{is_about_tls, is_transient, may_be_refused_options, silent};
use super::tls;
use super::tuning::Tuning;

/// A server gets this long to answer before the next is asked too, since a frozen one never does.
const HEAD_START: Duration = Duration::from_millis(250);
/// A database that starts beside the service gets this long to come up.
pub const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    ReadOnly,
}

pub struct Servers {
    all: Vec<PgConnectOptions>,
    access: Access,
    /// The one that answered last is asked first.
    favourite: AtomicUsize,
}

impl Servers {
    pub fn new(all: Vec<PgConnectOptions>, access: Access) -> Self {
        let favourite = AtomicUsize::new(0);
        Self {
            all,
            access,
            favourite,
        }
    }

    /// Their hosts and ports, for a message.
    fn names(&self) -> String {
        let name =
            |server: &PgConnectOptions| format!("{}:{}", server.get_host(), server.get_port());
        self.all.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    /// For the start, when a failure is reported to the operator.
    pub async fn connect_patiently(&self, tuning: Option<&Tuning>) -> anyhow::Result<PgConnection> {
        let started = Instant::now();
        let failure = loop {
            let attempt = timeout(PATIENCE, self.connect(tuning)).await;
            match attempt.unwrap_or_else(|_| Err(silent())) {
                Ok((connection, _)) => return Ok(connection),
                Err(error) if is_transient(&error) && started.elapsed() < PATIENCE => {
                    sleep(PAUSE).await
                }
                Err(sqlx::Error::Database(refusal)) => break anyhow!("{}", refusal.message()),
                Err(error) if is_about_tls(&error) => break anyhow!("{error}; {}", tls::ADVICE),
                // sqlx's message already includes its source.
                Err(error) => break anyhow!("{error}"),
            }
        };
        Err(failure.context(format!("cannot connect to PostgreSQL at {}", self.names())))
    }

    /// Connects to a server that gives the access needed. The caller sets the time limit.
    pub async fn connect(
        &self,
        tuning: Option<&Tuning>,
    ) -> sqlx::Result<(PgConnection, &PgConnectOptions)> {
        let servers = self.all.iter().enumerate().cycle();
        let in_order = servers.skip(self.favourite.load(Ordering::Relaxed));
        let mut attempts: FuturesUnordered<_> = (0..self.all.len() as u32)
            .zip(in_order)
            .map(async |(place, (index, server))| {
                sleep(HEAD_START * place).await;
                Ok((self.connect_to(server, tuning).await?, index))
            })
            .collect();
        let mut failure = sqlx::Error::PoolClosed;
        while let Some(attempt) = attempts.next().await {
            match attempt {
                Ok((connection, index)) => {
                    self.favourite.store(index, Ordering::Relaxed);
                    return Ok((connection, &self.all[index]));
                }
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    async fn connect_to(
        &self,
        server: &PgConnectOptions,
        tuning: Option<&Tuning>,
    ) -> sqlx::Result<PgConnection> {
        let tuned = tuning.map(|tuning| tuning.ask_of(server));
        let mut connection =
            match PgConnection::connect_with(tuned.as_ref().unwrap_or(server)).await {
                Err(error) if tuned.is_some() && may_be_refused_options(&error) => {
                    PgConnection::connect_with(server).await?
                }
                connected => connected?,
            };
        let mode = connection.fetch_one("SHOW transaction_read_only").await?;
        let refusal = match (self.access, mode.try_get(0)?) {
            (Access::ReadWrite, "on") => "the server is read-only",
            // Several are named because their roles change, and it is the standby that is wanted.
            (Access::ReadOnly, "off") if self.all.len() > 1 => "the server is not a standby",
            _ => return Ok(connection),
        };
        connection.close().await?;
        Err(io::Error::other(refusal).into())
    }
}
