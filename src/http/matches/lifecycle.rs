//! Joining, leaving and repeating matches.

use actix_web::{HttpResponse, delete, get, post, web};
use serde::Deserialize;
use serde_json::Value;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::requests::{KindFilter, MatchPath, Paging};
use super::{MatchList, Summary};
use crate::access::Viewer;
use crate::accounts::Player;
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{NoBody, Query, fingerprint};
use crate::matches::{self, JoinBy, Match, Withdrawal};
use crate::rate_limits::Guess;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get_lobby)
        .service(get_invite)
        .service(accept_invite)
        .service(get_match)
        .service(remove_import)
        .service(join_match)
        .service(decline_match)
        .service(cancel_match)
        .service(abort_match)
        .service(resign_match)
        .service(rematch);
}

type Answer = Result<web::Json<Summary>>;

/// Makes a change that takes no body, and answers with the match's summary.
async fn change(
    call: &mut Call,
    change: impl AsyncFnOnce(&mut Context, &Player, Option<&IdempotencyKey>) -> Result<Match>,
) -> Answer {
    let request = fingerprint(call.request.path(), &Value::Null);
    let (player, key) = call.player_and_key(request).await?;
    let changed = change(&mut call.context, &player, key.as_ref()).await?;
    Ok(web::Json(Summary::of(
        &changed.record,
        Viewer::Player(player.id),
    )))
}

async fn withdraw(mut call: Call, id: Uuid, how: Withdrawal) -> Answer {
    change(&mut call, async |context, player, key| {
        matches::withdraw(context, id, player.id, how, key).await
    })
    .await
}

async fn join(call: &mut Call, by: JoinBy) -> Answer {
    change(call, async |context, player, key| {
        matches::join(context, &by, player, key).await
    })
    .await
}

/// List the matches that anyone may join
///
/// With a token, those of players whom you have blocked, or who have blocked you, are left out.
#[utoipa::path(tag = "Matches", security(("token" = []), ()), params(KindFilter, Paging), responses(
    (status = 200, description = "Listed matches that wait for an opponent.", body = MatchList),
))]
#[get("/v1/lobby")]
async fn get_lobby(
    mut call: Call,
    Query(filter): Query<KindFilter>,
    Query(paging): Query<Paging>,
) -> Result<web::Json<MatchList>> {
    let viewer = call.viewer().await?;
    if viewer.id().is_some() {
        call.non_pupil().await?;
    }
    let page = matches::lobby(
        call.context.db().await?,
        filter.kind,
        viewer,
        paging.page()?,
    )
    .await?;
    Ok(web::Json(MatchList::of(&page, viewer)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InvitePath {
    /// A match's `invite_code`. Case, spaces and dashes do not matter.
    code: String,
}

/// Look at an invitation without taking it
///
/// An address may try only so many unknown codes.
#[utoipa::path(tag = "Matches", security(("token" = []), ()), params(InvitePath), responses(
    (status = 200, description = "The match. Only one that is `waiting` can be joined.", body = Summary),
    (status = 404, description = "`not_found`: no match has this code."),
    (status = 409, description = "`match_full`: the match is private, and someone else has joined it."),
))]
#[get("/v1/invites/{code}")]
async fn get_invite(mut call: Call, path: web::Path<InvitePath>) -> Answer {
    let viewer = call.viewer().await?;
    let read = async |call: &mut Call| {
        matches::read_invitation(&mut call.context, &path.code, viewer).await
    };
    let found = call.guess(Guess::InviteCode, read).await?;
    Ok(web::Json(Summary::as_invitation(&found.record, viewer)))
}

/// Join a match by its invite code
#[utoipa::path(tag = "Matches", security(("token" = [])), params(InvitePath), responses(
    (status = 200, description = "The match, now active.", body = Summary),
    (status = 403, description = "`blocked`, or `forbidden` if the match is rated and you are a guest."),
    (status = 404, description = "`not_found`: no match has this code."),
    (status = 409, description = "`match_full`, `own_match`, or `match_not_active` if it was cancelled."),
))]
#[post("/v1/invites/{code}/accept")]
async fn accept_invite(mut call: Call, path: web::Path<InvitePath>, _: NoBody) -> Answer {
    let by = JoinBy::InviteCode(path.into_inner().code);
    call.guess(Guess::InviteCode, async |call| join(call, by).await)
        .await
}

/// Read a match's summary
///
/// Anyone sees a finished match that is not private, a listed one that is waiting, and a running
/// one with `spectators`. Any other is visible only to its players and to whom it invites.
#[utoipa::path(tag = "Matches", security(("token" = []), ()), params(MatchPath), responses(
    (status = 200, description = "The match.", body = Summary),
))]
#[get("/v1/matches/{id}")]
async fn get_match(mut call: Call, path: web::Path<MatchPath>) -> Answer {
    let (mut found, viewer) = call.visible_match(path.id, None).await?;
    matches::note_poll(&mut call.context, &mut found, viewer).await?;
    Ok(web::Json(Summary::of(&found.record, viewer)))
}

