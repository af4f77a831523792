//! Watching the database's servers.

use chrono::TimeDelta;

use crate::database::{Pool, Standby, heartbeat};
use crate::error::{Error, Result};

const LARGEST_LAG: TimeDelta = TimeDelta::seconds(30);

/// Records that moves can be taken. It is also the first to find a primary gone.
pub async fn beat(pool: &Pool) -> Result<bool> {
    heartbeat::beat(&mut *pool.acquire().await?).await?;
    Ok(false)
}

/// Sends reads to the standby only while it answers and keeps up.
pub async fn check_standby(standby: &Standby) -> Result<bool> {
    let lag = async { heartbeat::age(&mut *standby.pool.acquire().await?).await }.await;
    standby.set_usable(lag.as_ref().is_ok_and(|&lag| lag < LARGEST_LAG));
    if lag? < LARGEST_LAG {
        Ok(false)
    } else {
        Err(Error::unavailable("The standby is too far behind."))
    }
}
