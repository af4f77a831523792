//! How much CPU time one address may use. Work is charged once it is done.

use std::net::IpAddr;
use std::time::Duration;

use super::debts::Debts;
use crate::error::{Reason, Result};

const MINUTE: Duration = Duration::from_secs(60);

pub struct WorkAllowance {
    /// An address may use this much at once, and earns it back over a minute. `None` is no limit.
    per_minute: Option<Duration>,
    pub(super) debts: Debts,
}

impl WorkAllowance {
    pub fn new(per_minute: Option<Duration>) -> Self {
        let what = "solver calls, hints, reviews and exports from this address";
        let debts = Debts::new(Reason::TooMuchWork, what, MINUTE);
        Self { per_minute, debts }
    }

    /// Fails while the address has none of its allowance left.
    pub fn check(&self, address: IpAddr) -> Result<()> {
        self.debts.check(address)
    }

    pub fn charge(&self, address: IpAddr, took: Duration) {
        if let Some(per_minute) = self.per_minute {
            let debt = MINUTE.mul_f64(took.div_duration_f64(per_minute));
            self.debts.charge(address, debt);
        }
    }
}
