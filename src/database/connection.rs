//! A connection on which every wait has a limit.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::postgres::{PgQueryResult, PgRow, PgStatement, PgTypeInfo};
use sqlx::{
    AssertSqlSafe, Connection as _, Describe, Either, Execute, Executor, PgConnection, Postgres,
    Result, SqlStr,
};
use tokio::time::timeout;

use super::errors::{is_lost, silent};
use super::generation::Generation;

/// A server that is there answers a ping at once.
const PING_LIMIT: Duration = Duration::from_secs(1);

/// What a statement sends back: its rows, and then their count.
type Output = Either<PgQueryResult, PgRow>;

#[derive(Debug)]
pub struct Connection {
    /// A statement takes this, and puts it back only once the server has answered. So one that is
    /// cancelled or runs out of time closes the connection, and no other has to test it first.
    socket: Option<PgConnection>,
    generation: Generation,
    time_limit: Duration,
    last_answer: Instant,
    is_in_transaction: bool,
    /// Behind a pooler, what begins a transaction with our settings. Every statement then runs in one.
    tuned_begin: Option<Arc<str>>,
}

impl Connection {
    pub(super) fn new(
        socket: PgConnection,
        generation: Generation,
        time_limit: Duration,
        tuned_begin: Option<Arc<str>>,
    ) -> Self {
        Self {
            generation,
            socket: Some(socket),
            time_limit,
            last_answer: Instant::now(),
            is_in_transaction: false,
            tuned_begin,
        }
    }

    pub fn is_reusable(&self) -> bool {
        self.socket.is_some() && !self.is_in_transaction && self.generation.is_current()
    }

    pub(super) fn idle_for(&self) -> Duration {
        self.last_answer.elapsed()
    }

    pub(super) async fn ping(&mut self) -> Result<()> {
        let mut socket = self.socket.take().ok_or_else(closed)?;
        let answer = timeout(PING_LIMIT, socket.ping()).await;
        self.put_back(socket, answer.unwrap_or_else(|_| Err(silent())))
    }

    /// Commits what `work` does, or rolls it back if it fails.
    pub async fn transaction<T, E: From<sqlx::Error>>(
        &mut self,
        work: impl AsyncFnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.begin().await?;
        let done = work(self).await;
        self.end(done).await
    }

    async fn begin(&mut self) -> Result<()> {
        self.is_in_transaction = true;
        match self.tuned_begin.clone() {
            Some(begin) => self.send(AssertSqlSafe(begin)).await?,
            None => self.send("BEGIN").await?,
        };
        Ok(())
    }

    async fn end<T, E: From<sqlx::Error>>(&mut self, done: Result<T, E>) -> Result<T, E> {
        let ending = if done.is_ok() { "COMMIT" } else { "ROLLBACK" };
        let ended = self.send(ending).await;
        self.is_in_transaction = false;
        let value = done?;
        ended?;
        Ok(value)
    }

    async fn run<'q>(&mut self, statement: impl Execute<'q, Postgres> + 'q) -> Result<Vec<Output>> {
        if self.tuned_begin.is_none() || self.is_in_transaction {
            return self.send(statement).await;
        }
        self.begin().await?;
        let done = self.send(statement).await;
        self.end(done).await
    }

    async fn send<'q>(
        &mut self,
        statement: impl Execute<'q, Postgres> + 'q,
    ) -> Result<Vec<Output>> {
        let mut socket = self.socket.take().ok_or_else(closed)?;
        let answer = timeout(self.time_limit, socket.fetch_many(statement).try_collect()).await;
        self.put_back(socket, answer.unwrap_or_else(|_| Err(silent())))
    }

    fn put_back<T>(&mut self, socket: PgConnection, answer: Result<T>) -> Result<T> {
        if answer.as_ref().is_err_and(is_lost) {
            self.generation.end();
        } else {
            self.socket = Some(socket);
            self.last_answer = Instant::now();
        }
        answer
    }
}

fn closed() -> sqlx::Error {
    io::Error::from(io::ErrorKind::NotConnected).into()
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(self, statement: E) -> BoxStream<'e, Result<Output>>
    where
        'c: 'e,
        E: Execute<'q, Postgres> + 'q,
    {
        self.run(statement)
            .map_ok(|output| stream::iter(output).map(Ok))
            .try_flatten_stream()
            .boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, statement: E) -> BoxFuture<'e, Result<Option<PgRow>>>
    where
        'c: 'e,
        E: Execute<'q, Postgres> + 'q,
    {
        self.run(statement)
            .map_ok(|output| output.into_iter().find_map(Either::right))
            .boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, Result<PgStatement>>
    where
        'c: 'e,
    {
        let socket = self.socket.as_mut().ok_or_else(closed);
        async move { socket?.prepare_with(sql, parameters).await }.boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, Result<Describe<Postgres>>>
    where
        'c: 'e,
    {
        let socket = self.socket.as_mut().ok_or_else(closed);
        async move { socket?.describe(sql).await }.boxed()
    }
}
