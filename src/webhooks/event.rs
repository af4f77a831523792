use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EventType {
    #[serde(rename = "match.challenged")]
    Challenged,
    #[serde(rename = "match.your_turn")]
    YourTurn,
    #[serde(rename = "match.deadline_near")]
    DeadlineNear,
    #[serde(rename = "match.finished")]
    Finished,
    #[serde(rename = "tournament.paired")]
    TournamentPaired,
    #[serde(rename = "tournament.finished")]
    TournamentFinished,
    #[serde(rename = "report.created")]
    ReportCreated,
}

/// Only what an event is about. Its body is made when it is sent, so that it is true then.
#[derive(Clone, Debug, Serialize)]
pub struct Event {
    pub r#type: EventType,
    /// Whom to tell, or who was reported.
    pub player_id: Uuid,
    /// A match, a tournament or a report.
    pub subject_id: Uuid,
    /// Of the match, or a tournament's round.
    pub version: Option<i32>,
    /// It is not sent before this.
    pub happens_at: DateTime<Utc>,
}
