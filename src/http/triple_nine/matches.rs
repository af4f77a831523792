use actix_web::{HttpResponse, get, post, web};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::error::Result;
use crate::games::triple_nine::{ClueMode, Hint, Review, TripleNine, View};
use crate::games::{BotLevel, Kind, Seat};
use crate::http::call::Call;
use crate::http::history::{Established, Leaderboard, leaderboard};
use crate::http::input::{Body, Query};
use crate::http::matches::Summary;
use crate::http::matches::per_game::{self, Answer, Served};
use crate::http::matches::requests::{
    HintRequest, MatchPath, Paging, QuickMatchRequest, Waiting, new_match_request,
};
use crate::http::tournaments::Tournament;
use crate::http::tournaments::create::{create, new_tournament_request};
use crate::text::timestamp::Timestamp;
use crate::tournaments::System;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(create_triple_nine_match)
        .service(create_triple_nine_tournament)
        .service(find_triple_nine_match)
        .service(get_triple_nine_match)
        .service(get_triple_nine_hint)
        .service(review_triple_nine_match)
        .service(get_triple_nine_leaderboard);
}

/// A match of Triple Nine, as you may see it.
#[derive(Serialize, ToSchema)]
pub struct TripleNineMatch {
    #[serde(flatten)]
    summary: Summary,
    /// Those begun so far.
    games: Vec<View>,
}

impl Served for TripleNine {
    type MatchView = TripleNineMatch;

    fn present(summary: Summary, _: &ClueMode, games: Vec<View>) -> TripleNineMatch {
        TripleNineMatch { summary, games }
    }

    fn move_times(game: &mut View) -> &mut Vec<Timestamp> {
        &mut game.move_times
    }
}

new_match_request! {
    #[schema(example = json!({"bot": "medium", "game_count": 1}))]
    struct NewTripleNineMatch {
        clues: Option<ClueMode>,
    }
}

/// Start a match
///
/// Each seat keeps a secret once, seat 0 first, and fewer moves as guesser wins. A match of one
/// game is practice, and has no winner.
#[utoipa::path(tag = "Triple Nine", security(("token" = [])), request_body(content = Option<NewTripleNineMatch>), responses(
    (status = 201, description = "The match. Against a bot it has started.", body = TripleNineMatch,
        headers(("Location" = String, description = "The path of the match."))),
    (status = 403, description = "`forbidden`: a guest cannot play a rated match. `blocked`: the `opponent` does not take your challenge."),
    (status = 404, description = "`not_found`: there is no such player or task that you may see."),
    (status = 409, description = "`own_match`: you are the `opponent`."),
))]
#[post("/v1/triple-nine/matches")]
async fn create_triple_nine_match(
    mut call: Call,
    Body(request, body): Body<NewTripleNineMatch>,
) -> Result<HttpResponse> {
    let clues = request.clues.unwrap_or_default();
    let choices = match call.task(request.task_id).await? {
        Some(task) => task.guessing(clues, request.choices())?,
        None => request.choices(),
    };
    per_game::create::<TripleNine>(call, &clues, &choices, &body).await
}

/// Play whoever is waiting
///
/// Joins the oldest match in the lobby that has default options, or else opens one.
#[utoipa::path(tag = "Triple Nine", security(("token" = [])), request_body(content = Option<QuickMatchRequest>), responses(
    (status = 200, description = "The match, active or waiting.", body = TripleNineMatch),
    (status = 403, description = "`forbidden`: a guest cannot play a rated match."),
))]
#[post("/v1/triple-nine/quick-match")]
async fn find_triple_nine_match(call: Call, body: Body<QuickMatchRequest>) -> Answer<TripleNine> {
    per_game::quick_match::<TripleNine>(call, &ClueMode::default(), body).await
}

