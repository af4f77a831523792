//! Telling the database's errors apart.

use std::io;

use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Protocol, Tls};

/// For a server that did not answer within our own time limit.
pub fn silent() -> sqlx::Error {
    io::Error::from(io::ErrorKind::TimedOut).into()
}

/// Whether text had a character that the database's encoding lacks.
pub fn is_unstorable_text(error: &sqlx::Error) -> bool {
    has_state(error, &["22P05"])
}

/// Whether a statement gave up on a lock, or was ended to break a deadlock.
pub fn is_lock_conflict(error: &sqlx::Error) -> bool {
    has_state(error, &["55P03", "40P01"])
}

/// Whether the same statement may well work later.
pub fn is_transient(error: &sqlx::Error) -> bool {
    // Rolled back, out of resources, lock not granted, cancelled, system error.
    const STATES: [&str; 5] = ["40", "53", "55", "57", "58"];
    is_lost(error) || matches!(error, PoolTimedOut | PoolClosed) || has_state(error, &STATES)
}

/// Whether the connection is of no more use.
pub fn is_lost(error: &sqlx::Error) -> bool {
    // Connection failed, read-only standby, idle too long, shutting down.
    const STATES: [&str; 4] = ["08", "25006", "25P03", "57P"];
    matches!(error, Io(_) | Tls(_) | Protocol(_)) || has_state(error, &STATES)
}

/// Whether a server has no TLS, or a certificate that does not pass.
pub fn is_about_tls(error: &sqlx::Error) -> bool {
    match error {
        Io(error) => (error.get_ref()).is_some_and(|cause| cause.is::<rustls::Error>()),
        error => matches!(error, Tls(_)),
    }
}

/// Whether a connection may have been refused for its start-up options. Poolers agree on no code.
pub fn may_be_refused_options(error: &sqlx::Error) -> bool {
    // Wrong password, no such database, too many connections, closed, starting or stopping.
    const OTHER_CAUSES: [&str; 5] = ["28", "3D", "53", "55", "57"];
    error.as_database_error().is_some() && !has_state(error, &OTHER_CAUSES)
}

/// Whether the error's SQLSTATE begins with one of these.
fn has_state(error: &sqlx::Error, states: &[&str]) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| states.iter().any(|state| code.starts_with(state)))
}

/// Whether a statement failed because the named unique index already has such a row.
pub fn is_duplicate(error: &sqlx::Error, index: &str) -> bool {
    error
        .as_database_error()
        .is_some_and(|error| error.is_unique_violation() && error.constraint() == Some(index))
}