/// Remove an import
#[utoipa::path(tag = "Matches", security(("token" = [])), params(MatchPath), responses(
    (status = 204, description = "It is gone, with its moves."),
    (status = 403, description = "`forbidden`: the match was played here."),
))]
#[delete("/v1/matches/{id}")]
async fn remove_import(mut call: Call, path: web::Path<MatchPath>) -> Result<HttpResponse> {
    let player = call.player().await?;
    matches::remove_import(&mut call.context, path.id, player.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Take up a challenge, or a match in the lobby
#[utoipa::path(tag = "Matches", security(("token" = [])), params(MatchPath), responses(
    (status = 200, description = "The match, now active.", body = Summary),
    (status = 403, description = "`blocked`, or `forbidden` if the match is rated and you are a guest."),
    (status = 409, description = "`match_full`, `own_match`, or `match_not_active` if it was cancelled."),
))]
#[post("/v1/matches/{id}/join")]
async fn join_match(mut call: Call, path: web::Path<MatchPath>, _: NoBody) -> Answer {
    join(&mut call, JoinBy::Id(path.id)).await
}

/// Decline a challenge
#[utoipa::path(tag = "Matches", security(("token" = [])), params(MatchPath), responses(
    (status = 200, description = "The match, now cancelled.", body = Summary),
    (status = 403, description = "`forbidden`: the match does not invite you."),
    (status = 409, description = "`match_not_active`: the match is no longer waiting."),
))]
#[post("/v1/matches/{id}/decline")]
async fn decline_match(call: Call, path: web::Path<MatchPath>, _: NoBody) -> Answer {
    withdraw(call, path.id, Withdrawal::Decline).await
}

/// Cancel a match that nobody has joined
#[utoipa::path(tag = "Matches", security(("token" = [])), params(MatchPath), responses(
    (status = 200, description = "The match, now cancelled.", body = Summary),
    (status = 403, description = "`forbidden`: you did not create the match."),
    (status = 409, description = "`match_not_active`: the match is no longer waiting."),
))]
#[post("/v1/matches/{id}/cancel")]
async fn cancel_match(call: Call, path: web::Path<MatchPath>, _: NoBody) -> Answer {
    withdraw(call, path.id, Withdrawal::Cancel).await
}

/// Abort a match before its first move
///
/// It ends as cancelled, and counts in no total or rating. Choosing a secret is a move. After five
/// aborts and no-shows against people in a day, your quick and rated play must wait.
#[utoipa::path(tag = "Matches", security(("token" = [])), params(MatchPath), responses(
    (status = 200, description = "The match, now cancelled.", body = Summary),
    (status = 403, description = "`forbidden`: you do not play in the match, or it is a tournament's."),
    (status = 409, description = "`match_begun` or `match_not_active`."),
))]
#[post("/v1/matches/{id}/abort")]
async fn abort_match(mut call: Call, path: web::Path<MatchPath>, _: NoBody) -> Answer {
    change(&mut call, async |context, player, key| {
        matches::abort(context, path.id, player.id, key).await
    })
    .await
}

/// Resign
///
/// This ends the whole match, whoever's turn it is.
#[utoipa::path(tag = "Matches", security(("token" = [])), params(MatchPath), responses(
    (status = 200, description = "The match, now finished.", body = Summary),
    (status = 403, description = "`forbidden`: you do not play in the match."),
    (status = 409, description = "`match_not_active`."),
))]
#[post("/v1/matches/{id}/resign")]
async fn resign_match(mut call: Call, path: web::Path<MatchPath>, _: NoBody) -> Answer {
    change(&mut call, async |context, player, key| {
        matches::resign(context, path.id, player.id, key).await
    })
    .await
}

/// Ask for a rematch, or accept one
///
/// The new match has the same options, with the seats swapped. It waits until the other player
/// calls this too, or joins it. Both get the same match. A bot always agrees. It is a challenge,
/// so the other player's `challenges_from` applies.
#[utoipa::path(tag = "Matches", security(("token" = [])), params(MatchPath), responses(
    (status = 200, description = "The new match.", body = Summary),
    (status = 403, description = "`blocked`, or `forbidden` if the match is an import or you did not play in it."),
    (status = 409, description = "`match_not_finished`."),
))]
#[post("/v1/matches/{id}/rematch")]
async fn rematch(mut call: Call, path: web::Path<MatchPath>, _: NoBody) -> Answer {
    change(&mut call, async |context, player, key| {
        matches::rematch(context, path.id, player, key).await
    })
    .await
}
