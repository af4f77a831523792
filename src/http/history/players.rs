//! Profiles, statistics and leaderboards.

use actix_web::{get, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::filters::find;
use crate::error::Result;
use crate::games::Kind;
use crate::history::{self, Filter, GameStatistics, MatchSearch, Rivalry};
use crate::http::accounts::Profile;
use crate::http::call::Call;
use crate::http::matches::Summary;
use crate::http::matches::requests::Paging;
use crate::matches::Status;
use crate::ratings::{self, Ranked, Ranking};
use crate::text::paging::PageRequest;

const LATEST_MATCHES: i64 = 10;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get_player)
        .service(get_statistics)
        .service(get_head_to_head);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct PlayerPath {
    /// A username in any case, an id, or `me`.
    #[param(
        example = "me",
        pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[Mm][Ee]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$"
    )]
    pub username: String,
}

/// Read a player's profile
#[utoipa::path(tag = "History", security(("token" = []), ()), params(PlayerPath), responses(
    (status = 200, description = "The profile.", body = Profile),
    (status = 404, description = "`not_found`: no player has that username."),
))]
#[get("/v1/players/{username}")]
async fn get_player(mut call: Call, path: web::Path<PlayerPath>) -> Result<web::Json<Profile>> {
    call.viewer().await?;
    let find = async |call: &mut Call| find(call, "username", &path.username).await;
    Ok(web::Json(call.read_history(find).await?.into()))
}

#[derive(Serialize, ToSchema)]
struct PlayerStatistics {
    player: Profile,
    /// One for each kind of game.
    games: Vec<GameStatistics>,
}

/// Read a player's totals
///
/// Private matches count only when you ask about yourself.
#[utoipa::path(tag = "History", security(("token" = []), ()), params(PlayerPath), responses(
    (status = 200, description = "The totals, by game.", body = PlayerStatistics),
    (status = 404, description = "`not_found`: no player has that username."),
))]
#[get("/v1/players/{username}/stats")]
async fn get_statistics(
    mut call: Call,
    path: web::Path<PlayerPath>,
) -> Result<web::Json<PlayerStatistics>> {
    let viewer = call.viewer().await?;
    call.read_history(async |call| {
        let player = find(call, "username", &path.username).await?;
        let games = history::statistics(&mut call.context, player.id, viewer).await?;
        Ok(web::Json(PlayerStatistics {
            player: player.into(),
            games,
        }))
    })
    .await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct RivalsPath {
    /// A username in any case, an id, or `me`. Wins and losses are theirs.
    #[param(
        example = "me",
        pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[Mm][Ee]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$"
    )]
    username: String,
    /// The opponent's username.
    #[param(
        example = "ada",
        pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[Mm][Ee]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$"
    )]
    other: String,
}

/// One player's results against another.
#[derive(Serialize, ToSchema)]
struct HeadToHead {
    player: Profile,
    opponent: Profile,
    /// Over all games.
    wins: i32,
    losses: i32,
    draws: i32,
    /// One for each kind of game.
    games: Vec<Rivalry>,
    /// The ten newest of their finished matches.
    latest: Vec<Summary>,
}

/// Read a player's totals against one opponent
///
/// Private matches count only when you are one of the two.
#[utoipa::path(tag = "History", security(("token" = []), ()), params(RivalsPath), responses(
    (status = 200, description = "The totals and the latest matches.", body = HeadToHead),
    (status = 404, description = "`not_found`: no player has that username."),
))]
#[get("/v1/players/{username}/head-to-head/{other}")]
async fn get_head_to_head(
    mut call: Call,
    path: web::Path<RivalsPath>,
) -> Result<web::Json<HeadToHead>> {
    let viewer = call.viewer().await?;
    call.read_history(async |call| {
        let player = find(call, "username", &path.username).await?;
        let opponent = find(call, "other", &path.other).await?;
        let games = history::rivalries(&mut call.context, player.id, opponent.id, viewer).await?;
        let filter = Filter {
            player: Some(player.id),
            opponent: Some(opponent.id),
            status: Some(Status::Finished),
            ..Filter::default()
        };
        let page = PageRequest::parse(Some(LATEST_MATCHES), None)?;
        let latest = MatchSearch::new(&filter, viewer)
            .records(&mut call.context, page)
            .await?;
        Ok(web::Json(HeadToHead {
            player: player.into(),
            opponent: opponent.into(),
            wins: games.iter().map(|game| game.wins).sum(),
            losses: games.iter().map(|game| game.losses).sum(),
            draws: games.iter().map(|game| game.draws).sum(),
            games,
            latest: latest
                .items
                .iter()
                .map(|record| Summary::of(record, viewer))
                .collect(),
        }))
    })
    .await
}

/// The players who have finished a rated match of one game: the established best first, and then
/// the provisional.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    items: Vec<Ranked>,
    /// Absent on the last page.
    next_cursor: Option<String>,
    /// Your own place, on whichever page it is.
    you: Option<Ranked>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Established {
    /// `true` leaves out the players who are `provisional`.
    established: Option<bool>,
}

pub async fn leaderboard(
    mut call: Call,
    kind: Kind,
    Established { established }: &Established,
    paging: &Paging,
) -> Result<web::Json<Leaderboard>> {
    let ranking = Ranking {
        kind,
        is_established_only: established.unwrap_or(false),
        viewer: call.viewer().await?,
    };
    call.read_history(async |call| {
        let page = ratings::leaderboard(&mut call.context, ranking, paging.page()?).await?;
        let you = match ranking.viewer.id() {
            Some(viewer) => ratings::rank_of(&mut call.context, ranking, viewer).await?,
            None => None,
        };
        Ok(web::Json(Leaderboard {
            items: page.items,
            next_cursor: page.next.map(|cursor| cursor.to_string()),
            you,
        }))
    })
    .await
}
