//! A connection that waits for notifications, and notices when it is dead.

use std::time::Duration;

use sqlx::Executor;
use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::runtime;
use tokio::time::timeout;

use super::errors::silent;
use super::generation::Generation;
use super::servers::Servers;

/// A connection that is silent for this long must prove that it is alive, and has as long again.
const SILENCE: Duration = Duration::from_secs(5);

pub struct Listener {
    /// Taken only when this is dropped.
    connection: Option<PgListener>,
    generation: Generation,
}

impl Listener {
    pub(super) async fn open(
        servers: &Servers,
        generation: Generation,
        channel: &str,
    ) -> sqlx::Result<Self> {
        let open = async {
            let (_, primary) = servers.connect(None).await?;
            // sqlx listens only through a pool. A new one each time has no slot that a dead
            // connection could hold.
            let pool = PgPoolOptions::new().max_lifetime(None).idle_timeout(None);
            let pool = pool.max_connections(1).connect_lazy_with(primary.clone());
            let mut listener = Self {
                connection: None,
                generation,
            };
            let connection = (listener.connection).insert(PgListener::connect_with(&pool).await?);
            connection.eager_reconnect(false);
            connection.listen(channel).await?;
            Ok(listener)
        };
        timeout(SILENCE, open).await.map_err(|_| silent())?
    }

    /// The next payload, or `None` once this connection is to be replaced.
    pub async fn next(&mut self) -> sqlx::Result<Option<String>> {
        let connection = self.connection.as_mut().ok_or(sqlx::Error::PoolClosed)?;
        loop {
            // Unlike `recv`, `try_recv` does not hide a lost connection.
            let received = tokio::select! {
                received = timeout(SILENCE, connection.try_recv()) => received,
                () = self.generation.ended() => return Ok(None),
            };
            if let Ok(notification) = received {
                return Ok(notification?.map(|sent| sent.payload().to_owned()));
            }
            let probe = timeout(SILENCE, connection.execute("SELECT 1"));
            probe.await.map_err(|_| silent())??;
        }
    }
}

impl Drop for Listener {
    /// `PgListener` hands its socket to a task that waits without a limit for the answer to
    /// `UNLISTEN`. A runtime that never runs drops that task, and so closes the socket.
    fn drop(&mut self) {
        if let Ok(idle) = runtime::Builder::new_current_thread().build() {
            let _entered = idle.enter();
            self.connection = None;
            idle.shutdown_background();
        }
    }
}
