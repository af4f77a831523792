//! The work of the routes that every game has. Each game declares its own routes, so that every
//! schema in the spec is a plain object, and they call these.

use std::time::{Duration, Instant};

use actix_web::http::header;
use actix_web::{HttpResponse, web};
use serde::Serialize;
use uuid::Uuid;

use super::Summary;
use super::requests::{HintRequest, QuickMatchRequest, Waiting};
use crate::access::Viewer;
use crate::accounts;
use crate::error::Result;
use crate::games::Advisor;
use crate::http::call::Call;
use crate::http::input::{Body, Receipt};
use crate::matches::{self, Choices, Match, Replayed};
use crate::text::timestamp::Timestamp;

/// The creator of a live match must poll again before it expires.
const LONGEST_LIVE_WAIT: Duration = Duration::from_secs(20);

/// How a game's matches appear in the API.
pub trait Served: Advisor {
    type MatchView: Serialize;

    fn present(summary: Summary, setup: &Self::Setup, games: Vec<Self::View>) -> Self::MatchView;

    /// The rules know no clock, so they leave this empty.
    fn move_times(game: &mut Self::View) -> &mut Vec<Timestamp>;
}

/// The one way by which a match's moves leave the service.
pub fn view<G: Served>(shown: &Replayed<G>, viewer: Viewer) -> G::MatchView {
    let record = &shown.state.record;
    let mut games = shown.series.views(record.taken_seat_of(viewer));
    for (game, times) in games.iter_mut().zip(shown.move_times()) {
        *G::move_times(game) = times.into_iter().map(Timestamp).collect();
    }
    G::present(Summary::of(record, viewer), shown.series.setup(), games)
}

pub type Answer<G> = Result<web::Json<<G as Served>::MatchView>>;

pub async fn create<G: Served>(
    mut call: Call,
    setup: &G::Setup,
    choices: &Choices,
    body: &Receipt,
) -> Result<HttpResponse> {
    let (player, key) = call.player_and_key(body.fingerprint).await?;
    let created =
        matches::create::<G>(&mut call.context, &player, setup, choices, key.as_ref()).await?;
    Ok(HttpResponse::Created()
        .insert_header((
            header::LOCATION,
            format!("{}/{}", call.request.path(), created.state.record.id),
        ))
        .json(view(&created, Viewer::Player(player.id))))
}

pub async fn quick_match<G: Served>(
    mut call: Call,
    setup: &G::Setup,
    Body(request, body): Body<QuickMatchRequest>,
) -> Answer<G> {
    let (player, key) = call.player_and_key(body.fingerprint).await?;
    let choices = Choices::for_quick_match(request.rated == Some(true), request.live == Some(true));
    let found =
        matches::quick_match::<G>(&mut call.context, &player, setup, &choices, key.as_ref())
            .await?;
    Ok(web::Json(view::<G>(
        &Replayed::new(found)?,
        Viewer::Player(player.id),
    )))
}

pub async fn read<G: Served>(mut call: Call, id: Uuid, poll: &Waiting) -> Answer<G> {
    let (long_poll, after) = poll.begin(&call.context, id)?;
    let (mut found, viewer) = call.visible_match(id, Some(G::KIND)).await?;
    let is_live_wait = matches::note_poll(&mut call.context, &mut found, viewer).await?;
    if let Some(mut long_poll) = long_poll {
        if is_live_wait {
            long_poll.cut_to(LONGEST_LIVE_WAIT);
        }
        let (token, after) = (
            call.optional_token()?,
            after.unwrap_or(found.record.version),
        );
        let read = async |context: &mut _| {
            let (found, viewer) = matches::load_for(context, id, token.as_ref()).await?;
            let found = found.ok_or_else(matches::not_found)?;
            found.record.check_visible(None, viewer).map(|()| found)
        };
        let is_news = |latest: &Match| latest.record.version > after;
        found = long_poll
            .until(&mut call.context, found, is_news, read)
            .await?;
    }
    Ok(web::Json(view::<G>(&Replayed::new(found)?, viewer)))
}

pub async fn play<G: Served>(
    mut call: Call,
    id: Uuid,
    action: G::Action,
    expected_version: Option<i32>,
    body: &Receipt,
) -> Answer<G> {
    let arrived = Instant::now();
    let (loaded, viewer) = call.visible_match(id, Some(G::KIND)).await?;
    let player = viewer.id().ok_or_else(accounts::signed_out)?;
    let key = call.key(player, body.fingerprint)?;
    let context = &mut call.context;
    let played = matches::play::<G>(
        context,
        loaded,
        player,
        action,
        expected_version,
        arrived,
        key.as_ref(),
    );
    Ok(web::Json(view(&played.await?, viewer)))
}

pub async fn hint<G: Served>(
    mut call: Call,
    id: Uuid,
    Body(request, body): Body<HintRequest>,
) -> Result<web::Json<G::Hint>> {
    let (player, key) = call.player_and_key(body.fingerprint).await?;
    let level = request.level.unwrap_or_default();
    let hint = matches::hint::<G>(&mut call.context, id, player.id, level, key.as_ref());
    hint.await.map(web::Json)
}

pub async fn review<G: Served>(mut call: Call, id: Uuid) -> Result<(Summary, Vec<G::Review>)> {
    let (reviewed, viewer) = call.visible_match(id, Some(G::KIND)).await?;
    let games = matches::review::<G>(&mut call.context, &reviewed).await?;
    Ok((Summary::of(&reviewed.record, viewer), games))
}
