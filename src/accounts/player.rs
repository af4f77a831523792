use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DisplayName, Token, Username};
use crate::error::{Code, Error, Result};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: Uuid,
    pub username: String,
    pub display_name: Option<String>,
    pub is_guest: bool,
    /// Of a pupil.
    pub class_id: Option<Uuid>,
    pub is_banned: bool,
    pub has_recovery_code: bool,
    pub challenges_from: ChallengesFrom,
    pub created_at: DateTime<Utc>,
}

impl Player {
    pub fn check_not_pupil(&self) -> Result<()> {
        self.class_id.map_or(Ok(()), |_| Err(pupil_account()))
    }
}

pub fn pupil_account() -> Error {
    Code::PupilAccount.because(
        "A pupil plays bots and their own class, and their teacher looks after the account.",
    )
}

/// What others may know of a player.
#[derive(Clone, Debug)]
pub struct Person {
    pub id: Uuid,
    pub username: String,
    pub display_name: Option<String>,
    pub is_guest: bool,
    /// Of a pupil.
    pub class_id: Option<Uuid>,
    pub created_at: DateTime<Utc>,
}

impl From<Player> for Person {
    fn from(player: Player) -> Self {
        Self {
            id: player.id,
            username: player.username,
            display_name: player.display_name,
            is_guest: player.is_guest,
            class_id: player.class_id,
            created_at: player.created_at,
        }
    }
}

/// Who may challenge a player by name. `past_opponents` have finished a match with them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum ChallengesFrom {
    Anyone,
    FullPlayers,
    PastOpponents,
    Nobody,
}

/// What is `None` stays as it is.
pub struct ProfileChange {
    pub username: Option<Username>,
    pub display_name: Option<DisplayName>,
    pub challenges_from: Option<ChallengesFrom>,
}

pub struct Session {
    pub player: Player,
    pub token: Token,
    pub expires_at: DateTime<Utc>,
}

/// A query that answers with the columns of a [`Player`], which go between the two texts.
macro_rules! query_player {
    ($before:literal, $after:literal, $($argument:tt)+) => {
        sqlx::query_as!(
            Player,
            $before
                + r#" players.id, username AS "username!", display_name, players.created_at, players.class_id,
                      password_hash IS NULL AS "is_guest!", banned_since IS NOT NULL AS "is_banned!",
                      EXISTS (SELECT FROM recovery_codes WHERE player_id = players.id)
                          AS "has_recovery_code!",
                      challenges_from AS "challenges_from: _" "#
                + $after,
            $($argument)+
        )
    };
}
pub(super) use query_player;
