//! Dates and times as a client writes them.

use chrono::{DateTime, Days, NaiveDate, NaiveTime, Utc};

use crate::error::{Error, Reason, Result};

const A_DATE: &str = "expected a date such as 2027-01-31";

/// The start of a span. A date stands for the midnight that begins it.
pub fn parse_since(field: &str, text: Option<&str>) -> Result<Option<DateTime<Utc>>> {
    text.map(|text| parse_time(field, text, Days::new(0)))
        .transpose()
}

/// The end of a span. A date stands for the midnight that ends it.
pub fn parse_until(field: &str, text: Option<&str>) -> Result<Option<DateTime<Utc>>> {
    text.map(|text| parse_time(field, text, Days::new(1)))
        .transpose()
}

/// chrono alone would also read `26-1-5`, as a date in the year 26.
pub fn parse_date(field: &str, text: &str) -> Result<NaiveDate> {
    let text = text.trim();
    let date = NaiveDate::parse_from_str(text, "%Y-%m-%d").ok();
    date.filter(|date| date.to_string() == text && text.len() == 10)
        .ok_or_else(|| Error::invalid_field(field, A_DATE).with_reason(Reason::WrongFormat))
}

fn parse_time(field: &str, text: &str, shift: Days) -> Result<DateTime<Utc>> {
    let text = text.trim();
    // By way of microseconds, since the database keeps nothing finer and has no leap seconds.
    let with_offset = |text: &str| {
        DateTime::from_timestamp_micros(DateTime::parse_from_rfc3339(text).ok()?.timestamp_micros())
    };
    // An unescaped `+` in a query arrives as a space.
    let with_lost_plus = || {
        let (time, offset) = text.rsplit_once(' ')?;
        with_offset(&format!("{time}+{offset}"))
    };
    let midnight = || {
        let date = parse_date(field, text).ok()?.checked_add_days(shift)?;
        Some(date.and_time(NaiveTime::MIN).and_utc())
    };
    let time = with_offset(text).or_else(with_lost_plus).or_else(midnight);
    time.ok_or_else(|| {
        let expected = format!("{A_DATE}, or an RFC 3339 time such as 2027-01-31T09:00:00Z");
        Error::invalid_field(field, expected).with_reason(Reason::WrongFormat)
    })
}

/// A time with its offset. A bare date would be midnight in UTC, which nobody means.
pub fn parse_moment(field: &str, text: Option<&str>) -> Result<Option<DateTime<Utc>>> {
    let parse = |text: &str| {
        let time = DateTime::parse_from_rfc3339(text.trim()).ok();
        let time = time.and_then(|time| DateTime::from_timestamp_micros(time.timestamp_micros()));
        time.ok_or_else(|| {
            Error::invalid_field(
                field,
                "expected a time with its offset, such as 2027-01-31T09:00:00+01:00",
            )
            .with_reason(Reason::WrongFormat)
        })
    };
    text.map(parse).transpose()
}
