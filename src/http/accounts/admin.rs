//! The operator's routes. The `admit_operator` middleware guards them all.

use actix_web::{HttpResponse, get, patch, post, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::blocks::UsernamePath;
use super::passwords::{RecoveryCode, code_created};
use super::profile::new_names;
use super::{Profile, Report};
use crate::accounts::{self, Proof, recovery, reports};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{Body, NoBody, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::{matches, tournaments};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_reports)
        .service(close_report)
        .service(moderate_player)
        .service(issue_recovery_code);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ReportFilter {
    /// List the closed reports instead of the open ones.
    closed: Option<bool>,
}

list_of!(ReportList, Report, "Reports, newest first.");

/// List the open reports
#[utoipa::path(tag = "Operator", security(("token_of_operator" = [])), params(ReportFilter, Paging), responses(
    (status = 200, description = "The reports.", body = ReportList),
))]
#[get("/v1/admin/reports")]
async fn list_reports(
    mut call: Call,
    Query(filter): Query<ReportFilter>,
    Query(paging): Query<Paging>,
) -> Result<web::Json<ReportList>> {
    let is_closed = filter.closed.unwrap_or(false);
    let page = reports::list(call.context.db().await?, is_closed, paging.page()?).await?;
    Ok(web::Json(page.into()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ReportPath {
    /// The report's `id`.
    id: Uuid,
}

/// Close a report
///
/// This answer is the last to have its evidence. A report about a deleted account is erased.
#[utoipa::path(tag = "Operator", security(("token_of_operator" = [])), params(ReportPath), responses(
    (status = 200, description = "The report, now closed.", body = Report),
    (status = 404, description = "`not_found`: no report has this id."),
))]
#[post("/v1/admin/reports/{id}/close")]
async fn close_report(
    mut call: Call,
    path: web::Path<ReportPath>,
    _: NoBody,
) -> Result<web::Json<Report>> {
    let closed = reports::close(&mut call.context, path.id).await?;
    Ok(web::Json(closed.into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"display_name": ""}))]
struct Moderation {
    /// A ban ends the player's matches, refuses their tokens, and hides their names, ratings and
    /// puzzles' titles. Lifting it brings back all but the matches.
    banned: Option<bool>,
    #[schema(pattern = r"^\s*[A-Za-z0-9_-]{3,30}\s*$")]
    username: Option<String>,
    /// An empty string clears it.
    #[schema(max_length = 60, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
    display_name: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ModeratedPlayer {
    #[serde(flatten)]
    profile: Profile,
    banned: bool,
}

/// Ban or rename a player
///
/// It is safe to repeat. With an empty body it only reads the player, banned or not. The player
/// cannot set a name again that this has replaced.
#[utoipa::path(tag = "Operator", security(("token_of_operator" = [])), params(UsernamePath), request_body(content = Option<Moderation>), responses(
    (status = 200, description = "The player.", body = ModeratedPlayer),
    (status = 404, description = "`not_found`: no player has that username."),
    (status = 409, description = "`username_taken`."),
))]
#[patch("/v1/admin/players/{username}")]
async fn moderate_player(
    mut call: Call,
    path: web::Path<UsernamePath>,
    Body(body, _): Body<Moderation>,
) -> Result<web::Json<ModeratedPlayer>> {
    let context = &mut call.context;
    let names = new_names(body.username, body.display_name)?;
    let player = accounts::moderate_profile(context, &path.username()?, &names).await?;
    match body.banned {
        Some(true) => {
            matches::ban(context, player.id).await?;
            tournaments::note_gone(context, player.id).await?;
        }
        Some(false) => accounts::set_banned(context.db().await?, player.id, false).await?,
        None => {}
    }
    Ok(web::Json(ModeratedPlayer {
        banned: body.banned.unwrap_or(player.is_banned),
        profile: accounts::Person::from(player).into(),
    }))
}

/// Issue a recovery code for a player
///
/// For one who is locked out, once you are sure who they are. It replaces any earlier code.
#[utoipa::path(tag = "Operator", security(("token_of_operator" = [])), params(UsernamePath), responses(
    (status = 201, description = "The code.", body = RecoveryCode),
    (status = 404, description = "`not_found`: no player has that username."),
))]
#[post("/v1/admin/players/{username}/recovery-code")]
async fn issue_recovery_code(
    mut call: Call,
    path: web::Path<UsernamePath>,
    _: NoBody,
) -> Result<HttpResponse> {
    let player = accounts::find_even_if_banned(&mut call.context, &path.username()?).await?;
    let code = recovery::issue(&mut call.context, player.id, &Proof::NotNeeded).await?;
    Ok(code_created(&code))
}
