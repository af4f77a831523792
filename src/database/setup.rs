//! From the settings to a migrated database and its pools.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context as _, ensure};
use sqlx::Connection as _;
use tokio::time::timeout;

use super::generation::Generation;
use super::pool::{Connector, Pool};
use super::private_cluster::{self, PrivateCluster};
use super::servers::{Access, PATIENCE, Servers};
use super::tuning::Tuning;
use super::{Listener, Standby, migrations, url};
use crate::app::config::{Settings, given};

/// Short, since the primary can take the read instead.
const STANDBY_POOL_TIMEOUT: Duration = Duration::from_millis(750);

/// A migrated database. Clones do not keep a private cluster running.
#[derive(Clone)]
pub struct Database {
    primary: Connector,
    /// The primary with no pooler in between.
    direct: Arc<Servers>,
    standby: Option<Connector>,
    is_standby_usable: Arc<AtomicBool>,
    pool_timeout: Duration,
}

impl Database {
    /// Migrates the database that the settings name, or else a private cluster, which runs until
    /// it is dropped.
    pub async fn open(settings: &Settings) -> anyhow::Result<(Self, Option<PrivateCluster>)> {
        let pooled = servers("DATABASE_URL", &settings.database_url, Access::ReadWrite)?;
        let direct = servers(
            "CROSSNINE_DIRECT_DATABASE_URL",
            &settings.direct_database_url,
            Access::ReadWrite,
        )?;
        let standby = servers(
            "CROSSNINE_READ_DATABASE_URL",
            &settings.read_database_url,
            Access::ReadOnly,
        )?;
        let (pooled, cluster) = match pooled {
            Some(pooled) => (pooled, None),
            None => {
                let cluster = start_private_cluster(settings).await?;
                let only = Servers::new(vec![cluster.options()], Access::ReadWrite);
                (Arc::new(only), Some(cluster))
            }
        };
        let statement_timeout = Duration::from_millis(settings.statement_timeout_ms.get().into());
        if direct.is_none() {
            refuse_pooler(&pooled, statement_timeout).await?;
        }
        let direct = direct.unwrap_or_else(|| pooled.clone());
        migrations::run(&direct).await?;

        let connector = |servers| Connector {
            servers,
            generation: Generation::default(),
            statement_timeout,
        };
        let database = Self {
            primary: connector(pooled),
            direct,
            standby: standby.map(connector),
            is_standby_usable: Arc::default(),
            pool_timeout: Duration::from_millis(settings.pool_timeout_ms.get().into()),
        };
        Ok((database, cluster))
    }

    pub fn pool(&self, size: usize) -> Pool {
        Pool::new(self.primary.clone(), size, self.pool_timeout)
    }

    pub fn standby(&self, size: usize) -> Option<Standby> {
        Some(Standby {
            pool: Pool::new(self.standby.clone()?, size, STANDBY_POOL_TIMEOUT),
            is_usable: self.is_standby_usable.clone(),
        })
    }

    pub async fn listen(&self, channel: &str) -> sqlx::Result<Listener> {
        Listener::open(&self.direct, self.primary.generation.latest(), channel).await
    }
}

/// Through a pooler in transaction mode, `LISTEN` would outlive its transaction, and other clients
/// would get our wake-ups.
async fn refuse_pooler(servers: &Servers, statement_timeout: Duration) -> anyhow::Result<()> {
    let tuning = Tuning::new(statement_timeout);
    let mut connection = servers.connect_patiently(Some(&tuning)).await?;
    let is_direct = timeout(PATIENCE, tuning.holds_on(&mut connection)).await;
    ensure!(
        is_direct.context("PostgreSQL does not answer")??,
        "DATABASE_URL leads to a pooler, so set CROSSNINE_DIRECT_DATABASE_URL too: to the database \
         itself, or to a pooler in session mode"
    );
    Ok(connection.close().await?)
}

fn servers(
    name: &'static str,
    setting: &Option<String>,
    access: Access,
) -> anyhow::Result<Option<Arc<Servers>>> {
    let Some(url) = given(setting) else {
        return Ok(None);
    };
    Ok(Some(Arc::new(Servers::new(
        url::parse(url).context(name)?,
        access,
    ))))
}

async fn start_private_cluster(settings: &Settings) -> anyhow::Result<PrivateCluster> {
    let directory = match &settings.data_dir {
        Some(directory) => directory.clone(),
        None => private_cluster::default_directory()?,
    };
    PrivateCluster::start(&directory, settings.postgres_bin.as_deref()).await
}
