//! New accounts, and signing in with a password.

use actix_web::{HttpResponse, post};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::Profile;
use crate::accounts::pupils::SignInCode;
use crate::accounts::{self, DisplayName, Password, RecoveryCode, Username};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{Body, NoBody};
use crate::rate_limits::{Allowance, Guess};
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(create_guest)
        .service(register)
        .service(sign_in);
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Session {
    player: Profile,
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only here.
    token: String,
    /// When the token lapses if it is not used. Use moves this to 90 days ahead, unless it is
    /// a pupil's for one day.
    expires_at: Timestamp,
    /// After a recovery: the code in place of the one that was used. It is shown only here.
    #[schema(example = "7KQM-2X9D-W4HT-B0ZC-5NRA")]
    recovery_code: Option<String>,
    /// For a pupil who has just joined a class: how they sign in from now on. It is shown only here.
    #[schema(example = "7KQM-2X9D-W4HT")]
    sign_in_code: Option<String>,
}

impl From<accounts::Session> for Session {
    fn from(session: accounts::Session) -> Self {
        Self {
            player: Profile::own(session.player),
            token: session.token.reveal(),
            expires_at: Timestamp(session.expires_at),
            recovery_code: None,
            sign_in_code: None,
        }
    }
}

pub fn created_for_new_pupil(session: accounts::Session, code: &SignInCode) -> HttpResponse {
    let sign_in_code = Some(code.to_string());
    HttpResponse::Created().json(Session {
        sign_in_code,
        ..session.into()
    })
}

pub fn created(session: accounts::Session) -> HttpResponse {
    created_with(session, None)
}

pub fn created_with(session: accounts::Session, code: Option<RecoveryCode>) -> HttpResponse {
    HttpResponse::Created().json(Session {
        recovery_code: code.map(|code| code.to_string()),
        ..session.into()
    })
}

/// Play as a guest
///
/// The token is the guest's only way in. `PUT /v1/me/credentials` makes them a full player, with
/// all their matches.
#[utoipa::path(tag = "Accounts", responses(
    (status = 201, description = "A guest with a made-up username.", body = Session),
))]
#[post("/v1/guests")]
async fn create_guest(mut call: Call, _: NoBody) -> Result<HttpResponse> {
    call.charge(Allowance::NewAccounts)?;
    accounts::register_guest(&mut call.context)
        .await
        .map(created)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "ada", "password": "correct horse", "display_name": "Ada"}))]
struct Registration {
    /// Unique whatever its case. Spaces around it are dropped.
    #[schema(pattern = r"^\s*[A-Za-z0-9_-]{3,30}\s*$")]
    username: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    password: String,
    /// In any script, without control characters. Invisible ones are dropped.
    #[schema(max_length = 60, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
    display_name: Option<String>,
}

/// Register
#[utoipa::path(tag = "Accounts", request_body = Registration, responses(
    (status = 201, description = "The new player, signed in.", body = Session),
    (status = 409, description = "`username_taken`: it is in use, or was given up in the last 30 days."),
    (status = 422, description = "`name_not_allowed` or `weak_password`."),
))]
#[post("/v1/players")]
async fn register(mut call: Call, Body(body, _): Body<Registration>) -> Result<HttpResponse> {
    let username = Username::parse("username", &body.username)?;
    let password = Password::choose(&body.password)?;
    let display_name = DisplayName::parse(&body.display_name.unwrap_or_default())?;
    call.charge(Allowance::NewAccounts)?;
    accounts::register(&mut call.context, username, password, display_name)
        .await
        .map(created)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "ada", "password": "correct horse"}))]
struct SignIn {
    username: String,
    #[schema(max_length = 128, format = Password)]
    password: String,
}

/// Sign in
///
/// After ten wrong passwords for one account, an address waits up to five minutes.
#[utoipa::path(tag = "Accounts", request_body = SignIn, responses(
    (status = 201, description = "A new token.", body = Session),
    (status = 401, description = "`wrong_credentials`: the username or the password is wrong."),
    (status = 403, description = "`banned`."),
))]
#[post("/v1/tokens")]
async fn sign_in(mut call: Call, Body(body, _): Body<SignIn>) -> Result<HttpResponse> {
    let password = Password::attempt("password", &body.password)?;
    let address = call.limited_address();
    let sign_in = async |call: &mut Call| {
        accounts::sign_in(
            &mut call.context,
            &body.username,
            password,
            address.as_deref(),
        )
        .await
    };
    call.guess(Guess::Credentials, sign_in).await.map(created)
}
