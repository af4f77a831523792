//! Signing in with Apple, Google or another OpenID Connect provider.

use actix_web::{HttpResponse, delete, get, post, put, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::Profile;
use super::sign_in::{Session, created};
use crate::accounts::{Proof, identities, oidc};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::Body;
use crate::rate_limits::Guess;
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(sign_in_with_identity)
        .service(link_identity)
        .service(list_identities)
        .service(unlink_identity);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"id_token": "eyJhbGciOiJSUzI1NiJ9.PASTE.YOURS", "nonce": "n-0S6_WzA2Mj"}))]
struct IdTokenRequest {
    /// From a provider that the operator has set up. Each is taken once.
    #[schema(format = Password)]
    id_token: String,
    /// The nonce of this sign-in, if you made one.
    nonce: Option<String>,
}

pub async fn verify(
    call: &mut Call,
    id_token: &str,
    nonce: Option<&str>,
) -> Result<oidc::Identity> {
    // The provider may be slow to give its keys.
    call.context.release();
    let verify = async |call: &mut Call| {
        call.context
            .services
            .providers
            .verify(id_token, nonce)
            .await
    };
    call.guess(Guess::Credentials, verify).await
}

/// Sign in with an ID token
///
/// The first time, it makes a full player with a made-up username, which `PATCH /v1/me` changes.
/// To keep a guest's matches, use `PUT /v1/me/identities` instead.
#[utoipa::path(tag = "Accounts", request_body = IdTokenRequest, responses(
    (status = 201, description = "A new token.", body = Session),
    (status = 401, description = "`wrong_credentials`: the ID token is refused; `reason` says why."),
    (status = 403, description = "`banned`. `proof_needed`: the password has changed, so the identity must be linked again."),
))]
#[post("/v1/tokens/oidc")]
async fn sign_in_with_identity(
    mut call: Call,
    Body(body, _): Body<IdTokenRequest>,
) -> Result<HttpResponse> {
    let identity = verify(&mut call, &body.id_token, body.nonce.as_deref()).await?;
    identities::sign_in(&mut call.context, &identity)
        .await
        .map(created)
}

/// Link an identity to your account
///
/// You can then sign in with it. A guest becomes a full player, with all their matches. Linking one
/// again confirms it.
#[utoipa::path(tag = "Accounts", security(("token" = [])), request_body = IdTokenRequest, responses(
    (status = 200, description = "Your profile.", body = Profile),
    (status = 401, description = "`wrong_credentials`: the ID token is refused; `reason` says why."),
    (status = 403, description = "`forbidden`: you have 20 identities already. `proof_needed`: the token is not fresh."),
    (status = 409, description = "`identity_taken`: another player has it."),
))]
#[put("/v1/me/identities")]
async fn link_identity(
    mut call: Call,
    Body(body, _): Body<IdTokenRequest>,
) -> Result<web::Json<Profile>> {
    let (player, token) = (call.non_pupil().await?, call.token()?);
    let proof = Proof::of_token(&mut call.context, player.id, &token).await?;
    let identity = verify(&mut call, &body.id_token, body.nonce.as_deref()).await?;
    let linked = identities::link(&mut call.context, player.id, &proof, &identity).await?;
    Ok(web::Json(Profile::own(linked)))
}

/// An account at a provider, with which you can sign in.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct Identity {
    id: Uuid,
    #[schema(example = "https://appleid.apple.com")]
    issuer: String,
    /// The provider's id for the person: the `sub` of their ID tokens.
    subject: String,
    /// False from a change or recovery of the password until it is linked again. Meanwhile it
    /// signs nobody in.
    confirmed: bool,
    created_at: Timestamp,
    /// When one of its ID tokens was last taken. Absent for some old identities.
    last_used_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
struct IdentityList {
    /// All of them, newest first.
    items: Vec<Identity>,
    has_password: bool,
}

/// List your ways of signing in
#[utoipa::path(tag = "Accounts", security(("token" = [])), responses(
    (status = 200, description = "Your identities.", body = IdentityList),
))]
#[get("/v1/me/identities")]
async fn list_identities(mut call: Call) -> Result<web::Json<IdentityList>> {
    let player = call.player().await?;
    let (linked, has_password) = identities::list(&mut call.context, player.id).await?;
    let items = linked.into_iter().map(|linked| Identity {
        id: linked.id,
        issuer: linked.issuer,
        subject: linked.subject,
        confirmed: linked.confirmed,
        last_used_at: linked.last_used_at.map(Timestamp),
        created_at: Timestamp(linked.created_at),
    });
    Ok(web::Json(IdentityList {
        items: items.collect(),
        has_password,
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct IdentityPath {
    /// The identity's `id`.
    id: Uuid,
}

/// Unlink an identity
#[utoipa::path(tag = "Accounts", security(("token" = [])), params(IdentityPath), responses(
    (status = 204, description = "It no longer signs you in, and the other devices that came in by it are signed out."),
    (status = 403, description = "`forbidden`: it is your only way to sign in. `proof_needed`: the token is not fresh."),
    (status = 404, description = "`not_found`: none of your identities has this id."),
))]
#[delete("/v1/me/identities/{id}")]
async fn unlink_identity(mut call: Call, path: web::Path<IdentityPath>) -> Result<HttpResponse> {
    let (player, token) = (call.non_pupil().await?, call.token()?);
    let proof = Proof::of_token(&mut call.context, player.id, &token).await?;
    identities::unlink(&mut call.context, player.id, &proof, path.id).await?;
    Ok(HttpResponse::NoContent().finish())
}