/// Read a match, or wait for it to change
///
/// Until a game ends, only its keeper gets `secret` and `total`.
#[utoipa::path(tag = "Triple Nine", security(("token" = []), ()), params(MatchPath, Waiting), responses(
    (status = 200, description = "The match.", body = TripleNineMatch),
))]
#[get("/v1/triple-nine/matches/{id}")]
async fn get_triple_nine_match(
    call: Call,
    path: web::Path<MatchPath>,
    Query(poll): Query<Waiting>,
) -> Answer<TripleNine> {
    per_game::read::<TripleNine>(call, path.id, &poll).await
}

/// Ask for a hint
///
/// A hint works from what you can see. It is counted in `hints_used`, which both players see.
#[utoipa::path(tag = "Triple Nine", security(("token" = [])), params(MatchPath), request_body(content = Option<HintRequest>), responses(
    (status = 200, description = "The hint.", body = Hint),
    (status = 403, description = "`hints_disabled`, or `forbidden` if you do not play in the match."),
    (status = 409, description = "`not_your_turn` or `match_not_active`."),
))]
#[post("/v1/triple-nine/matches/{id}/hints")]
async fn get_triple_nine_hint(
    call: Call,
    path: web::Path<MatchPath>,
    body: Body<HintRequest>,
) -> Result<web::Json<Hint>> {
    per_game::hint::<TripleNine>(call, path.id, body).await
}

/// A finished match of Triple Nine, with each move judged.
#[derive(Serialize, ToSchema)]
struct TripleNineMatchReview {
    #[serde(flatten)]
    summary: Summary,
    games: Vec<Review>,
}

/// Review a finished match
#[utoipa::path(tag = "Triple Nine", security(("token" = []), ()), params(MatchPath), responses(
    (status = 200, description = "Each move against the best one.", body = TripleNineMatchReview),
    (status = 409, description = "`match_not_finished`."),
))]
#[get("/v1/triple-nine/matches/{id}/review")]
async fn review_triple_nine_match(
    call: Call,
    path: web::Path<MatchPath>,
) -> Result<web::Json<TripleNineMatchReview>> {
    let (summary, games) = per_game::review::<TripleNine>(call, path.id).await?;
    Ok(web::Json(TripleNineMatchReview { summary, games }))
}

/// Read the Triple Nine leaderboard
#[utoipa::path(tag = "History", security(("token" = []), ()), params(Established, Paging), responses(
    (status = 200, description = "The ranked players.", body = Leaderboard),
))]
#[get("/v1/triple-nine/leaderboard")]
async fn get_triple_nine_leaderboard(
    call: Call,
    Query(established): Query<Established>,
    Query(paging): Query<Paging>,
) -> Result<web::Json<Leaderboard>> {
    leaderboard(call, Kind::TripleNine, &established, &paging).await
}

new_tournament_request! {
    #[schema(example = json!({"name": "Friday club", "system": "swiss", "rounds": 3, "match": {"clock_seconds": 300}}))]
    struct NewTripleNineTournament {
        r#match: Option<NewTripleNineMatch>,
    }
}

/// Open a tournament
///
/// `match` has what a new match takes, but for `opponent`, `bot`, `seat`, `listed` and `private`. By
/// default each has two games and no hints. You are its organiser, and are not entered.
#[utoipa::path(tag = "Tournaments", security(("token" = [])), request_body = NewTripleNineTournament, responses(
    (status = 201, description = "The tournament, open for entries.", body = Tournament,
        headers(("Location" = String, description = "The path of the tournament."))),
    (status = 404, description = "`not_found`: no class of yours has `class_id`."),
    (status = 422, description = "`name_not_allowed`: the name is offensive."),
))]
#[post("/v1/triple-nine/tournaments")]
async fn create_triple_nine_tournament(
    call: Call,
    Body(request, body): Body<NewTripleNineTournament>,
) -> Result<HttpResponse> {
    let asked = request.r#match.as_ref();
    let clues = asked.and_then(|it| it.clues).unwrap_or_default();
    let choices = asked.map(NewTripleNineMatch::choices).unwrap_or_default();
    create::<TripleNine>(call, &request.plan()?, (&clues, choices), &body).await
}
