//! Finding other players.

use std::collections::HashMap;
use std::fmt::Display;

use uuid::Uuid;

use super::{Person, Username};
use crate::access::{Viewer, query_visible};
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::text::paging::{Cursor, Page, PageRequest};

/// Sorts after every character of a username.
const LAST: char = '~';

pub async fn find(context: &mut Context, username: &Username, viewer: Viewer) -> Result<Person> {
    let found = query_visible!(
        Person,
        viewer,
        r#"SELECT id, username AS "username!", display_name, is_guest AS "is_guest!", class_id, created_at
           FROM visible_players WHERE lower(username) = $2"#,
        username.folded()
    );
    let found = found.fetch_optional(context.db().await?).await?;
    found.ok_or_else(|| unknown(username))
}

/// Those of the players whom the viewer may see.
pub async fn visible_among(
    db: &mut Connection,
    ids: &[Uuid],
    viewer: Viewer,
) -> Result<HashMap<Uuid, Person>> {
    let found = query_visible!(
        Person,
        viewer,
        r#"SELECT id, username AS "username!", display_name, is_guest AS "is_guest!", class_id, created_at
           FROM visible_players WHERE id = ANY($2)"#,
        ids
    );
    let found = found.fetch_all(db).await?.into_iter();
    Ok(found.map(|person| (person.id, person)).collect())
}

/// By a username, or by an id, since a pupil has no username that anyone knows.
pub async fn find_named(
    context: &mut Context,
    field: &str,
    text: &str,
    viewer: Viewer,
) -> Result<Person> {
    let Ok(id) = text.trim().parse::<Uuid>() else {
        return find(context, &Username::parse(field, text)?, viewer).await;
    };
    let mut found = visible_among(context.db().await?, &[id], viewer).await?;
    found.remove(&id).ok_or_else(|| unknown(&id))
}

pub(super) fn unknown(username: &impl Display) -> Error {
    Code::NotFound
        .because(format!("No player is called {username}."))
        .with_reason(Reason::NoSuchPlayer)
}

/// Full players, in the order of their usernames.
pub async fn search(
    context: &mut Context,
    prefix: &str,
    viewer: Viewer,
    page: PageRequest,
) -> Result<Page<Person>> {
    let prefix = prefix.trim().to_ascii_lowercase();
    if !(1..=30).contains(&prefix.len()) || !Username::allows(&prefix) {
        let expected = "1 to 30 of the characters A-Z, a-z, 0-9, _ and -";
        return Err(Error::invalid_field("prefix", expected).with_reason(Reason::WrongFormat));
    }
    let found = query_visible!(
        Person,
        viewer,
        r#"SELECT id, username AS "username!", display_name, is_guest AS "is_guest!", class_id, created_at
           FROM visible_players
           WHERE lower(username) >= $2 AND lower(username) < $3 AND lower(username) > $4 AND NOT is_guest
           ORDER BY lower(username) LIMIT $5"#,
        prefix,
        format!("{prefix}{LAST}"),
        page.after.username(),
        page.rows_to_read()
    );
    let found = found.fetch_all(context.db().await?).await?;
    Ok(page.cut(found, |last| Cursor::at_username(&last.username)))
}
