//! Finding, entering and finishing tournaments.

use actix_web::{HttpResponse, delete, get, post, put, web};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::view::{Tournament, TournamentPath};
use crate::access::Viewer;
use crate::error::{Error, Reason, Result};
use crate::http::call::Call;
use crate::http::input::{NoBody, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::{KindFilter, Paging, Waiting};
use crate::text::paging::Page;
use crate::tournaments;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_tournaments)
        .service(get_tournament)
        .service(enter_tournament)
        .service(withdraw_from_tournament)
        .service(finish_tournament);
}

list_of!(TournamentList, Tournament, "Tournaments, newest first.");

/// List tournaments
///
/// Those that are `listed` and, with a token, those that you organise, have entered or have in a class.
#[utoipa::path(tag = "Tournaments", security(("token" = []), ()), params(KindFilter, Paging), responses(
    (status = 200, description = "The tournaments.", body = TournamentList),
))]
#[get("/v1/tournaments")]
async fn list_tournaments(
    mut call: Call,
    Query(filter): Query<KindFilter>,
    Query(paging): Query<Paging>,
) -> Result<web::Json<TournamentList>> {
    let viewer = call.viewer().await?;
    let Page { items, next } =
        tournaments::list(&mut call.context, filter.kind, viewer, paging.page()?).await?;
    let items = tournaments::describe(&mut call.context, items, viewer).await?;
    Ok(web::Json(Page { items, next }.into()))
}

/// The tournament at once, or after its next change if the query asks to wait for that.
pub(super) async fn read(
    call: &mut Call,
    id: Uuid,
    poll: &Waiting,
) -> Result<(tournaments::Tournament, Viewer)> {
    let (long_poll, after) = poll.begin(&call.context, id)?;
    let (viewer, token) = (call.viewer().await?, call.optional_token()?);
    let found = tournaments::load(&mut call.context, id, viewer).await?;
    let Some(long_poll) = long_poll else {
        return Ok((found, viewer));
    };
    let after = after.unwrap_or(found.version);
    let read = async |context: &mut _| {
        if let Some(token) = &token {
            crate::accounts::authenticate(context, token).await?;
        }
        tournaments::load(context, id, viewer).await
    };
    let latest = long_poll.until(&mut call.context, found, |it| it.version > after, read);
    Ok((latest.await?, viewer))
}

/// Read a tournament, or wait for it to change
#[utoipa::path(tag = "Tournaments", security(("token" = []), ()), params(TournamentPath, Waiting), responses(
    (status = 200, description = "The tournament.", body = Tournament),
    (status = 404, description = "`not_found`: no tournament that you may see has this id."),
))]
#[get("/v1/tournaments/{id}")]
async fn get_tournament(
    mut call: Call,
    path: web::Path<TournamentPath>,
    Query(poll): Query<Waiting>,
) -> Result<web::Json<Tournament>> {
    let (found, viewer) = read(&mut call, path.id, &poll).await?;
    Tournament::of(&mut call.context, found, viewer)
        .await
        .map(web::Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct EntryPath {
    /// The tournament's `id`.
    id: Uuid,
    /// `me`, or a player's `id`.
    #[param(
        example = "me",
        pattern = "^(me|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$"
    )]
    player: String,
}

impl EntryPath {
    fn player(&self, caller: Uuid) -> Result<Uuid> {
        if self.player.eq_ignore_ascii_case("me") {
            return Ok(caller);
        }
        self.player.parse().map_err(|_| {
            Error::invalid_field("player", "expected `me`, or a player's id")
                .with_reason(Reason::WrongFormat)
        })
    }
}

/// Enter a tournament
///
/// A Swiss takes new players until half of its rounds have begun. Whoever has withdrawn may come back
/// until it is over. A teacher may enter a pupil of the tournament's class.
#[utoipa::path(tag = "Tournaments", security(("token" = [])), params(EntryPath), responses(
    (status = 204, description = "The player is in the next round."),
    (status = 403, description = "`blocked` by its organiser, or `forbidden`: it is rated and you are a guest, or you may not enter that player."),
    (status = 404, description = "`not_found`: no tournament that you may see has this id."),
    (status = 409, description = "`tournament_closed`: it is over or full, or it is too late."),
))]
#[put("/v1/tournaments/{id}/players/{player}")]
async fn enter_tournament(
    mut call: Call,
    path: web::Path<EntryPath>,
    _: NoBody,
) -> Result<HttpResponse> {
    let caller = call.player().await?;
    tournaments::enter(&mut call.context, path.id, &caller, path.player(caller.id)?).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Withdraw from a tournament
///
/// Its organiser may withdraw anyone. A match that is running goes on.
#[utoipa::path(tag = "Tournaments", security(("token" = [])), params(EntryPath), responses(
    (status = 204, description = "The player is in no further round."),
    (status = 403, description = "`forbidden`: you are not its organiser."),
    (status = 404, description = "`not_found`: no tournament that you may see has this id."),
    (status = 409, description = "`tournament_closed`: it is over."),
))]
#[delete("/v1/tournaments/{id}/players/{player}")]
async fn withdraw_from_tournament(
    mut call: Call,
    path: web::Path<EntryPath>,
) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    tournaments::withdraw(&mut call.context, path.id, caller, path.player(caller)?).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Finish a tournament early
///
/// A round that is running is ended first. If none has begun, the tournament is cancelled.
#[utoipa::path(tag = "Tournaments", security(("token" = [])), params(TournamentPath), responses(
    (status = 200, description = "The tournament, now over.", body = Tournament),
    (status = 403, description = "`forbidden`: you are not its organiser."),
    (status = 404, description = "`not_found`: no tournament that you may see has this id."),
))]
#[post("/v1/tournaments/{id}/finish")]
async fn finish_tournament(
    mut call: Call,
    path: web::Path<TournamentPath>,
    _: NoBody,
) -> Result<web::Json<Tournament>> {
    let caller = call.player().await?.id;
    let finished = tournaments::finish(&mut call.context, path.id, caller).await?;
    Tournament::of(&mut call.context, finished, Viewer::Player(caller))
        .await
        .map(web::Json)
}
