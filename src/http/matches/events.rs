//! A player's matches as server-sent events.

use std::time::Duration;

use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, get};
use chrono::{DateTime, Utc};
use futures_util::{StreamExt, stream};
use tracing::{Instrument, Span};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::Summary;
use crate::access::Viewer;
use crate::error::{Error, Reason, Result};
use crate::http::call::Call;
use crate::matches::{Feed, Update};
use crate::text::paging::Cursor;

/// Generous, because a stream that its client has closed counts until a keep-alive fails.
const MOST_STREAMS_PER_PLAYER: usize = 100;

pub fn routes(config: &mut ServiceConfig) {
    config.service(stream_events);
}

/// Follow your matches
///
/// Server-sent events named `match`, each with a `MatchSummary` as its data. On connecting you get
/// every unfinished match that you play in or are invited to, and then each one as it changes.
/// Changes close together may arrive as one event. A comment comes after five quiet seconds.
///
/// The stream ends when your token is revoked or the instance stops. Swagger UI cannot show a
/// stream, so try it with `curl -N`.
#[utoipa::path(tag = "Matches", security(("token" = [])), params((
    "Last-Event-ID" = Option<String>, Header, nullable = false, pattern = r"^([0-9]{1,17}-[0-9]+)?$",
    description = "The last `id` that you received, to also get the matches that ended since.",
)), responses(
    (status = 200, description = "The stream.", body = String, content_type = "text/event-stream"),
))]
#[get("/v1/me/events")]
async fn stream_events(mut call: Call) -> Result<HttpResponse> {
    let (player, token) = (call.player().await?.id, call.token()?);
    let resume_from = resume_point(&call.request)?;
    let open_streams = call.context.services.events.waiters_on(player);
    if call.context.services.rate_limits.is_on() && open_streams >= MOST_STREAMS_PER_PLAYER {
        return Err(
            Error::rate_limited("open streams for this player", Duration::from_secs(10))
                .with_reason(Reason::TooManyStreams),
        );
    }
    let feed = Feed::open(call.context, player, token, resume_from).await?;

    // With an id, so that a client that gets no event can still resume.
    let greeting = format!(": connected\nid: {}\n\n", event_id(feed.resume_point(), 0));
    let span = Span::current();
    let events = stream::unfold((feed, 1), move |(mut feed, count)| {
        let next = async move {
            let text = render(feed.next().await?, player, count);
            Some((text, (feed, count + 1)))
        };
        next.instrument(span.clone())
    });
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header(("x-accel-buffering", "no"))
        .streaming(
            stream::iter([Ok(greeting)])
                .chain(events)
                .map(|text| text.map(Bytes::from)),
        ))
}

/// The feed's resume point, and a count that keeps ids apart.
fn event_id(resume_point: DateTime<Utc>, count: u64) -> String {
    format!("{}-{count}", resume_point.timestamp_micros())
}

fn render(update: Update, player: Uuid, count: u64) -> Result<String> {
    let Update::Changed(record, resume_point) = update else {
        return Ok(": keep-alive\n\n".to_owned());
    };
    let data = serde_json::to_string(&Summary::of(&record, Viewer::Player(player)))
        .map_err(Error::internal)?;
    let id = event_id(resume_point, count);
    Ok(format!("event: match\nid: {id}\ndata: {data}\n\n"))
}

fn resume_point(request: &HttpRequest) -> Result<Option<DateTime<Utc>>> {
    let Some(id) = request
        .headers()
        .get("last-event-id")
        .filter(|id| !id.is_empty())
    else {
        return Ok(None);
    };
    let micros = id.to_str().ok().and_then(|id| {
        let (micros, count) = id.split_once('-')?;
        let is_count = !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit());
        micros.parse().ok().filter(|_| is_count)
    });
    micros
        .map(|key| {
            Some(
                Cursor {
                    key,
                    id: Uuid::nil(),
                }
                .time(),
            )
        })
        .ok_or_else(|| {
            Error::invalid_field("Last-Event-ID", "pass the id of an event, unchanged")
                .with_reason(Reason::WrongFormat)
        })
}
