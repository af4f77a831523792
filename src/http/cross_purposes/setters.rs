//! A setter's own puzzles.

use actix_web::{HttpResponse, delete, get, web};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::puzzles::PuzzlePath;
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::Query;
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::practice::{self, SetPuzzle};
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_published_puzzles)
        .service(withdraw_puzzle);
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct OwnPuzzle {
    id: Uuid,
    plies: i32,
    title: Option<String>,
    /// How many players with a token tried it, and solved it.
    tried: i64,
    solved: i64,
    created_at: Timestamp,
}

impl From<SetPuzzle> for OwnPuzzle {
    fn from(it: SetPuzzle) -> Self {
        Self {
            id: it.id,
            plies: it.plies,
            title: it.title,
            tried: it.tried,
            solved: it.solved,
            created_at: Timestamp(it.created_at),
        }
    }
}

list_of!(OwnPuzzleList, OwnPuzzle, "Puzzles, newest first.");

/// List the puzzles that you have published
#[utoipa::path(tag = "Puzzles", security(("token" = [])), params(Paging), responses(
    (status = 200, description = "Those that are not withdrawn.", body = OwnPuzzleList),
))]
#[get("/v1/me/published-puzzles")]
async fn list_published_puzzles(
    mut call: Call,
    Query(paging): Query<Paging>,
) -> Result<web::Json<OwnPuzzleList>> {
    let setter = call.player().await?.id;
    Ok(web::Json(
        practice::published_by(call.context.db().await?, setter, paging.page()?)
            .await?
            .into(),
    ))
}

/// Withdraw a puzzle
///
/// It takes the token of its setter, or the operator's. Its title is erased, and it is not found any
/// more, except by a class that has it as homework. Streaks stay as they are.
#[utoipa::path(tag = "Puzzles", security(("token" = []), ("token_of_operator" = [])), params(PuzzlePath), responses(
    (status = 204, description = "It is withdrawn."),
    (status = 403, description = "`forbidden`: you are not its setter."),
    (status = 404, description = "`not_found`: no puzzle has this id."),
))]
#[delete("/v1/puzzles/{id}")]
async fn withdraw_puzzle(mut call: Call, path: web::Path<PuzzlePath>) -> Result<HttpResponse> {
    let caller = if call.is_operator() {
        None
    } else {
        Some(call.player().await?.id)
    };
    practice::withdraw(call.context.db().await?, path.id, caller).await?;
    Ok(HttpResponse::NoContent().finish())
}
