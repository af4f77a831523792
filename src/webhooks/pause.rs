//! Sending nothing for as long as the receiver asks.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use chrono::{DateTime, Utc};
use reqwest::Response;
use reqwest::header::RETRY_AFTER;

use crate::error::{Error, Result};

/// For a receiver that is overloaded and does not say for how long.
const USUAL: Duration = Duration::from_secs(2);
/// So that one wrong header cannot cost days of events.
const LONGEST: Duration = Duration::from_hours(1);

#[derive(Default)]
pub struct Pause {
    until: Mutex<Option<Instant>>,
    is_gone: AtomicBool,
}

impl Pause {
    pub(super) fn heed(&self, refusal: &Response) {
        let status = refusal.status().as_u16();
        if status == 410 && !self.is_gone.swap(true, Ordering::Relaxed) {
            tracing::error!(
                "the webhook answered 410 Gone, and gets no more events until a restart"
            );
        }
        let is_overloaded = matches!(status, 429 | 502 | 504);
        if let Some(wait) = retry_after(refusal).or(is_overloaded.then_some(USUAL)) {
            let mut until = self.until.lock().unwrap_or_else(PoisonError::into_inner);
            *until = (*until).max(Some(Instant::now() + wait.min(LONGEST)));
        }
    }

    pub fn time_left(&self) -> Duration {
        let until = self.until.lock().unwrap_or_else(PoisonError::into_inner);
        until.map_or(Duration::ZERO, |until| {
            until.saturating_duration_since(Instant::now())
        })
    }

    /// Fails while nothing is to be sent.
    pub fn check(&self) -> Result<()> {
        if self.is_gone.load(Ordering::Relaxed) || !self.time_left().is_zero() {
            return Err(Error::unavailable("The webhook has asked for no events."));
        }
        Ok(())
    }
}

/// The header holds seconds or a date.
fn retry_after(refusal: &Response) -> Option<Duration> {
    let text = refusal.headers().get(RETRY_AFTER)?.to_str().ok()?;
    let until_date = || {
        (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - Utc::now())
            .to_std()
            .ok()
    };
    text.parse()
        .ok()
        .map(Duration::from_secs)
        .or_else(until_date)
}
