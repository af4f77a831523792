//! The latest results of computations that always give the same answer.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};

const CAPACITY: usize = 128;

/// A hash of the input, so that a long one takes no room, and its result.
type Entry = ([u8; 32], Box<dyn Any + Send>);

#[derive(Default)]
pub struct Cache {
    /// The newest first.
    entries: Mutex<VecDeque<Entry>>,
}

impl Cache {
    /// `input` must hold all that the result depends on.
    pub fn get_or_compute<T: Clone + Send + 'static>(
        &self,
        input: &[u8],
        compute: impl FnOnce() -> T,
    ) -> T {
        self.get(input)
            .unwrap_or_else(|| self.keep(input, compute()))
    }

    pub fn get<T: Clone + 'static>(&self, input: &[u8]) -> Option<T> {
        let key: [u8; 32] = Sha256::digest(input).into();
        (self.lock().iter())
            .filter(|(other, _)| *other == key)
            .find_map(|(_, result)| result.downcast_ref::<T>().cloned())
    }

    pub fn keep<T: Clone + Send + 'static>(&self, input: &[u8], result: T) -> T {
        let mut entries = self.lock();
        entries.truncate(CAPACITY - 1);
        entries.push_front((Sha256::digest(input).into(), Box::new(result.clone())));
        result
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_kept_for_its_own_input_until_newer_ones_fill_the_cache() {
        let cache = Cache::default();
        for input in 0..=CAPACITY {
            assert_eq!(cache.get_or_compute(&input.to_le_bytes(), || input), input);
        }
        let again = |input: usize| cache.get_or_compute(&input.to_le_bytes(), || usize::MAX);
        assert_eq!(
            [again(CAPACITY), again(1), again(0)],
            [CAPACITY, 1, usize::MAX]
        );
    }
}
