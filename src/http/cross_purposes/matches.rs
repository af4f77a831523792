use actix_web::{HttpResponse, get, post, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::position::{BoardNumber, position_request, unless_missing};
use crate::error::Result;
use crate::games::cross_purposes::{
    Board, CrossPurposes, Hint, Limits, Opening, Position, Review, View,
};
use crate::games::{BotLevel, Kind, Seat};
use crate::http::call::Call;
use crate::http::history::{Established, Leaderboard, leaderboard};
use crate::http::input::{Body, Query, within};
use crate::http::matches::Summary;
use crate::http::matches::per_game::{self, Answer, Served};
use crate::http::matches::requests::{
    HintRequest, MatchPath, Paging, QuickMatchRequest, Waiting, new_match_request,
};
use crate::http::tournaments::Tournament;
use crate::http::tournaments::create::{create, new_tournament_request};
use crate::text::timestamp::Timestamp;
use crate::tournaments::System;

const QUICK_MATCH_PRESET: &str = "juniper-green-40";

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(create_cross_purposes_match)
        .service(create_cross_purposes_tournament)
        .service(find_cross_purposes_match)
        .service(get_cross_purposes_match)
        .service(cross_out)
        .service(get_cross_purposes_hint)
        .service(review_cross_purposes_match)
        .service(get_cross_purposes_leaderboard);
}

/// A match of Cross Purposes.
#[derive(Serialize, ToSchema)]
pub struct CrossPurposesMatch {
    #[serde(flatten)]
    summary: Summary,
    board: Position,
    /// Those begun so far.
    games: Vec<View>,
}

impl Served for CrossPurposes {
    type MatchView = CrossPurposesMatch;

    fn present(summary: Summary, setup: &Board, games: Vec<View>) -> CrossPurposesMatch {
        CrossPurposesMatch {
            summary,
            board: setup.position(),
            games,
        }
    }

    fn move_times(game: &mut View) -> &mut Vec<Timestamp> {
        &mut game.move_times
    }
}

position_request! {
    new_match_request, Limits::MATCH, numbers: 1000, up_to: 1000;
    #[schema(example = json!({"preset": "new-scientist-211", "crossed": [11], "bot": "perfect"}))]
    struct NewCrossPurposesMatch {}
}

/// Start a match
///
/// The position is the set-up of each game: its `crossed` stays with the board, and the game's
/// `first` seat makes the next crossing. Two games swap who starts, and one each is a draw.
#[utoipa::path(tag = "Cross Purposes", security(("token" = [])), request_body = NewCrossPurposesMatch, responses(
    (status = 201, description = "The match. Against a bot it has started.", body = CrossPurposesMatch,
        headers(("Location" = String, description = "The path of the match."))),
    (status = 403, description = "`forbidden`: a guest cannot play a rated match. `blocked`: the `opponent` does not take your challenge."),
    (status = 404, description = "`not_found`: there is no such player or task that you may see."),
    (status = 409, description = "`own_match`: you are the `opponent`."),
    (status = 422, description = "`illegal_move`: `crossed` breaks the rules."),
))]
#[post("/v1/cross-purposes/matches")]
async fn create_cross_purposes_match(
    mut call: Call,
    Body(mut request, body): Body<NewCrossPurposesMatch>,
) -> Result<HttpResponse> {
    let (board, choices) = match call.task(request.task_id).await? {
        Some(task) => task.against_bot(unless_missing(request.take_board())?, request.choices())?,
        None => (request.take_board()?, request.choices()),
    };
    per_game::create::<CrossPurposes>(call, &board, &choices, &body).await
}

/// Play whoever is waiting
///
/// Joins the oldest match in the lobby that has default options on `juniper-green-40`, or else
/// opens one.
#[utoipa::path(tag = "Cross Purposes", security(("token" = [])), request_body(content = Option<QuickMatchRequest>), responses(
    (status = 200, description = "The match, active or waiting.", body = CrossPurposesMatch),
    (status = 403, description = "`forbidden`: a guest cannot play a rated match."),
))]
#[post("/v1/cross-purposes/quick-match")]
async fn find_cross_purposes_match(
    call: Call,
    body: Body<QuickMatchRequest>,
) -> Answer<CrossPurposes> {
    let position = Position {
        preset: Some(QUICK_MATCH_PRESET.into()),
        ..Position::default()
    };
    per_game::quick_match::<CrossPurposes>(call, &position.check(Limits::MATCH)?, body).await
}

/// Read a match, or wait for it to change
#[utoipa::path(tag = "Cross Purposes", security(("token" = []), ()), params(MatchPath, Waiting), responses(
    (status = 200, description = "The match.", body = CrossPurposesMatch),
))]
#[get("/v1/cross-purposes/matches/{id}")]
async fn get_cross_purposes_match(
    call: Call,
    path: web::Path<MatchPath>,
    Query(poll): Query<Waiting>,
) -> Answer<CrossPurposes> {
    per_game::read::<CrossPurposes>(call, path.id, &poll).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"number": 33}))]
