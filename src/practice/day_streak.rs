//! Days in a row on which a player did that day's puzzle or game.

use std::iter::successors;

use chrono::{DateTime, NaiveDate, Utc};
use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::matches::span_of;

pub async fn day_streak(db: &mut Connection, player: Uuid) -> Result<usize> {
    let done = sqlx::query!(
        r#"SELECT daily_on AS "date!", solved_at AS "at!" FROM puzzle_attempts JOIN puzzles ON id = puzzle_id
           WHERE player_id = $1 AND daily_on IS NOT NULL AND solved_at IS NOT NULL
           UNION ALL
           SELECT daily_on, ended_at FROM matches
           WHERE player1 = $1 AND daily_on IS NOT NULL AND reason = 'played_out'"#,
        player
    );
    let done = done.map(|row| (row.date, row.at)).fetch_all(db).await?;
    Ok(streak(done, Utc::now()))
}

/// Dates are the player's own, so a streak lasts until the day after its last has ended everywhere.
fn streak(mut done: Vec<(NaiveDate, DateTime<Utc>)>, now: DateTime<Utc>) -> usize {
    done.retain(|(date, at)| span_of(*date).contains(at));
    let mut dates: Vec<NaiveDate> = done.into_iter().map(|(date, _)| date).collect();
    dates.sort_unstable_by(|earlier, later| later.cmp(earlier));
    dates.dedup();
    let is_alive = |last: &&NaiveDate| last.succ_opt().is_some_and(|next| now < span_of(next).end);
    let days_back = successors(dates.first().filter(is_alive).copied(), NaiveDate::pred_opt);
    dates
        .iter()
        .zip(days_back)
        .take_while(|&(&date, day)| date == day)
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_done_on_its_own_date_counts_until_a_whole_day_is_missed() {
        let done = [
            ("2027-01-01", "2027-01-01T12:00:00Z"),
            ("2027-01-02", "2027-01-03T12:00:00Z"),
            ("2027-01-03", "2027-01-02T10:00:00Z"),
            ("2027-01-04", "2027-01-05T11:59:00Z"),
            ("2027-01-04", "2027-01-04T09:00:00Z"),
        ]
        .map(|(date, at)| (date.parse().unwrap(), at.parse().unwrap()));
        let at = |now: &str| streak(done.to_vec(), now.parse().unwrap());
        assert_eq!(
            [at("2027-01-06T11:59:00Z"), at("2027-01-06T12:00:00Z")],
            [2, 0]
        );
    }
}
