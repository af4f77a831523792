//! The settings under which the service's statements run.
//!
//! None is ever `SET` for a session, which a pooler may hand to another client. They are asked for
//! on connecting, and where that does not hold, each transaction sets them for itself.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Executor, PgConnection, Row};

#[derive(Clone)]
pub struct Tuning(Vec<(&'static str, String)>);

impl Tuning {
    pub fn new(statement_timeout: Duration) -> Self {
        let timeout = &*statement_timeout.as_millis().to_string();
        let settings = [
            ("statement_timeout", timeout),
            ("idle_in_transaction_session_timeout", timeout),
            // Compare-and-set and the checks made under a lock need it.
            ("default_transaction_isolation", "read committed"),
            // Every statement here is short, so planning it anew or compiling it costs more than
            // running it.
            ("plan_cache_mode", "force_generic_plan"),
            ("jit", "off"),
        ];
        Self(
            settings
                .map(|(name, value)| (name, value.to_owned()))
                .into(),
        )
    }

    pub fn ask_of(&self, server: &PgConnectOptions) -> PgConnectOptions {
        server.clone().options(self.0.iter().cloned())
    }

    /// Whether the server got them from this connection, as it does with no pooler in between.
    pub async fn holds_on(&self, connection: &mut PgConnection) -> sqlx::Result<bool> {
        let row = |(name, value): &(&str, String)| format!("('{name}', '{value}')");
        let rows: Vec<_> = self.0.iter().map(row).collect();
        // A simple query, which leaves no prepared statement behind a pooler.
        let sql = format!(
            "SELECT count(*) = {} FROM pg_settings
             WHERE source = 'client' AND (name, setting) IN ({})",
            rows.len(),
            rows.join(", ")
        );
        connection.fetch_one(AssertSqlSafe(sql)).await?.try_get(0)
    }

    /// Begins a transaction that has them, in one round trip.
    pub fn begin(&self) -> Arc<str> {
        let set = |(name, value): &(&str, String)| format!("; SET LOCAL {name} = '{value}'");
        let sets: String = self.0.iter().map(set).collect();
        format!("BEGIN ISOLATION LEVEL READ COMMITTED{sets}").into()
    }
}
