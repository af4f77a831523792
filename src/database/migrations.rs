//! Bringing the schema up to date, one instance at a time.

use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::migrate::{MigrateError, Migration, Migrator};
use sqlx::postgres::PgRow;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, Row, SqlSafeStr};
use tokio::time::{sleep, timeout};

use super::Pool;
use super::errors::{is_lock_conflict, silent};
use super::servers::{PATIENCE, Servers};

const PAUSE: Duration = Duration::from_millis(200);
const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const PAUSE_FOR_REQUESTS: Duration = Duration::from_secs(2);

pub async fn run(servers: &Servers) -> anyhow::Result<()> {
    let mut locker = servers.connect_patiently(None).await?;
    warn_unless_unicode(&mut locker).await?;
    lock(&mut locker)
        .await
        .context("cannot lock the database to migrate it")?;
    let mut connection = servers.connect_patiently(None).await?;
    match apply(&mut connection).await {
        Ok(()) => {}
        Err(MigrateError::VersionMissing(version)) => return Err(newer_schema(version)),
        Err(error) => return Err(error).context("cannot migrate the database"),
    }
    connection.close().await?;
    locker.execute("COMMIT").await?;
    Ok(locker.close().await?)
}

/// Returns once a later version has migrated the database, whose rules this one would break.
pub async fn await_newer_schema(pool: Pool) -> anyhow::Error {
    let known = sqlx::migrate!()
        .iter()
        .map(|migration| migration.version)
        .max();
    let latest = async || -> crate::error::Result<Option<i64>> {
        let latest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
        Ok(latest.fetch_one(&mut *pool.acquire().await?).await?)
    };
    loop {
        match latest().await {
            Ok(Some(version)) if Some(version) > known => return newer_schema(version),
            _ => sleep(PAUSE_BETWEEN_LOOKS).await,
        }
    }
}

fn newer_schema(version: i64) -> anyhow::Error {
    anyhow!(
        "the database has a newer schema (migration {version}) than crossnine {} knows; \
         upgrade crossnine. Nothing was changed",
        env!("CARGO_PKG_VERSION")
    )
}

/// Requests queue behind a migration that waits for a table, as it would for all of a dump. So it
/// soon gives way, and tries again.
async fn apply(connection: &mut PgConnection) -> Result<(), MigrateError> {
    let migrations = sqlx::migrate!().iter().map(with_lock_timeout).collect();
    let mut migrator = Migrator::with_migrations(migrations);
    migrator.set_locking(false);
    loop {
        match migrator.run(&mut *connection).await {
            Err(MigrateError::ExecuteMigration(error, version)) if is_lock_conflict(&error) => {
                tracing::warn!("migration {version} needs a table that is in use; trying again");
                // sqlx sends its rollback only with the next statement.
                connection.ping().await?;
                sleep(PAUSE_FOR_REQUESTS).await;
            }
            outcome => return outcome,
        }
    }
}

/// The checksum stays that of the file. A migration with no transaction builds an index
/// concurrently, which holds up no request and must not be interrupted.
fn with_lock_timeout(migration: &Migration) -> Migration {
    let mut migration = migration.clone();
    if !migration.no_tx {
        let sql = format!(
            "SET LOCAL lock_timeout = '500ms'; {}",
            migration.sql.as_str()
        );
        migration.sql = AssertSqlSafe(sql).into_sql_str();
    }
    migration
}

/// Leaves a transaction open that holds the lock. sqlx's own lock belongs to the session, so a
/// pooler in transaction mode would keep it for ever.
async fn lock(locker: &mut PgConnection) -> sqlx::Result<()> {
    const TRY: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
                       SET LOCAL idle_in_transaction_session_timeout = 0;
                       SELECT pg_try_advisory_xact_lock(hashtext('crossnine migrations'))";
    // Waiting inside a statement would hold a snapshot, for which building an index waits in turn.
    while !ask(locker, TRY).await?.try_get::<bool, _>(0)? {
        ask(locker, "ROLLBACK; SELECT").await?;
        sleep(PAUSE).await;
    }
    Ok(())
}

async fn warn_unless_unicode(connection: &mut PgConnection) -> sqlx::Result<()> {
    let encoding: String = ask(connection, "SHOW server_encoding").await?.try_get(0)?;
    if encoding != "UTF8" {
        tracing::warn!(
            "the database's encoding is {encoding}, so names in some scripts may be refused; \
             create it with `createdb --encoding UTF8 --template template0`"
        );
    }
    Ok(())
}

async fn ask(connection: &mut PgConnection, sql: &'static str) -> sqlx::Result<PgRow> {
    timeout(PATIENCE, connection.fetch_one(sql))
        .await
        .map_err(|_| silent())?
}
