//! Who may not play whom: blocks, and whose challenges a player takes.

use std::collections::HashSet;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::signed_out;
use super::store::players;
use crate::access::{Viewer, query_visible};
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::text::paging::{Cursor, Page, PageRequest};

pub struct Block {
    pub id: Uuid,
    pub username: String,
    pub display_name: Option<String>,
    pub blocked_at: DateTime<Utc>,
}

/// Call it in a transaction. It takes the locks under which a match starts, so none starts
/// between the two afterwards.
pub async fn add(db: &mut Connection, blocker: Uuid, blocked: Uuid) -> Result<()> {
    if blocker == blocked {
        return Err(
            Error::invalid_field("username", "you cannot block yourself")
                .with_reason(Reason::Yourself),
        );
    }
    let undeleted = players::lock_undeleted(db, &[blocker, blocked]).await?;
    if !undeleted.contains(&blocker) {
        return Err(signed_out());
    }
    if undeleted.contains(&blocked) {
        sqlx::query!(
            "INSERT INTO blocks (blocker_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            blocker,
            blocked
        )
        .execute(db)
        .await?;
    }
    Ok(())
}

pub async fn remove(db: &mut Connection, blocker: Uuid, blocked: Uuid) -> Result<()> {
    sqlx::query!(
        "DELETE FROM blocks WHERE blocker_id = $1 AND blocked_id = $2",
        blocker,
        blocked
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn list(db: &mut Connection, blocker: Uuid, page: PageRequest) -> Result<Page<Block>> {
    let blocks = query_visible!(
        Block,
        Viewer::Player(blocker),
        r#"SELECT id, username AS "username!", display_name, blocks.created_at AS blocked_at
           FROM blocks JOIN visible_players ON id = blocked_id
           WHERE blocker_id = $1 AND (blocks.created_at, id) < ($2, $3)
           ORDER BY blocks.created_at DESC, id DESC LIMIT $4"#,
        page.after.time(),
        page.after.id,
        page.rows_to_read(),
    );
    let blocks = blocks.fetch_all(db).await?;
    Ok(page.cut(blocks, |block| Cursor::at(block.blocked_at, block.id)))
}

/// Each blocker among these players, with whom among them they block.
pub async fn among(db: &mut Connection, players: &[Uuid]) -> Result<HashSet<[Uuid; 2]>> {
    let blocks = sqlx::query!(
        "SELECT blocker_id, blocked_id FROM blocks WHERE blocker_id = ANY($1) AND (blocked_id = ANY($1)) IS TRUE",
        players
    );
    let blocks = blocks.fetch_all(db).await?.into_iter();
    Ok(blocks.map(|row| [row.blocker_id, row.blocked_id]).collect())
}

/// Fails if `caller` may not be seated with `other`. Hold both players' locks.
///
/// Being blocked gets the same refusal as a challenge that is not welcome, to provoke less.
pub async fn check_may_meet(
    db: &mut Connection,
    caller: Uuid,
    other: Uuid,
    is_challenge: bool,
) -> Result<()> {
    let found = sqlx::query!(
        r#"SELECT EXISTS (SELECT FROM blocks WHERE blocker_id = $1 AND blocked_id = $2)
                      AS "has_blocked!",
                  NOT is_blocked($1, $2) AND (NOT $3 OR CASE challenges_from
                      WHEN 'anyone' THEN true
                      WHEN 'full_players' THEN
                          (SELECT password_hash IS NOT NULL FROM players WHERE id = $1)
                      WHEN 'past_opponents' THEN EXISTS (
                          SELECT FROM rivalry_tallies WHERE player_id = $2 AND opponent_id = $1)
                      ELSE false
                  END) AS "is_welcome!"
           FROM players WHERE id = $2"#,
        caller,
        other,
        is_challenge,
    )
    .fetch_one(db)
    .await?;
    let (reason, detail) = match (found.is_welcome, found.has_blocked) {
        (true, _) => return Ok(()),
        (_, true) => (
            Reason::BlockedByYou,
            "You have blocked this player. DELETE /v1/me/blocks/{username} lifts that.",
        ),
        _ => (
            Reason::NotWelcome,
            "This player is not taking matches with you.",
        ),
    };
    Err(Code::Blocked.because(detail).with_reason(reason))
}
