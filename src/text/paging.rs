//! Seek paging: each page starts below the last item of the one before, so none is repeated or
//! skipped while others are added.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::error::{Error, Reason, Result};

const DEFAULT_LIMIT: usize = 50;
const LARGEST_LIMIT: usize = 200;
/// The start of the year 10000, in microseconds.
const END_OF_TIME: i64 = 253_402_300_800_000_000;

/// A place in a list that descends by `key`, and then by `id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub key: i64,
    pub id: Uuid,
}

impl Cursor {
    pub const START: Self = Self {
        key: END_OF_TIME,
        id: Uuid::max(),
    };

    pub fn at(time: DateTime<Utc>, id: Uuid) -> Self {
        Self {
            key: time.timestamp_micros(),
            id,
        }
    }

    pub fn time(self) -> DateTime<Utc> {
        DateTime::from_timestamp_micros(self.key.clamp(0, END_OF_TIME)).unwrap_or_default()
    }

    /// A username in lower case, filled up with `A`, is also a cursor's text. So a list in their
    /// order goes on though its last player has gone.
    pub fn at_username(username: &str) -> Self {
        Self::parse(&format!("{:A<32}", username.to_ascii_lowercase())).unwrap_or(Self::START)
    }

    /// Empty for [`Cursor::START`].
    pub fn username(self) -> String {
        self.to_string().chars().take_while(|&c| c != 'A').collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let (key, id) = bytes.split_first_chunk()?;
        Some(Self {
            key: i64::from_be_bytes(*key),
            id: Uuid::from_slice(id).ok()?,
        })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = [&self.key.to_be_bytes()[..], self.id.as_bytes()].concat();
        formatter.write_str(&URL_SAFE_NO_PAD.encode(bytes))
    }
}

#[derive(Clone, Copy)]
pub struct PageRequest {
    pub after: Cursor,
    limit: usize,
}

pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

impl PageRequest {
    pub const FIRST_AND_LARGEST: Self = Self {
        after: Cursor::START,
        limit: LARGEST_LIMIT,
    };

    pub fn parse(limit: Option<i64>, cursor: Option<&str>) -> Result<Self> {
        let limit = limit
            .map_or(Ok(DEFAULT_LIMIT), usize::try_from)
            .ok()
            .filter(|limit| (1..=LARGEST_LIMIT).contains(limit))
            .ok_or_else(|| Error::out_of_range("limit", 1..=LARGEST_LIMIT))?;
        let after = cursor
            .map_or(Some(Cursor::START), Cursor::parse)
            .ok_or_else(|| {
                Error::invalid_field(
                    "cursor",
                    "pass the next_cursor of the page before, unchanged",
                )
                .with_reason(Reason::WrongFormat)
            })?;
        Ok(Self { after, limit })
    }

    pub fn after(self, after: Cursor) -> Self {
        Self { after, ..self }
    }

    /// One more than the page holds, to learn whether another follows.
    pub fn rows_to_read(self) -> i64 {
        self.limit as i64 + 1
    }

    pub fn cut<T>(self, mut items: Vec<T>, place: impl Fn(&T) -> Cursor) -> Page<T> {
        let has_more = items.len() > self.limit;
        items.truncate(self.limit);
        let next = items.last().filter(|_| has_more).map(place);
        Page { items, next }
    }
}
