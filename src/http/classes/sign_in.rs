//! How children get in: by a printed code, or by the one on the blackboard.

use actix_web::{HttpResponse, delete, post, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::class::ClassPath;
use crate::accounts::pupils::{self, SignInCode};
use crate::classes;
use crate::error::Result;
use crate::http::accounts::{Session, created, created_for_new_pupil};
use crate::http::call::Call;
use crate::http::input::{Body, NoBody};
use crate::rate_limits::{Allowance, Guess};
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(sign_in_pupil)
        .service(join_class)
        .service(open_join_code)
        .service(close_join_code);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"sign_in_code": "7KQM-2X9D-W4HT"}))]
struct PupilSignIn {
    /// Case, spaces and dashes do not matter. O is read as 0, and I and L as 1.
    sign_in_code: String,
    /// On the pupil's own device: the token lasts as anyone's does, and not just ten hours.
    stay_signed_in: Option<bool>,
}

/// Sign in as a pupil
#[utoipa::path(tag = "Classes", request_body = PupilSignIn, responses(
    (status = 201, description = "A new token.", body = Session),
    (status = 401, description = "`wrong_credentials`: no pupil has this code."),
))]
#[post("/v1/tokens/pupil")]
async fn sign_in_pupil(mut call: Call, Body(body, _): Body<PupilSignIn>) -> Result<HttpResponse> {
    // What is no code at all is no guess.
    let code = SignInCode::parse(&body.sign_in_code).ok_or_else(pupils::wrong_code)?;
    let stays = body.stay_signed_in == Some(true);
    let sign_in = async |call: &mut Call| {
        call.context
            .transaction(async |db| pupils::sign_in(db, &code, stays).await)
            .await
    };
    call.guess(Guess::PupilCode, sign_in).await.map(created)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"join_code": "7KQM2X", "name": "Inès"}))]
struct ClassJoining {
    /// It is read as leniently as a sign-in code.
    join_code: String,
    /// Up to 60 characters, and not a classmate's.
    #[schema(min_length = 1)]
    name: String,
    /// As when signing in.
    stay_signed_in: Option<bool>,
}

/// Join a class as a new pupil
#[utoipa::path(tag = "Classes", request_body = ClassJoining, responses(
    (status = 201, description = "The new pupil, signed in, with their `sign_in_code`.", body = Session),
    (status = 404, description = "`not_found`: the code is wrong, or has expired."),
    (status = 409, description = "`class_full`: it has 100 pupils."),
    (status = 422, description = "`name_not_allowed`: the name is offensive."),
))]
#[post("/v1/classes/join")]
async fn join_class(mut call: Call, Body(body, _): Body<ClassJoining>) -> Result<HttpResponse> {
    let stays = body.stay_signed_in == Some(true);
    let join = async |call: &mut Call| {
        call.charge(Allowance::NewPupils(1))?;
        classes::join(&mut call.context, &body.join_code, &body.name, stays).await
    };
    let (session, code) = call.guess(Guess::JoinCode, join).await?;
    Ok(created_for_new_pupil(session, &code))
}

#[derive(Serialize, ToSchema)]
struct ClassJoinCode {
    #[schema(example = "7KQM2X")]
    join_code: String,
    expires_at: Timestamp,
}

/// Make a code for the blackboard
///
/// For 15 minutes, whoever has it can add themselves to the class. It replaces any earlier one.
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath), responses(
    (status = 201, description = "The code.", body = ClassJoinCode),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id."),
))]
#[post("/v1/classes/{id}/join-code")]
async fn open_join_code(
    mut call: Call,
    path: web::Path<ClassPath>,
    _: NoBody,
) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    let (code, expires_at) = classes::open_joining(&mut call.context, path.id, caller).await?;
    Ok(HttpResponse::Created().json(ClassJoinCode {
        join_code: code.to_string(),
        expires_at: Timestamp(expires_at),
    }))
}

/// Withdraw the code on the blackboard
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath), responses(
    (status = 204, description = "Nobody more can join."),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id."),
))]
#[delete("/v1/classes/{id}/join-code")]
async fn close_join_code(mut call: Call, path: web::Path<ClassPath>) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    classes::close_joining(&mut call.context, path.id, caller).await?;
    Ok(HttpResponse::NoContent().finish())
}
