//! The daily game: one secret for everyone.

use actix_web::http::header;
use actix_web::{HttpResponse, get, post, web};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::matches::TripleNineMatch;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::compute::Work;
use crate::error::Result;
use crate::history::MoveFrequency;
use crate::http::call::Call;
use crate::http::cross_purposes::{DailyQuery, daily_date};
use crate::http::input::{Body, Query};
use crate::http::matches::per_game::view;
use crate::{matches, practice};

pub fn routes(config: &mut ServiceConfig) {
    config.service(begin_daily_game).service(get_daily_game);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct DailyGameRequest {
    /// The user's own date; today's in UTC if left out.
    #[schema(format = Date)]
    date: Option<String>,
}

/// Play the Triple Nine of a day
///
/// You have one match for each date, so a retry is safe. Everyone has the same secret, and the same
/// total gets the same clue. It has no hints, and nobody else ever sees it.
#[utoipa::path(tag = "Puzzles", security(("token" = [])), request_body(content = Option<DailyGameRequest>), responses(
    (status = 200, description = "The match that you had begun.", body = TripleNineMatch),
    (status = 201, description = "A practice match, in which you guess.", body = TripleNineMatch,
        headers(("Location" = String, description = "The path of the match."))),
    (status = 404, description = "`not_found`: the date has begun nowhere on Earth, or is before 2000."),
))]
#[post("/v1/triple-nine/daily")]
async fn begin_daily_game(
    mut call: Call,
    Body(request, _): Body<DailyGameRequest>,
) -> Result<HttpResponse> {
    let player = call.player().await?;
    let date = daily_date(request.date.as_deref())?;
    let (begun, is_new) = matches::begin_daily(&mut call.context, &player, date).await?;
    let shown = view(&begun, Viewer::Player(player.id));
    if !is_new {
        return Ok(HttpResponse::Ok().json(shown));
    }
    let location = format!("/v1/triple-nine/matches/{}", begun.state.record.id);
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, location))
        .json(shown))
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct DailyGame {
    date: NaiveDate,
    /// Those that ended on their own date, solved or not.
    games: i32,
    /// Of the solved ones, fewest moves first.
    distribution: Vec<MoveFrequency>,
    /// Your own match, once you have begun it.
    match_id: Option<Uuid>,
    /// Once yours is over: the moves that following every hint would take.
    par: Option<u32>,
}

async fn par_after(
    context: &mut Context,
    own: Option<Uuid>,
    date: NaiveDate,
    viewer: Viewer,
) -> Result<Option<u32>> {
    match own {
        Some(id)
            if matches::load(context, id, viewer)
                .await?
                .record
                .status
                .has_ended() =>
        {
            let seed = matches::daily_seed(context.db().await?, date).await?;
            context
                .compute(Work::Advice, move || practice::par(&seed))
                .await
        }
        _ => Ok(None),
    }
}

/// Read how people did at a day's Triple Nine
#[utoipa::path(tag = "Puzzles", security(("token" = []), ()), params(DailyQuery), responses(
    (status = 200, description = "The counts. Never the secret.", body = DailyGame),
    (status = 404, description = "`not_found`: the date has begun nowhere on Earth, or is before 2000."),
))]
#[get("/v1/triple-nine/daily")]
async fn get_daily_game(
    mut call: Call,
    Query(query): Query<DailyQuery>,
) -> Result<web::Json<DailyGame>> {
    let (viewer, date) = (call.viewer().await?, daily_date(query.date.as_deref())?);
    let db = call.context.db().await?;
    let counts = practice::daily_counts(db, date).await?;
    let match_id = match viewer.id() {
        Some(player) => matches::daily_id(db, player, date).await?,
        None => None,
    };
    let solved = counts.iter().filter(|&&(moves, _)| moves > 0);
    Ok(web::Json(DailyGame {
        date,
        games: counts.iter().map(|&(_, games)| games).sum(),
        distribution: solved
            .map(|&(moves, games)| MoveFrequency { moves, games })
            .collect(),
        match_id,
        par: par_after(&mut call.context, match_id, date, viewer).await?,
    }))
}
