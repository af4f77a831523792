//! A budget that is counted rather than timed, so that a search always stops at the same place.

/// One unit is about a nanosecond on a 2 GHz core.
#[derive(Clone, Copy, Default)]
pub struct Work {
    left: u64,
}

#[derive(Debug)]
pub struct OutOfWork;

impl Work {
    pub const UNLIMITED: Self = Self { left: u64::MAX };

    /// Even a budget of zero gets a millisecond, which settles most positions.
    pub fn for_millis(millis: u32) -> Self {
        Self {
            left: u64::from(millis.max(1)) * 1_000_000,
        }
    }

    pub fn spend(&mut self, units: usize) -> Result<(), OutOfWork> {
        self.left = self.left.saturating_sub(units as u64);
        if self.left == 0 {
            Err(OutOfWork)
        } else {
            Ok(())
        }
    }
}
