//! What makes a daily game the same for everyone.

use std::ops::Range;

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sha2::{Digest, Sha256};

/// One date's. It comes from a key in the database, and gives the secret away.
#[derive(Clone)]
pub struct DailySeed(pub Vec<u8>);

impl std::fmt::Debug for DailySeed {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("DailySeed")
    }
}

impl DailySeed {
    /// For the keeper's choice of secret.
    pub fn for_bot(&self) -> Xoshiro256PlusPlus {
        self.for_draw(u32::MAX)
    }

    /// For a move that has this [`crate::games::Game::draw_key`].
    pub fn for_draw(&self, key: u32) -> Xoshiro256PlusPlus {
        let hash = Sha256::digest([&self.0[..], &key.to_be_bytes()].concat());
        Xoshiro256PlusPlus::from_seed(hash.into())
    }
}

/// When it is this date somewhere on Earth.
pub fn span_of(date: NaiveDate) -> Range<DateTime<Utc>> {
    let midnight = date.and_time(NaiveTime::MIN).and_utc();
    midnight - TimeDelta::hours(14)..midnight + TimeDelta::hours(36)
}
