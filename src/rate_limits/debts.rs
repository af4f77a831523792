//! Limits that are charged once the cost is known. An address can then fall into debt, which
//! governor's limiters do not allow.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::error::{Error, Reason, Result};

/// A debt is counted as the time that it takes to pay off.
pub(super) struct Debts {
    reason: Reason,
    what: &'static str,
    largest: Duration,
    paid_off_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl Debts {
    pub fn new(reason: Reason, what: &'static str, largest: Duration) -> Self {
        Self {
            reason,
            what,
            largest,
            paid_off_at: Mutex::default(),
        }
    }

    /// Fails while the address owes more than it may.
    pub fn check(&self, address: IpAddr) -> Result<()> {
        let paid_off_at = self.lock().get(&address).copied();
        let limit = Instant::now() + self.largest;
        match paid_off_at.and_then(|time| time.checked_duration_since(limit)) {
            Some(wait) => Err(Error::rate_limited(self.what, wait).with_reason(self.reason)),
            None => Ok(()),
        }
    }

    pub fn charge(&self, address: IpAddr, debt: Duration) {
        let (now, mut addresses) = (Instant::now(), self.lock());
        let paid_off_at = addresses.entry(address).or_insert(now);
        *paid_off_at = now.max(*paid_off_at) + debt;
    }

    pub fn forget_idle(&self) {
        let (now, mut addresses) = (Instant::now(), self.lock());
        addresses.retain(|_, paid_off_at| *paid_off_at > now);
        addresses.shrink_to_fit();
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        (self.paid_off_at.lock()).unwrap_or_else(PoisonError::into_inner)
    }
}
