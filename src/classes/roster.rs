//! A class's pupils, with how each is getting on.

use chrono::NaiveDate;
use uuid::Uuid;

use super::class::Class;
use crate::app::context::Context;
use crate::error::Result;
use crate::practice::Level;

pub struct Pupil {
    pub id: Uuid,
    pub name: String,
    /// Only for a teacher.
    pub work: Option<Work>,
}

pub struct Work {
    pub last_active_on: Option<NaiveDate>,
    pub matches: i64,
    pub wins: i64,
    pub accuracy: Option<f64>,
    pub puzzles_solved: i64,
    pub level: Level,
}

/// Like [`roster`], without their work.
pub async fn names(context: &mut Context, class: &Class) -> Result<Vec<Pupil>> {
    let rows = sqlx::query!(
        r#"SELECT id, display_name AS "name!" FROM players
           WHERE class_id = $1 AND display_name IS NOT NULL ORDER BY id"#,
        class.id
    );
    let pupils = rows.map(|row| Pupil {
        id: row.id,
        name: row.name,
        work: None,
    });
    Ok(pupils.fetch_all(context.db().await?).await?)
}

/// In the order in which they were added.
pub async fn roster(context: &mut Context, class: &Class) -> Result<Vec<Pupil>> {
    if !class.is_teacher {
        return names(context, class).await;
    }
    let rows = sqlx::query!(
        r#"SELECT id, display_name AS "name!", last_active_on, coalesce(matches, 0) AS "matches!",
                  coalesce(wins, 0) AS "wins!",
                  (SELECT sum(accurate_moves)::float8 / nullif(sum(judged_moves), 0) FROM progress_days
                   WHERE player_id = id) AS accuracy,
                  (SELECT count(*) FROM puzzle_attempts WHERE player_id = id AND ever_solved) AS "solved!",
                  (SELECT steps FROM puzzle_levels WHERE player_id = id) AS steps
           FROM players,
                LATERAL (SELECT last_active_on FROM pupils WHERE player_id = id LIMIT 1) AS pupil,
                LATERAL (SELECT sum(wins + losses + draws + practice) AS matches, sum(wins) AS wins
                         FROM result_tallies WHERE player_id = id AND with_private) AS totals
           WHERE class_id = $1 ORDER BY id"#,
        class.id
    );
    let pupils = rows.map(|row| Pupil {
        id: row.id,
        name: row.name,
        work: Some(Work {
            last_active_on: row.last_active_on,
            matches: row.matches,
            wins: row.wins,
            accuracy: row.accuracy,
            puzzles_solved: row.solved,
            level: Level::after(row.steps.unwrap_or(0)),
        }),
    });
    Ok(pupils.fetch_all(context.db().await?).await?)
}
