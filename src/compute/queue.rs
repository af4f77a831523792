//! Threads behind a queue that callers share fairly.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::timeout;
use tracing::Span;

use super::threads::{self, Job};
use super::time_limit::put_off_during;
use crate::error::{Error, Result};
use crate::rate_limits::{Caller, Shares};

pub struct Settings {
    pub name: &'static str,
    pub niceness: i32,
    /// For each thread, how many computations one caller may have waiting. All may have twice that.
    pub waiting_each: usize,
    /// A computation that has waited this long is refused.
    pub longest_wait: Duration,
}

pub struct Queue {
    jobs: Sender<Job>,
    waiting: Shares,
    running: Shares,
    longest_wait: Duration,
}

pub struct Load {
    pub running: usize,
    pub waiting: usize,
}

impl Queue {
    /// One caller can keep `threads` busy. One more is kept, so that others need not wait for them.
    pub fn start(settings: &Settings, threads: usize) -> io::Result<Self> {
        let waiting = threads * settings.waiting_each;
        Ok(Self {
            jobs: threads::start(settings.name, threads + 1, settings.niceness)?,
            waiting: Shares::new(2 * waiting, waiting),
            running: Shares::new(threads + 1, threads),
            longest_wait: settings.longest_wait,
        })
    }

    pub fn load(&self) -> Load {
        Load {
            running: self.running.taken(),
            waiting: self.waiting.taken(),
        }
    }

    /// Fails as [`Queue::run`] would now, for a caller that has other work to do first.
    pub fn check_room(&self, caller: Caller) -> Result<()> {
        self.waiting.try_take(caller).map(drop).ok_or_else(busy)
    }

    /// Once `work` has a thread it keeps it to its end, even if the caller has gone.
    pub async fn run<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let in_line = self.waiting.try_take(caller).ok_or_else(busy)?;
        let thread = put_off_during(timeout(self.longest_wait, self.running.take(caller))).await;
        let thread = thread.ok().flatten().ok_or_else(busy)?;
        drop(in_line);

        let ((reply, answer), span) = (oneshot::channel(), Span::current());
        let job = move || {
            let done = span.in_scope(work);
            drop(thread);
            let _ = reply.send(done);
        };
        self.jobs.send(Box::new(job)).map_err(Error::internal)?;
        put_off_during(answer)
            .await
            .map_err(|_| Error::internal("a computation panicked"))
    }
}

fn busy() -> Error {
    Error::unavailable("The service has too much work of this kind queued. Try again shortly.")
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use futures_util::future::LocalBoxFuture;

    use super::*;
    use crate::compute::time_limit;
    use crate::error::Code;

    const AGES: Duration = Duration::from_secs(3_600);

    fn queue(longest_wait: Duration) -> Queue {
        let settings = Settings {
            name: "test",
            niceness: 0,
            waiting_each: 1,
            longest_wait,
        };
        Queue::start(&settings, 1).unwrap()
    }

    fn caller(number: u32) -> Caller {
        Some(Ipv4Addr::from_bits(number).into())
    }

    /// Holds a thread until the answer is dropped. Its caller has gone.
    fn occupy(queue: &Queue, caller: Caller) -> mpsc::Sender<()> {
        let (finish, may_finish) = mpsc::channel();
        assert!(
            queue
                .run(caller, move || may_finish.recv())
                .now_or_never()
                .is_none()
        );
        finish
    }

    fn enqueue(queue: &Queue, caller: Caller, value: u32) -> LocalBoxFuture<'_, Result<u32>> {
        let mut queued = queue.run(caller, move || value).boxed_local();
        assert!((&mut queued).now_or_never().is_none());
        queued
    }

    #[tokio::test]
    async fn one_caller_holds_neither_all_threads_nor_all_of_the_line() {
        let queue = queue(AGES);
        let first = occupy(&queue, caller(1));
        let own_next = enqueue(&queue, caller(1), 1);
        assert_eq!(
            queue.run(caller(1), || 0).await.unwrap_err().code,
            Code::Unavailable
        );
        assert_eq!(queue.run(caller(2), || 2).await.unwrap(), 2);

        let _second = occupy(&queue, caller(2));
        let newcomer = enqueue(&queue, caller(3), 3);
        assert_eq!(
            queue.run(caller(4), || 0).await.unwrap_err().code,
            Code::Unavailable
        );
        // The newcomer goes before the one who has just had a turn, though they came later.
        drop(first);
        assert_eq!(newcomer.await.unwrap(), 3);
        assert_eq!(own_next.await.unwrap(), 1);
    }

    #[tokio::test]
    async fn a_computation_that_waits_too_long_is_refused_and_leaves_the_line() {
        let queue = queue(Duration::from_millis(1));
        let _busy = occupy(&queue, None);
        assert_eq!(
            queue.run(None, || 0).await.unwrap_err().code,
            Code::Unavailable
        );
        assert_eq!((queue.load().running, queue.load().waiting), (1, 0));
    }

    #[tokio::test]
    async fn a_requests_time_limit_does_not_end_its_wait_in_the_line() {
        let (queue, limit) = (queue(AGES), Duration::from_millis(1));
        let busy = occupy(&queue, None);
        let queued = time_limit::timeout(limit, queue.run(None, || 1));
        let stalled = async {
            let outcome = time_limit::timeout(20 * limit, std::future::pending::<()>()).await;
            drop(busy);
            outcome
        };
        let (queued, stalled) = tokio::join!(queued, stalled);
        assert_eq!(queued.unwrap().unwrap(), 1);
        assert!(stalled.is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn a_requests_time_limit_spares_a_slow_computation_but_not_what_follows() {
        let (queue, limit) = (queue(Duration::from_secs(1)), Duration::from_secs(20));
        let (finish, may_finish) = mpsc::channel();
        let mut answer = None;
        let request = time_limit::timeout(limit, async {
            answer = Some(queue.run(None, move || may_finish.recv()).await);
            std::future::pending::<()>().await;
        });
        let much_later = async {
            tokio::time::sleep(AGES).await;
            finish.send(1).unwrap();
        };
        let (outcome, ()) = tokio::join!(request, much_later);
        assert_eq!(answer.unwrap().unwrap(), Ok(1));
        assert!(outcome.is_err());
    }

    #[tokio::test]
    async fn a_panic_fails_one_computation_and_not_the_queue() {
        let queue = queue(AGES);
        for _ in 0..3 {
            let failed: Result<()> = queue.run(None, || panic!("on purpose")).await;
            assert_eq!(failed.unwrap_err().code, Code::Internal);
        }
        assert_eq!(queue.run(None, || 1).await.unwrap(), 1);
    }
}
