//! Finding full players by the start of their usernames.

use super::names::GUEST_PREFIX;
use super::player::query_player;
use super::{Player, Username};
use crate::app::context::Context;
use crate::error::{Error, Reason, Result};
use crate::text::paging::{Cursor, Page, PageRequest};

/// Sorts after every character of a username.
const LAST: char = '~';

/// In the order of their usernames.
pub async fn search(
    context: &mut Context,
    prefix: &str,
    page: PageRequest,
) -> Result<Page<Player>> {
    let prefix = prefix.trim().to_ascii_lowercase();
    if !(1..=30).contains(&prefix.len()) || !Username::allows(&prefix) {
        let expected = "1 to 30 of the characters A-Z, a-z, 0-9, _ and -";
        return Err(Error::invalid_field("prefix", expected).with_reason(Reason::WrongFormat));
    }
    let end = format!("{prefix}{LAST}");
    // A short prefix skips the guests' made-up names, since there may be millions to read past.
    let (starts, ends) = if GUEST_PREFIX.starts_with(&prefix) {
        (
            vec![prefix, format!("{GUEST_PREFIX}{LAST}")],
            vec![GUEST_PREFIX.to_owned(), end],
        )
    } else {
        (vec![prefix], vec![end])
    };
    let found = query_player!(
        "SELECT",
        "FROM unnest($1::text[], $2::text[]) AS range (first, last), LATERAL (
             SELECT * FROM players
             WHERE lower(username) >= first AND lower(username) < last
               AND lower(username)
                   > coalesce((SELECT lower(username) FROM players WHERE id = $3), '')
               AND password_hash IS NOT NULL AND banned_at IS NULL
             ORDER BY lower(username) LIMIT $4
         ) AS players
         ORDER BY lower(username) LIMIT $4",
        &starts,
        &ends,
        page.after.id,
        page.rows_to_read()
    );
    let found = found.fetch_all(context.db().await?).await?;
    Ok(page.cut(found, |&Player { id, .. }| Cursor { key: 0, id }))
}
