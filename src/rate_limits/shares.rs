//! A limited number of places, of which no one caller can hold all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A client's address, or `None` for the service's own jobs.
pub type Caller = Option<IpAddr>;

pub struct Shares {
    size: usize,
    largest_share: usize,
    all: Arc<Semaphore>,
    /// A caller's entry lives for as long as they hold a place or wait for one.
    callers: Mutex<HashMap<Caller, Weak<Semaphore>>>,
}

/// Given up when it is dropped.
pub struct Place {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Shares {
    pub fn new(size: usize, largest_share: usize) -> Self {
        Self {
            size,
            largest_share,
            all: Arc::new(Semaphore::new(size)),
            callers: Mutex::default(),
        }
    }

    pub fn taken(&self) -> usize {
        self.size - self.all.available_permits()
    }

    pub fn try_take(&self, caller: Caller) -> Option<Place> {
        let own = self.share_of(caller).try_acquire_owned().ok()?;
        let _permits = [own, self.all.clone().try_acquire_owned().ok()?];
        Some(Place { _permits })
    }

    /// Callers are served in turn, since each joins the common line only within its own share.
    pub async fn take(&self, caller: Caller) -> Option<Place> {
        let own = self.share_of(caller).acquire_owned().await.ok()?;
        let _permits = [own, self.all.clone().acquire_owned().await.ok()?];
        Some(Place { _permits })
    }

    fn share_of(&self, caller: Caller) -> Arc<Semaphore> {
        let mut callers = self.callers.lock().unwrap_or_else(PoisonError::into_inner);
        callers
            .get(&caller)
            .and_then(Weak::upgrade)
            .unwrap_or_else(|| {
                callers.retain(|_, share| share.strong_count() > 0);
                let share = Arc::new(Semaphore::new(self.largest_share));
                callers.insert(caller, Arc::downgrade(&share));
                share
            })
    }
}
