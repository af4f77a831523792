//! Finding what has happened to a player's matches since they last looked.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use sqlx::types::Json;
use uuid::Uuid;

use super::row::{Row, by_request, select_rows};
use crate::accounts::TokenHash;
use crate::database::{Batched, Connection};
use crate::error::Result;
use crate::matches::model::Record;

/// What a player has been told.
#[derive(Clone)]
pub struct Seen {
    /// Every match of theirs that ended by this time.
    pub ended_by: DateTime<Utc>,
    /// Each unfinished match, with a number that grows with every change and hint, and its
    /// deadline, which an outage moves.
    revisions: HashMap<Uuid, (i32, Option<DateTime<Utc>>)>,
}

impl Seen {
    pub fn endings_until(ended_by: DateTime<Utc>) -> Self {
        Self {
            ended_by,
            revisions: HashMap::new(),
        }
    }

    /// Notes a change as seen, and answers with its match unless that is corrupt.
    pub fn note(&mut self, Unseen(row): Unseen) -> Option<Record> {
        match row.ended_at {
            Some(ended_at) => {
                self.ended_by = ended_at;
                self.revisions.remove(&row.id);
            }
            None => {
                let revision = revision(row.version, &row.hints_used);
                self.revisions.insert(row.id, (revision, row.deadline));
            }
        }
        row.unless_corrupt().map(|changed| changed.record)
    }

    /// Notes a match as seen if it is a later state of a known one that goes on, and says whether.
    pub fn note_next(&mut self, changed: &Record) -> bool {
        let revision = revision(changed.version, &changed.hints_used);
        let known = self.revisions.get_mut(&changed.id);
        let earlier = known.filter(|(seen, _)| *seen < revision && changed.ended_at.is_none());
        earlier
            .map(|it| *it = (revision, changed.deadline))
            .is_some()
    }
}

fn revision(version: i32, hints_used: &[i32]) -> i32 {
    version + hints_used.iter().sum::<i32>()
}

/// A match that has changed.
pub struct Unseen(Row);

/// Asks for a player's changes: matches that have ended, in that order, and then the others.
pub struct Changes {
    pub player: Uuid,
    pub token: TokenHash,
    pub seen: Seen,
}

impl Changes {
    pub const MOST_PER_READ: usize = 50;
}

impl Batched for Changes {
    /// With the changes comes the token's holder, if the same statement could tell.
    type Answer = (Vec<Unseen>, Option<Uuid>);

    async fn run(db: &mut Connection, requests: &[Self]) -> Result<Vec<Self::Answer>> {
        let (players, tokens, ended_by, revisions): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = requests
            .iter()
            .map(
                |Self {
                     player,
                     token,
                     seen,
                 }| {
                    (
                        *player,
                        token.as_bytes(),
                        seen.ended_by,
                        Json(&seen.revisions),
                    )
                },
            )
            .collect();
        let rows = select_rows!(
            with_log: false,
            place: "asked.place",
            token: "asked.token",
            "FROM unnest($3::uuid[], $4::bytea[], $5::timestamptz[], $6::jsonb[])
                  WITH ORDINALITY AS asked (player, token, ended_by, revisions, place),
             LATERAL (SELECT * FROM matches WHERE id = ANY(ARRAY(
                 SELECT id FROM (
                     (SELECT * FROM matches
                      WHERE player0 = player AND ended_at > ended_by AND imported IS NULL
                      ORDER BY ended_at LIMIT $7)
                     UNION ALL
                     (SELECT * FROM matches
                      WHERE player1 = player AND ended_at > ended_by AND imported IS NULL
                      ORDER BY ended_at LIMIT $7)
                     UNION ALL SELECT * FROM matches WHERE player0 = player AND ended_at IS NULL
                     UNION ALL SELECT * FROM matches WHERE player1 = player AND ended_at IS NULL
                 ) AS mine
                 WHERE ended_at IS NOT NULL
                    OR version + hints_used[1] + hints_used[2]
                       IS DISTINCT FROM (revisions -> id::text ->> 0)::integer
                    OR deadline_after_outages(deadline, turn_began_at, (TABLE last_outage))
                       IS DISTINCT FROM (revisions -> id::text ->> 1)::timestamptz
                 ORDER BY ended_at, created_at LIMIT $7)) OFFSET 0) AS m
             ORDER BY ended_at, m.created_at",
            &players,
            &tokens as &[&[u8]],
            &ended_by,
            &revisions as _,
            Self::MOST_PER_READ as i64
        );
        let answer = |rows: Vec<Row>| {
            let holder = rows.first().and_then(|row| row.token_holder);
            (rows.into_iter().map(Unseen).collect(), holder)
        };
        let shares = by_request(rows.fetch_all(db).await?, requests.len());
        Ok(shares.into_iter().map(answer).collect())
    }
}
