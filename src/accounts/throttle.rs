//! Slowing the guessing of passwords and recovery codes, across instances.
//!
//! Wrong guesses count against an account and an address together, so a stranger elsewhere
//! cannot lock the owner out.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::database::Connection;
use crate::error::{Error, Reason, Result};

const WINDOW_SECONDS: f64 = 5.0 * 60.0;
const GUESSES_PER_ADDRESS: i32 = 10;
/// Once this many addresses are guessing at one account, each gets fewer guesses.
const MANY_ADDRESSES: i64 = 10;
const GUESSES_AMONG_MANY: i32 = 2;

/// Where a password came from, or `None` if guesses are not throttled.
pub type Origin<'a> = Option<&'a str>;

/// Counts the attempt before it is checked, so that many at once cannot slip through.
pub async fn count_attempt(db: &mut Connection, username: &str, origin: Origin<'_>) -> Result<()> {
    let Some(address) = origin else {
        return Ok(());
    };
    let counted = sqlx::query!(
        r#"INSERT INTO password_attempts AS earlier
           VALUES ($1, $2, 1, now() + make_interval(secs => $3))
           ON CONFLICT (account, address) DO UPDATE SET
               attempts = CASE WHEN earlier.expires_at > now() THEN earlier.attempts + 1 ELSE 1 END,
               expires_at = CASE WHEN earlier.expires_at > now()
                                 THEN earlier.expires_at ELSE excluded.expires_at END
           RETURNING attempts, extract(epoch FROM expires_at - now())::bigint AS "seconds_left!",
               (SELECT count(*) FROM password_attempts
                WHERE account = $1 AND attempts > 0 AND expires_at > now()) AS "addresses!""#,
        account(username),
        address,
        WINDOW_SECONDS,
    )
    .fetch_one(&mut *db)
    .await?;

    let allowed = match counted.addresses {
        ..MANY_ADDRESSES => GUESSES_PER_ADDRESS,
        _ => GUESSES_AMONG_MANY,
    };
    if counted.attempts <= allowed {
        return Ok(());
    }
    refund_attempt(db, username, origin).await?;
    let wait = Duration::from_secs(counted.seconds_left.unsigned_abs());
    Err(Error::rate_limited("wrong passwords", wait).with_reason(Reason::TooManyWrongPasswords))
}

pub async fn refund_attempt(db: &mut Connection, username: &str, origin: Origin<'_>) -> Result<()> {
    if let Some(address) = origin {
        sqlx::query!(
            "UPDATE password_attempts SET attempts = attempts - 1
             WHERE account = $1 AND address = $2 AND attempts > 0",
            account(username),
            address,
        )
        .execute(db)
        .await?;
    }
    Ok(())
}

/// Lets the owner, who has just set a new password, sign in with it from anywhere.
pub async fn forget_attempts(db: &mut Connection, username: &str) -> Result<()> {
    sqlx::query!(
        "DELETE FROM password_attempts WHERE account = $1",
        account(username)
    )
    .execute(db)
    .await?;
    Ok(())
}

fn account(username: &str) -> Vec<u8> {
    Sha256::digest(username.trim().to_ascii_lowercase()).to_vec()
}
