//! Games that were played on a calculator.

use actix_web::{HttpResponse, post, web};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::matches::TripleNineMatch;
use crate::error::Result;
use crate::games::triple_nine::{ClueMode, Review, TripleNine, WrittenGame};
use crate::games::{Seat, Transcript};
use crate::http::call::Call;
use crate::http::input::Body;
use crate::http::matches::imports::{self, Details, import_request};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(review_triple_nine_games)
        .service(import_triple_nine_games);
}

import_request! {
    #[schema(example = json!({"seat": 1, "games": [{"moves": [
        {"addend": 123, "nines": 0, "digit": 4},
        {"addend": 555, "nines": 1, "digit": 5},
        {"addend": 44, "overflow": true},
        {"addend": 4, "nines": 2, "digit": 7},
        {"addend": 20, "nines": 3},
    ]}]}))]
    struct TripleNineWrittenMatch {
        /// Seat 0 keeps the secret of the first, and seat 1 of the second.
        #[schema(min_items = 1, max_items = 2)]
        games: Vec<WrittenGame>,
    }
}

impl TripleNineWrittenMatch {
    fn transcript(&self) -> Result<Transcript<TripleNine>> {
        Ok(Transcript::check(ClueMode::Keeper, &self.games)?)
    }
}

/// Games of Triple Nine, with each move judged.
#[derive(Serialize, ToSchema)]
struct TripleNineGameReviews {
    games: Vec<Review>,
}

/// Review games that were played elsewhere
///
/// They need not be finished. Nothing is stored.
#[utoipa::path(tag = "Triple Nine", request_body = TripleNineWrittenMatch, responses(
    (status = 200, description = "Each addition against the best there was.", body = TripleNineGameReviews),
    (status = 422, description = "`false_clue`, `inconsistent_clues` or `illegal_move`: `field` names the game and the move."),
))]
#[post("/v1/triple-nine/review")]
async fn review_triple_nine_games(
    call: Call,
    Body(request, _): Body<TripleNineWrittenMatch>,
) -> Result<web::Json<TripleNineGameReviews>> {
    let transcript = request.transcript()?;
    request.into_details()?;
    let games = imports::review(call, transcript).await?;
    Ok(web::Json(TripleNineGameReviews { games }))
}

/// Keep games that were played elsewhere
///
/// Each must be played to its end. They become a private match that is marked `imported`, and that
/// counts in no rating, total or explorer.
#[utoipa::path(tag = "Triple Nine", security(("token" = [])), request_body = TripleNineWrittenMatch, responses(
    (status = 201, description = "The finished match.", body = TripleNineMatch,
        headers(("Location" = String, description = "The path of the match."))),
    (status = 422, description = "`false_clue`, `inconsistent_clues` or `illegal_move`: `field` names the game and the move."),
))]
#[post("/v1/triple-nine/imports")]
async fn import_triple_nine_games(
    call: Call,
    Body(request, body): Body<TripleNineWrittenMatch>,
) -> Result<HttpResponse> {
    let transcript = request.transcript()?;
    imports::import(call, &transcript, request.into_details()?, &body).await
}
