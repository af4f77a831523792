//! Setting a password, and getting back in when it is forgotten.

use actix_web::{HttpResponse, post, put, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::Profile;
use super::sign_in::{Session, created_with};
use crate::accounts::{self, NewCredentials, Password, Username, recovery};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::Body;
use crate::rate_limits::Guess;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(set_credentials)
        .service(create_recovery_code)
        .service(recover_account);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"password": "battery staple", "current_password": "correct horse"}))]
struct CredentialsChange {
    /// Leave it out to keep the one you have.
    #[schema(pattern = r"^\s*[A-Za-z0-9_-]{3,30}\s*$")]
    username: Option<String>,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    password: String,
    /// Needed if you have a password.
    #[schema(max_length = 128, format = Password)]
    current_password: Option<String>,
}

/// Set your password and username
///
/// A guest becomes a full player. A first password needs a fresh token. A change leaves no other
/// way in: your other devices are signed out, your identities must be linked again, and any
/// recovery code is replaced. This token stays valid.
#[utoipa::path(tag = "Accounts", security(("token" = [])), request_body = CredentialsChange, responses(
    (status = 200, description = "Your profile.", body = Profile),
    (status = 401, description = "`wrong_credentials`: `current_password` is wrong."),
    (status = 403, description = "`proof_needed`: the token is not fresh."),
    (status = 409, description = "`username_taken`."),
    (status = 422, description = "`name_not_allowed` or `weak_password`."),
))]
#[put("/v1/me/credentials")]
async fn set_credentials(
    mut call: Call,
    Body(body, _): Body<CredentialsChange>,
) -> Result<web::Json<Profile>> {
    let (player, token) = (call.non_pupil().await?, call.token()?);
    let new = NewCredentials {
        username: body
            .username
            .map(|name| Username::parse("username", &name))
            .transpose()?,
        password: Password::choose(&body.password)?,
        current_password: current_password(body.current_password)?,
    };
    let change = async |call: &mut Call| {
        accounts::set_credentials(&mut call.context, &player, &token, new).await
    };
    let (changed, code) = call.guess(Guess::Credentials, change).await?;
    Ok(web::Json(Profile::own(changed).with_recovery_code(code)))
}

fn current_password(text: Option<String>) -> Result<Option<Password>> {
    (text.map(|text| Password::attempt("current_password", &text))).transpose()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"current_password": "correct horse"}))]
struct RecoveryCodeRequest {
    #[schema(required = true, max_length = 128, format = Password)]
    current_password: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct RecoveryCode {
    /// For `POST /v1/recoveries`, where it works once. It is shown only here.
    #[schema(example = "7KQM-2X9D-W4HT-B0ZC-5NRA")]
    recovery_code: String,
}

pub fn code_created(code: &accounts::RecoveryCode) -> HttpResponse {
    HttpResponse::Created().json(RecoveryCode {
        recovery_code: code.to_string(),
    })
}

/// Get a recovery code
///
/// Have the player write it down: it is their way back in if they forget the password. It replaces
/// any earlier one.
#[utoipa::path(tag = "Accounts", security(("token" = [])), request_body = RecoveryCodeRequest, responses(
    (status = 201, description = "The code.", body = RecoveryCode),
    (status = 401, description = "`wrong_credentials`: `current_password` is wrong."),
    (status = 403, description = "`forbidden`: you have no password."),
))]
#[post("/v1/me/recovery-code")]
async fn create_recovery_code(
    mut call: Call,
    Body(body, _): Body<RecoveryCodeRequest>,
) -> Result<HttpResponse> {
    let (player, token) = (call.non_pupil().await?, call.token()?);
    let password = current_password(body.current_password)?;
    let issue = async |call: &mut Call| {
        recovery::issue_own(&mut call.context, &player, &token, password).await
    };
    Ok(code_created(&call.guess(Guess::Credentials, issue).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({
    "username": "ada", "recovery_code": "7KQM-2X9D-W4HT-B0ZC-5NRA", "password": "battery staple"
}))]
struct Recovery {
    username: String,
    /// Case, spaces and dashes do not matter.
    #[schema(format = Password)]
    recovery_code: String,
    /// The new one.
    #[schema(min_length = 8, max_length = 128, format = Password)]
    password: String,
}

/// Set a new password with a recovery code
///
/// It leaves no other way in: every device is signed out, identities must be linked again, and the
/// answer has a new code. A wrong code counts as a wrong password does, but the right one always
/// works. If the answer is lost, sign in with the new password and get another code.
#[utoipa::path(tag = "Accounts", request_body = Recovery, responses(
    (status = 201, description = "A new token.", body = Session),
    (status = 401, description = "`wrong_credentials`: the username or the code is wrong."),
    (status = 403, description = "`banned`."),
    (status = 422, description = "`weak_password`."),
))]
#[post("/v1/recoveries")]
async fn recover_account(mut call: Call, Body(body, _): Body<Recovery>) -> Result<HttpResponse> {
    let password = Password::choose(&body.password)?;
    let (address, context) = (call.limited_address(), &mut call.context);
    let (name, code) = (&body.username, &body.recovery_code);
    match recovery::recover(context, name, code, password, address.as_deref()).await {
        Ok((session, next_code)) => Ok(created_with(session, next_code)),
        // The address's limit is only for failures, so that strangers cannot keep the owner out.
        Err(error) => call.guess(Guess::Credentials, async |_| Err(error)).await,
    }
}
