//! A pool of connections. sqlx's own pings each connection that comes back, which costs as much
//! as a query, and waits for that answer without a limit.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use deadpool::Status;
use deadpool::managed::{self, Metrics, PoolError, QueueMode, RecycleError, RecycleResult};
use tokio::time::{sleep, timeout};

use super::Connection;
use super::errors::is_transient;
use super::generation::Generation;
use super::servers::Servers;
use super::tuning::Tuning;

/// A connection idle for longer is tested before use.
const TRUSTED_IDLE: Duration = Duration::from_millis(500);
/// A server's process only grows, so it is replaced now and then.
const LIFETIME: Duration = Duration::from_secs(30 * 60);
const RECONNECT_PAUSE: Duration = Duration::from_millis(100);
/// A server that is only slow gets this long to report its own timeout.
const GRACE: Duration = Duration::from_secs(1);

/// Goes back to its pool when it is dropped.
pub type PooledConnection = managed::Object<Connector>;

#[derive(Clone)]
pub struct Pool {
    connections: managed::Pool<Connector>,
    patience: Duration,
    /// A queue for each type of request that has been batched.
    pub(super) batch_queues: Arc<Mutex<HashMap<TypeId, Box<dyn Any + Send>>>>,
}

impl Pool {
    /// It connects on demand, on the runtime of the thread that asks.
    pub(super) fn new(connector: Connector, size: usize, patience: Duration) -> Self {
        // The latest connection back is the least likely to need a test.
        let builder = managed::Pool::builder(connector).queue_mode(QueueMode::Lifo);
        let connections = builder.max_size(size).build();
        Self {
            connections: connections.expect("only deadpool's own timeouts can fail a build"),
            patience,
            batch_queues: Arc::default(),
        }
    }

    pub fn status(&self) -> Status {
        self.connections.status()
    }

    /// Keeps trying for the pool's timeout, so that a short restart fails no request.
    pub async fn acquire(&self) -> sqlx::Result<PooledConnection> {
        let mut failure = sqlx::Error::PoolTimedOut;
        let trying = async {
            loop {
                match self.connections.get().await {
                    Ok(connection) => return Ok(connection),
                    Err(PoolError::Backend(error)) if is_transient(&error) => failure = error,
                    Err(PoolError::Backend(error)) => return Err(error),
                    Err(_) => return Err(sqlx::Error::PoolClosed),
                }
                sleep(RECONNECT_PAUSE).await;
            }
        };
        timeout(self.patience, trying).await.unwrap_or(Err(failure))
    }
}

#[derive(Clone)]
pub struct Connector {
    pub(super) servers: Arc<Servers>,
    pub(super) generation: Generation,
    pub(super) statement_timeout: Duration,
}

impl managed::Manager for Connector {
    type Type = Connection;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Connection> {
        let generation = self.generation.latest();
        let tuning = Tuning::new(self.statement_timeout);
        let (mut socket, _) = self.servers.connect(Some(&tuning)).await?;
        let tuned_begin = (!tuning.holds_on(&mut socket).await?).then(|| tuning.begin());
        let time_limit = self.statement_timeout + GRACE;
        Ok(Connection::new(socket, generation, time_limit, tuned_begin))
    }

    async fn recycle(
        &self,
        connection: &mut Connection,
        metrics: &Metrics,
    ) -> RecycleResult<sqlx::Error> {
        if !connection.is_reusable() || metrics.age() > LIFETIME {
            return Err(RecycleError::message("closed or old"));
        }
        if connection.idle_for() > TRUSTED_IDLE {
            connection.ping().await?;
        }
        Ok(())
    }
}
