//! Deleting what has outlived its use.

use sqlx::AssertSqlSafe;

use crate::accounts::{self, Proof, reports};
use crate::app::context::Context;
use crate::database::heartbeat;
use crate::error::Result;
use crate::matches;
use crate::webhooks::outbox;

const ROWS_PER_DELETE: i64 = 2_000;
const GUESTS_PER_STEP: i64 = 200;

/// Each table whose rows expire, and when one has.
const EXPIRED: [(&str, &str); 6] = [
    ("tokens", "expires_at < now()"),
    ("password_attempts", "expires_at < now()"),
    // An instance's clock may be behind the database's.
    ("used_id_tokens", "expires_at < now() - interval '1 day'"),
    ("held_names", "held_until < now()"),
    ("walkouts", "happened_at < now() - interval '24 hours'"),
    // A phone may retry days later.
    ("idempotency_keys", "created_at < now() - interval '7 days'"),
];

/// Also settles old reports, and deletes guests who cannot come back and classes that have expired.
/// Answers whether anything was found, as there may then be more.
pub async fn delete_expired(context: &mut Context) -> Result<bool> {
    context.services.rate_limits.forget_idle();
    let db = context.db().await?;
    heartbeat::delete_old_outages(db).await?;
    let mut deleted = outbox::delete_old(db, ROWS_PER_DELETE).await?;
    for (table, is_expired) in EXPIRED {
        let delete = sqlx::query(AssertSqlSafe(format!(
            "DELETE FROM {table} WHERE ctid = ANY(ARRAY(
                 SELECT ctid FROM {table} WHERE {is_expired}
                 LIMIT {ROWS_PER_DELETE} FOR UPDATE SKIP LOCKED))"
        )));
        deleted += delete.execute(&mut *db).await?.rows_affected();
    }
    let guests = accounts::forgotten_guests(db, GUESTS_PER_STEP).await?;
    // A guest who cannot be deleted, as with a corrupt match, must not keep the rest from going.
    let mut outcome = Ok(());
    for &guest in &guests {
        outcome = outcome.and(matches::delete_account(context, guest, &Proof::NotNeeded).await);
    }
    crate::classes::delete_abandoned(context).await?;
    let has_settled = reports::settle_old(context, ROWS_PER_DELETE).await?;
    outcome?;
    Ok(deleted > 0 || !guests.is_empty() || has_settled)
}
