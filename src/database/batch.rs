//! One statement for the requests that want the same thing at the same moment.
//!
//! Most of what a small statement costs PostgreSQL is setting it up and committing it, and a batch
//! shares both. A request that comes alone is sent at once.

use std::any::TypeId;
use std::mem;
use std::sync::PoisonError;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::task::{spawn_local, yield_now};
use tokio::time::timeout;
use tracing::{Instrument, Span};

use super::{Connection, Pool};
use crate::error::{Code, Error, Result};

const LARGEST_BATCH: usize = 32;
/// Requests gather while a batch runs, but no longer than this, so a stuck one holds up no other.
const LONGEST_GATHERING: Duration = Duration::from_millis(4);

/// Threads take turns to write, which under load makes for half as many commits.
static WRITING: Semaphore = Semaphore::const_new(1);

/// A request that can share its statement with others of its type.
pub trait Batched: Sized + Send + 'static {
    type Answer: Send;
    const WRITES: bool = false;

    /// Runs one statement, and answers each request in order.
    async fn run(db: &mut Connection, requests: &[Self]) -> Result<Vec<Self::Answer>>;
}

type Reply<B> = oneshot::Sender<Result<<B as Batched>::Answer>>;
type Waiting<B> = (B, (Reply<B>, Span));

impl Pool {
    pub async fn run_batched<B: Batched>(&self, request: B) -> Result<B::Answer> {
        let stopped = || Error::unavailable("The service is stopping. Try again.");
        let (reply, answer) = oneshot::channel();
        let queue = self.queue::<B>().ok_or_else(stopped)?;
        (queue.send((request, (reply, Span::current())))).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }

    fn queue<B: Batched>(&self) -> Option<mpsc::UnboundedSender<Waiting<B>>> {
        let mut queues = (self.batch_queues.lock()).unwrap_or_else(PoisonError::into_inner);
        let queue = queues.entry(TypeId::of::<B>()).or_insert_with(|| {
            let (sender, receiver) = mpsc::unbounded_channel::<Waiting<B>>();
            spawn_local(gather(self.clone(), receiver));
            Box::new(sender)
        });
        queue.downcast_ref().cloned()
    }
}

async fn gather<B: Batched>(pool: Pool, mut queue: mpsc::UnboundedReceiver<Waiting<B>>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let _turn = if B::WRITES {
            Some(timeout(LONGEST_GATHERING, WRITING.acquire()).await)
        } else {
            None
        };
        // Requests that this thread has already begun to read join in.
        loop {
            yield_now().await;
            let room = LARGEST_BATCH - batch.len();
            if queue.is_empty() || queue.recv_many(&mut batch, room).await == 0 {
                break;
            }
        }
        let (requests, (replies, mut spans)): (Vec<_>, (_, Vec<_>)) =
            mem::take(&mut batch).into_iter().unzip();
        let running = run(pool.clone(), requests, replies).instrument(spans.swap_remove(0));
        let _ = timeout(LONGEST_GATHERING, spawn_local(running)).await;
    }
}

async fn run<B: Batched>(pool: Pool, requests: Vec<B>, replies: Vec<Reply<B>>) {
    let attempt = async |requests| B::run(&mut *pool.acquire().await?, requests).await;
    match attempt(&requests).await {
        Ok(answers) => {
            for (reply, answer) in replies.into_iter().zip(answers) {
                let _ = reply.send(Ok(answer));
            }
        }
        // The database refused the statement, perhaps for one request's sake, and stored nothing.
        Err(error) if error.code != Code::Unavailable && requests.len() > 1 => {
            let alone = async |(request, reply): (_, Reply<B>)| {
                let _ = reply.send(attempt(request).await.map(|mut one| one.swap_remove(0)));
            };
            join_all(requests.chunks(1).zip(replies).map(alone)).await;
        }
        Err(error) => {
            for reply in replies {
                let _ = reply.send(Err(error.clone()));
            }
        }
    }
}
