//! Games that were played on paper.

use actix_web::{HttpResponse, post, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::matches::CrossPurposesMatch;
use super::position::{BoardNumber, plain, position_request};
use crate::error::Result;
use crate::games::cross_purposes::{Board, CrossPurposes, Limits, Opening, Position, Review};
use crate::games::{Seat, Transcript};
use crate::http::call::Call;
use crate::http::input::Body;
use crate::http::matches::imports::{self, Details, import_request};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(review_cross_purposes_games)
        .service(import_cross_purposes_games);
}

/// One game of Cross Purposes that was played elsewhere.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CrossPurposesWrittenGame {
    /// The numbers crossed out in this game, in order of play, after those of the position.
    #[schema(max_items = 1000)]
    crossed: Vec<BoardNumber>,
}

position_request! {
    import_request, Limits::MATCH, numbers: 1000, up_to: 1000;
    #[schema(example = json!({
        "preset": "new-scientist-211", "games": [{"crossed": [11, 33, 3, 51]}], "seat": 1,
    }))]
    struct CrossPurposesWrittenMatch {
        /// Seat 0 begins the first, and seat 1 the second.
        #[schema(min_items = 1, max_items = 2)]
        games: Vec<CrossPurposesWrittenGame>,
    }
}

impl CrossPurposesWrittenMatch {
    fn take_transcript(&mut self) -> Result<Transcript<CrossPurposes>> {
        let games: Vec<Vec<u32>> = (self.games.drain(..))
            .map(|game| plain(Some(game.crossed)).unwrap_or_default())
            .collect();
        Ok(Transcript::check(self.take_board()?, &games)?)
    }
}

/// Games of Cross Purposes, with each move judged.
#[derive(Serialize, ToSchema)]
struct CrossPurposesGameReviews {
    games: Vec<Review>,
}

/// Review games that were played elsewhere
///
/// They need not be finished. Nothing is stored.
#[utoipa::path(tag = "Cross Purposes", request_body = CrossPurposesWrittenMatch, responses(
    (status = 200, description = "Who was winning before and after each move.", body = CrossPurposesGameReviews),
    (status = 422, description = "`illegal_move`: `field` names the game and the move."),
))]
#[post("/v1/cross-purposes/review")]
async fn review_cross_purposes_games(
    call: Call,
    Body(mut request, _): Body<CrossPurposesWrittenMatch>,
) -> Result<web::Json<CrossPurposesGameReviews>> {
    let transcript = request.take_transcript()?;
    request.into_details()?;
    let games = imports::review(call, transcript).await?;
    Ok(web::Json(CrossPurposesGameReviews { games }))
}

/// Keep games that were played elsewhere
///
/// Each must be played to its end. They become a private match that is marked `imported`, and that
/// counts in no rating, total or explorer.
#[utoipa::path(tag = "Cross Purposes", security(("token" = [])), request_body = CrossPurposesWrittenMatch, responses(
    (status = 201, description = "The finished match.", body = CrossPurposesMatch,
        headers(("Location" = String, description = "The path of the match."))),
    (status = 422, description = "`illegal_move`: `field` names the game and the move."),
))]
#[post("/v1/cross-purposes/imports")]
async fn import_cross_purposes_games(
    call: Call,
    Body(mut request, body): Body<CrossPurposesWrittenMatch>,
) -> Result<HttpResponse> {
    let transcript = request.take_transcript()?;
    imports::import(call, &transcript, request.into_details()?, &body).await
}
