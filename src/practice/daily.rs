//! One puzzle for each date, made when it is first asked for.

use chrono::{DateTime, Datelike, NaiveDate, TimeDelta, Utc, Weekday};

use super::puzzle::Draft;
use crate::error::{Code, Error, Reason, Result};
use crate::games::cross_purposes::{self, Limits, Position, SolutionLines};

/// Anyone may have a date's puzzle made, so the dates bound the rows that strangers can cause.
const FIRST_YEAR: i32 = 2000;
/// The time zone of the Line Islands, where each date begins.
const EARLIEST_ZONE: TimeDelta = TimeDelta::hours(14);

pub fn check_date(date: NaiveDate, now: DateTime<Utc>) -> Result<()> {
    let latest = (now + EARLIEST_ZONE).date_naive();
    if date.year() < FIRST_YEAR || date > latest {
        return Err(Code::NotFound
            .because(format!(
                "There are daily puzzles from {FIRST_YEAR}-01-01 to {latest}, the latest date that \
             has begun anywhere."
            ))
            .with_field("date")
            .with_reason(Reason::NoPuzzleForDate));
    }
    Ok(())
}

/// Generating and confirming may each take `budget_ms`. The seed must not follow from the date,
/// or the public generator would give each puzzle away in advance, with its solution.
pub fn generate_daily(
    date: NaiveDate,
    seed: u32,
    budget_ms: u32,
) -> Result<(Draft, SolutionLines)> {
    let (size, plies) = match date.weekday() {
        Weekday::Mon => (12, 3),
        Weekday::Tue | Weekday::Wed => (16, 5),
        Weekday::Thu | Weekday::Fri => (20, 7),
        Weekday::Sat | Weekday::Sun => (24, 9),
    };
    let unlucky = || Error::unavailable("No puzzle was found in time for this date. Try again.");
    let made =
        cross_purposes::puzzle(size, plies, seed.into(), budget_ms).map_err(|_| unlucky())?;
    let position = Position {
        numbers: Some(made.numbers),
        crossed: Some(made.crossed),
        ..Position::default()
    };
    let draft = Draft::new(position.check(Limits::MATCH)?, plies, None)?;
    let solutions = cross_purposes::confirm(&draft.board, plies, budget_ms);
    Ok((draft, solutions.ok().flatten().ok_or_else(unlucky)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_puzzle(date: &str, now: &str) -> bool {
        check_date(date.parse().unwrap(), now.parse().unwrap()).is_ok()
    }

    #[test]
    fn a_date_has_a_puzzle_once_it_has_begun_somewhere() {
        assert!(!has_puzzle("2027-01-01", "2026-12-31T09:59:59Z"));
        assert!(has_puzzle("2027-01-01", "2026-12-31T10:00:00Z"));
        assert!(has_puzzle("2000-01-01", "2026-12-31T10:00:00Z"));
        assert!(!has_puzzle("1999-12-31", "2026-12-31T10:00:00Z"));
    }

    #[test]
    fn puzzles_grow_harder_through_the_week() {
        let monday: NaiveDate = "2026-01-05".parse().unwrap();
        for (day, date) in monday.iter_days().take(700).enumerate() {
            let (draft, _) = generate_daily(date, day as u32, 100).unwrap();
            assert_eq!(draft.plies, [3, 5, 5, 7, 7, 9, 9][day % 7]);
        }
    }
}
