use actix_web::{HttpResponse, get};
use utoipa_actix_web::service_config::ServiceConfig;

use super::filters::{Filters, answer_for};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::Query;
use crate::http::matches::MatchList;
use crate::http::matches::requests::Paging;

pub fn routes(config: &mut ServiceConfig) {
    config.service(search_matches);
}

/// Search matches
///
/// All filters combine. You find finished matches that are not private and, with a token, every
/// match that you play in or are invited to.
#[utoipa::path(tag = "History", security(("token" = []), ()), params(Filters, Paging), responses(
    (status = 200, description = "The matches.", body = MatchList, headers(
        ("Next-Finished-Since" = String, description = "Given `finished_since`: its value for the next sync."),
    )),
    (status = 404, description = "`not_found`: there is no such player, tournament or class that you may see."),
))]
#[get("/v1/matches")]
async fn search_matches(
    mut call: Call,
    Query(filters): Query<Filters>,
    Query(paging): Query<Paging>,
) -> Result<HttpResponse> {
    let page = paging.page()?;
    let viewer = call.viewer().await?;
    let search = async |call: &mut Call| {
        let search = filters.search(call).await?;
        let answer = answer_for(call, &search).await?;
        Ok((answer, search.records(&mut call.context, page).await?))
    };
    let (mut answer, found) = call.read_history(search).await?;
    Ok(answer.json(MatchList::of(&found, viewer)))
}
