//! A player's level in graded puzzles, which settles where they solve two in three.

use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;
use crate::games::cross_purposes::HIGHEST_LEVEL;

const STEPS_IN_A_LEVEL: i16 = 3;

#[derive(Clone, Copy)]
pub struct Level(pub i16);

impl Level {
    pub fn after(steps: i16) -> Self {
        Self(steps / STEPS_IN_A_LEVEL + 1)
    }

    pub async fn of(db: &mut Connection, player: Uuid) -> Result<Self> {
        steps_of(db, player).await.map(Self::after)
    }
}

async fn steps_of(db: &mut Connection, player: Uuid) -> Result<i16> {
    let steps = sqlx::query_scalar!(
        "SELECT steps FROM puzzle_levels WHERE player_id = $1",
        player
    );
    Ok(steps.fetch_optional(db).await?.unwrap_or(0))
}

/// Solving an easier puzzle than one's level, or failing a harder one, tells nothing.
pub(super) async fn follow_first_attempt(
    db: &mut Connection,
    player: Uuid,
    puzzle_level: i16,
    is_solved: bool,
) -> Result<()> {
    let steps = steps_of(db, player).await?;
    let change = match (is_solved, puzzle_level - Level::after(steps).0) {
        (true, 1..) => STEPS_IN_A_LEVEL,
        (true, 0) => 1,
        (false, ..=0) => -2,
        _ => 0,
    };
    let store = sqlx::query!(
        "INSERT INTO puzzle_levels VALUES ($1, $2) ON CONFLICT (player_id) DO UPDATE SET steps = $2",
        player,
        (steps + change).clamp(0, HIGHEST_LEVEL as i16 * STEPS_IN_A_LEVEL - 1)
    );
    Ok(store.execute(db).await.map(drop)?)
}
