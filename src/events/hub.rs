//! This instance's waiters.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, Semaphore, SemaphorePermit, broadcast};
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

/// Waiters look again after about this long, in case an instance died between its commit and
/// its notification.
const RECHECK: Duration = Duration::from_secs(30);

/// When thousands wake at once, they read this many at a time, so no move queues behind them all.
const READERS: usize = 32;

/// What has changed, as it was stored. Only those who send and receive it know its type.
type News = Arc<dyn Any + Send + Sync>;

pub enum Wake {
    TimedOut,
    /// Anything may have changed.
    Plain,
    /// This alone has changed since the last wake-up.
    With(News),
}

/// A topic is the id of a match or of a player.
pub struct Events {
    pub(super) instance: Uuid,
    topics: Mutex<HashMap<Uuid, broadcast::Sender<Option<News>>>>,
    /// Topics that the other instances have yet to hear of.
    unsent: Mutex<HashSet<Uuid>>,
    pub(super) has_unsent: Notify,
    readers: Semaphore,
    /// Whether other instances' wake-ups arrive.
    pub(super) is_listening: AtomicBool,
    is_closing: AtomicBool,
}

impl Default for Events {
    fn default() -> Self {
        Self {
            instance: Uuid::new_v4(),
            topics: Mutex::default(),
            unsent: Mutex::default(),
            has_unsent: Notify::new(),
            readers: Semaphore::new(READERS),
            is_listening: AtomicBool::new(false),
            is_closing: AtomicBool::new(false),
        }
    }
}

impl Events {
    /// Subscribe before the first read, so that no change falls between the two.
    pub fn subscribe(self: &Arc<Self>, topic: Uuid) -> Subscription {
        let mut topics = lock(&self.topics);
        let waiters = topics
            .entry(topic)
            .or_insert_with(|| broadcast::Sender::new(1));
        Subscription {
            changes: waiters.subscribe(),
            events: self.clone(),
            topic,
        }
    }

    /// Wakes the topics' waiters everywhere. Call this after the commit.
    pub fn announce(&self, topics: impl IntoIterator<Item = Uuid> + Clone) {
        self.tell(topics, None);
    }

    /// Like [`Events::announce`], and hands the news to this instance's waiters. They get none while
    /// a wake-up could be lost, since that one may be for a token that has been revoked.
    pub fn announce_with(&self, topics: Vec<Uuid>, news: News) {
        let is_listening = self.is_listening.load(Ordering::SeqCst);
        self.tell(topics, is_listening.then_some(news));
    }

    fn tell(&self, topics: impl IntoIterator<Item = Uuid> + Clone, news: Option<News>) {
        self.wake(topics.clone(), news);
        self.keep_unsent(topics);
        self.has_unsent.notify_one();
    }

    /// Ends every wait, for shutdown.
    pub fn close(&self) {
        self.is_closing.store(true, Ordering::SeqCst);
        self.wake_all();
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing.load(Ordering::SeqCst)
    }

    /// A woken waiter holds this while it reads. While the database is away, permits come slowly.
    pub async fn read_permit(&self, deadline: Instant) -> Option<SemaphorePermit<'_>> {
        timeout_at(deadline, self.readers.acquire())
            .await
            .ok()?
            .ok()
    }

    pub fn waiters(&self) -> usize {
        lock(&self.topics)
            .values()
            .map(broadcast::Sender::receiver_count)
            .sum()
    }

    pub fn waiters_on(&self, topic: Uuid) -> usize {
        lock(&self.topics)
            .get(&topic)
            .map_or(0, broadcast::Sender::receiver_count)
    }

    pub(super) fn take_unsent(&self) -> Vec<Uuid> {
        lock(&self.unsent).drain().collect()
    }

    pub(super) fn keep_unsent(&self, topics: impl IntoIterator<Item = Uuid>) {
        lock(&self.unsent).extend(topics);
    }

    pub(super) fn wake(&self, topics: impl IntoIterator<Item = Uuid>, news: Option<News>) {
        let waited_on = lock(&self.topics);
        for waiters in topics.into_iter().filter_map(|topic| waited_on.get(&topic)) {
            let _ = waiters.send(news.clone());
        }
    }

    pub(super) fn wake_all(&self) {
        for waiters in lock(&self.topics).values() {
            let _ = waiters.send(None);
        }
    }
}

pub struct Subscription {
    events: Arc<Events>,
    topic: Uuid,
    changes: broadcast::Receiver<Option<News>>,
}

impl Subscription {
    /// Waits for a wake-up until `deadline`. Several since the last call count as a plain one.
    pub async fn woken_by(&mut self, deadline: Instant) -> Wake {
        if self.events.is_closing() {
            return Wake::Plain;
        }
        match timeout_at(deadline, self.changes.recv()).await {
            Ok(Ok(news)) => news.map_or(Wake::Plain, Wake::With),
            Ok(Err(_lagged)) => {
                self.changes = self.changes.resubscribe();
                Wake::Plain
            }
            Err(_) => Wake::TimedOut,
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = lock(&self.events.topics);
        // Let go while the map is locked, so that the last of several to leave sees no others.
        self.changes = broadcast::channel(1).1;
        if topics
            .get(&self.topic)
            .is_some_and(|waiters| waiters.receiver_count() == 0)
        {
            topics.remove(&self.topic);
        }
    }
}

/// When a waiter that has just read must read again. It varies, so that waiters spread out.
pub fn next_recheck() -> Instant {
    Instant::now() + RECHECK.mul_f32(rand::random_range(0.75..1.25))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
