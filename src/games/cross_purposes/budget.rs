//! What a search may spend: the caller's time, or a count of work where the answer must repeat.

/// The search must stop. Whatever it has proven so far still holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exhausted;

/// A unit of work takes a few nanoseconds on any board.
pub(super) const WORK_PER_MS: u64 = 100_000;
const WORK_BETWEEN_POLLS: u64 = WORK_PER_MS / 10;

pub(super) struct Budget<'a> {
    spent: u64,
    limit: u64,
    next_poll: u64,
    out_of_time: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn until(out_of_time: &'a dyn Fn() -> bool) -> Self {
        Self {
            spent: 0,
            limit: u64::MAX,
            next_poll: 0,
            out_of_time,
        }
    }

    /// As much work as takes about this long, counted without a clock.
    pub fn of_ms(milliseconds: u32) -> Self {
        Self {
            limit: u64::from(milliseconds) * WORK_PER_MS,
            ..Self::until(&|| false)
        }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.spent += work as u64;
        if self.spent >= self.next_poll {
            if self.spent >= self.limit || (self.out_of_time)() {
                return Err(Exhausted);
            }
            self.next_poll = self.limit.min(self.spent + WORK_BETWEEN_POLLS);
        }
        Ok(())
    }
}