struct Crossing {
    /// One of the game's `legal_moves`.
    #[schema(minimum = 1, maximum = 1000000000, value_type = i32)]
    number: i64,
    /// Refuse the move unless the match has this `version`.
    expected_version: Option<i32>,
}

/// Cross out a number
#[utoipa::path(tag = "Cross Purposes", security(("token" = [])), params(MatchPath), request_body = Crossing, responses(
    (status = 200, description = "The match, with a bot's reply if it was to play.", body = CrossPurposesMatch),
    (status = 403, description = "`forbidden`: you do not play in the match."),
    (status = 409, description = "`not_your_turn`, `stale_version` or `match_not_active`."),
    (status = 422, description = "`illegal_move`: `detail` says which rule it breaks."),
))]
#[post("/v1/cross-purposes/matches/{id}/moves")]
async fn cross_out(
    call: Call,
    path: web::Path<MatchPath>,
    Body(request, body): Body<Crossing>,
) -> Answer<CrossPurposes> {
    let number = within("number", request.number, 1..=1_000_000_000)?;
    per_game::play::<CrossPurposes>(call, path.id, number, request.expected_version, &body).await
}

/// Ask for a hint
///
/// It is counted in `hints_used`, which both players see.
#[utoipa::path(tag = "Cross Purposes", security(("token" = [])), params(MatchPath), request_body(content = Option<HintRequest>), responses(
    (status = 200, description = "The hint.", body = Hint),
    (status = 403, description = "`hints_disabled`, or `forbidden` if you do not play in the match."),
    (status = 409, description = "`not_your_turn` or `match_not_active`."),
))]
#[post("/v1/cross-purposes/matches/{id}/hints")]
async fn get_cross_purposes_hint(
    call: Call,
    path: web::Path<MatchPath>,
    body: Body<HintRequest>,
) -> Result<web::Json<Hint>> {
    per_game::hint::<CrossPurposes>(call, path.id, body).await
}

/// A finished match of Cross Purposes, with each move judged.
#[derive(Serialize, ToSchema)]
struct CrossPurposesMatchReview {
    #[serde(flatten)]
    summary: Summary,
    games: Vec<Review>,
}

/// Review a finished match
#[utoipa::path(tag = "Cross Purposes", security(("token" = []), ()), params(MatchPath), responses(
    (status = 200, description = "Who was winning before and after each move.", body = CrossPurposesMatchReview),
    (status = 409, description = "`match_not_finished`."),
))]
#[get("/v1/cross-purposes/matches/{id}/review")]
async fn review_cross_purposes_match(
    call: Call,
    path: web::Path<MatchPath>,
) -> Result<web::Json<CrossPurposesMatchReview>> {
    let (summary, games) = per_game::review::<CrossPurposes>(call, path.id).await?;
    Ok(web::Json(CrossPurposesMatchReview { summary, games }))
}

/// Read the Cross Purposes leaderboard
#[utoipa::path(tag = "History", security(("token" = []), ()), params(Established, Paging), responses(
    (status = 200, description = "The ranked players.", body = Leaderboard),
))]
#[get("/v1/cross-purposes/leaderboard")]
async fn get_cross_purposes_leaderboard(
    call: Call,
    Query(established): Query<Established>,
    Query(paging): Query<Paging>,
) -> Result<web::Json<Leaderboard>> {
    leaderboard(call, Kind::CrossPurposes, &established, &paging).await
}

new_tournament_request! {
    #[schema(example = json!({"name": "Friday club", "system": "swiss", "rounds": 3, "match": {"preset": "juniper-green-40", "clock_seconds": 300}}))]
    struct NewCrossPurposesTournament {
        r#match: NewCrossPurposesMatch,
    }
}

/// Open a tournament
///
/// `match` has what a new match takes, but for `opponent`, `bot`, `seat`, `listed` and `private`. By
/// default each has two games and no hints. You are its organiser, and are not entered.
#[utoipa::path(tag = "Tournaments", security(("token" = [])), request_body = NewCrossPurposesTournament, responses(
    (status = 201, description = "The tournament, open for entries.", body = Tournament,
        headers(("Location" = String, description = "The path of the tournament."))),
    (status = 404, description = "`not_found`: no class of yours has `class_id`."),
    (status = 422, description = "`name_not_allowed`: the name is offensive."),
))]
#[post("/v1/cross-purposes/tournaments")]
async fn create_cross_purposes_tournament(
    call: Call,
    Body(mut request, body): Body<NewCrossPurposesTournament>,
) -> Result<HttpResponse> {
    let plan = request.plan()?;
    let board = request
        .r#match
        .take_board()
        .map_err(|error| error.inside("match"))?;
    create::<CrossPurposes>(call, &plan, (&board, request.r#match.choices()), &body).await
}
