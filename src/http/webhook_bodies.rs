//! What the webhook is sent, in the same shapes as the API's answers.

use serde::Serialize;
use uuid::Uuid;

use super::accounts::Report;
use super::matches::Summary;
use super::tournaments::Tournament;
use crate::access::Viewer;
use crate::accounts::reports;
use crate::error::{Error, Result};
use crate::matches::Record;
use crate::text::timestamp::Timestamp;
use crate::tournaments::Described;
use crate::webhooks::{Event, EventType};

#[derive(Serialize)]
struct Body<Data> {
    r#type: EventType,
    timestamp: Timestamp,
    data: Data,
}

#[derive(Serialize)]
struct MatchData {
    player_id: Uuid,
    push_tokens: Vec<String>,
    r#match: Summary,
}

pub fn of_match(event: &Event, record: &Record, push_tokens: Vec<String>) -> Result<String> {
    let data = MatchData {
        player_id: event.player_id,
        push_tokens,
        r#match: Summary::without_pupils_names(record, Viewer::Player(event.player_id)),
    };
    render(event, data)
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct TournamentData {
    player_id: Uuid,
    push_tokens: Vec<String>,
    tournament: Tournament,
    match_id: Option<Uuid>,
}

pub fn of_tournament(
    event: &Event,
    about: Described,
    match_id: Option<Uuid>,
    push_tokens: Vec<String>,
) -> Result<String> {
    let mut tournament = Tournament::from(about);
    tournament.hide_class_text();
    let data = TournamentData {
        player_id: event.player_id,
        push_tokens,
        tournament,
        match_id,
    };
    render(event, data)
}

pub fn of_report(event: &Event, report: reports::Report) -> Result<String> {
    render(event, Report::from(report))
}

fn render(event: &Event, data: impl Serialize) -> Result<String> {
    let body = Body {
        r#type: event.r#type,
        timestamp: Timestamp(event.happens_at),
        data,
    };
    serde_json::to_string(&body).map_err(Error::internal)
}
