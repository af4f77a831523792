use actix_web::{HttpResponse, delete, get, put, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::access::Viewer;
use crate::accounts::{self, Username, blocks};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{NoBody, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::matches;
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_blocks)
        .service(block_player)
        .service(unblock_player);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct UsernamePath {
    /// In any case.
    #[param(example = "ada", pattern = r"^\s*[A-Za-z0-9_-]{3,30}\s*$")]
    username: String,
}

impl UsernamePath {
    pub fn username(&self) -> Result<Username> {
        Username::parse("username", &self.username)
    }
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct BlockedPlayer {
    id: Uuid,
    username: String,
    display_name: Option<String>,
    blocked_at: Timestamp,
}

impl From<blocks::Block> for BlockedPlayer {
    fn from(block: blocks::Block) -> Self {
        Self {
            id: block.id,
            username: block.username,
            display_name: block.display_name,
            blocked_at: Timestamp(block.blocked_at),
        }
    }
}

list_of!(
    BlockList,
    BlockedPlayer,
    "The players whom you have blocked, latest first."
);

/// List whom you have blocked
#[utoipa::path(tag = "Safety", security(("token" = [])), params(Paging), responses(
    (status = 200, description = "The players.", body = BlockList),
))]
#[get("/v1/me/blocks")]
async fn list_blocks(mut call: Call, Query(paging): Query<Paging>) -> Result<web::Json<BlockList>> {
    let player = call.player().await?;
    let page = blocks::list(call.context.db().await?, player.id, paging.page()?).await?;
    Ok(web::Json(page.into()))
}

/// Block a player
///
/// Neither of you can then challenge, join or be paired with the other, or see their matches in the
/// lobby. Challenges between you are cancelled. A match that has started goes on, unless you resign.
#[utoipa::path(tag = "Safety", security(("token" = [])), params(UsernamePath), responses(
    (status = 204, description = "They are blocked, and are sent no word of it."),
    (status = 404, description = "`not_found`: no player has that username."),
))]
#[put("/v1/me/blocks/{username}")]
async fn block_player(
    mut call: Call,
    path: web::Path<UsernamePath>,
    _: NoBody,
) -> Result<HttpResponse> {
    let player = call.player().await?;
    let other = accounts::find(
        &mut call.context,
        &path.username()?,
        Viewer::Player(player.id),
    )
    .await?;
    matches::block(&mut call.context, player.id, other.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Unblock a player
#[utoipa::path(tag = "Safety", security(("token" = [])), params(UsernamePath), responses(
    (status = 204, description = "They are not blocked by you."),
    (status = 404, description = "`not_found`: no player has that username."),
))]
#[delete("/v1/me/blocks/{username}")]
async fn unblock_player(mut call: Call, path: web::Path<UsernamePath>) -> Result<HttpResponse> {
    let player = call.player().await?;
    let (context, username) = (&mut call.context, path.username()?);
    let other = match accounts::find(context, &username, Viewer::Player(player.id)).await {
        Ok(visible) => visible.id,
        Err(_) => accounts::find_even_if_banned(context, &username).await?.id,
    };
    blocks::remove(context.db().await?, player.id, other).await?;
    Ok(HttpResponse::NoContent().finish())
}
