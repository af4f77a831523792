//! What one request or background step works with.

use std::sync::Arc;

use crate::app::services::Services;
use crate::compute::Work;
use crate::database::{Batched, Connection, Pool, PooledConnection};
use crate::error::Result;
use crate::rate_limits::Caller;

/// The services, and a database connection that is taken on first use and then kept, so that
/// work that has begun does not queue for the pool again.
pub struct Context {
    pub services: Arc<Services>,
    pub caller: Caller,
    pool: Pool,
    connection: Option<PooledConnection>,
}

impl Context {
    pub fn new(services: Arc<Services>, pool: Pool, caller: Caller) -> Self {
        Self {
            services,
            caller,
            pool,
            connection: None,
        }
    }

    /// A context with a connection of its own.
    pub fn fork(&self) -> Self {
        self.fork_to(self.pool.clone())
    }

    /// A context for the same caller on another pool.
    pub fn fork_to(&self, pool: Pool) -> Self {
        Self::new(self.services.clone(), pool, self.caller)
    }

    pub async fn db(&mut self) -> Result<&mut Connection> {
        let connection = match self.connection.take().filter(|kept| kept.is_reusable()) {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Commits what `work` does, or rolls it back if it fails.
    pub async fn transaction<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection) -> Result<T>,
    ) -> Result<T> {
        self.db().await?.transaction(work).await
    }

    /// Runs the request in one statement with any others of its type that are waiting.
    pub async fn run_batched<B: Batched>(&mut self, request: B) -> Result<B::Answer> {
        self.release();
        self.pool.run_batched(request).await
    }

    /// Gives the connection back. Call this before any long wait.
    pub fn release(&mut self) {
        self.connection = None;
    }

    /// Runs heavy work on the threads for its kind. No connection is held meanwhile.
    pub async fn compute<T: Send + 'static>(
        &mut self,
        kind: Work,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.release();
        self.services.compute.run(kind, self.caller, work).await
    }
}
