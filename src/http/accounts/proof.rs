use actix_web::{HttpResponse, post};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::identities::verify;
use crate::accounts::{self, Password, Proof};
use crate::error::{Error, Reason, Result};
use crate::http::call::Call;
use crate::http::input::Body;
use crate::rate_limits::Guess;

pub fn routes(config: &mut ServiceConfig) {
    config.service(give_proof);
}

/// Give `password` or `id_token`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"password": "correct horse"}))]
struct ProofRequest {
    #[schema(max_length = 128, format = Password)]
    password: Option<String>,
    /// A new one, of one of your confirmed identities.
    #[schema(format = Password)]
    id_token: Option<String>,
    /// With `id_token`: the nonce of this sign-in, if you made one.
    nonce: Option<String>,
}

/// Prove that the account is yours
///
/// Changing the ways to sign in, and deleting the account, need a fresh token: one whose holder
/// gave a password, an ID token or a recovery code in the last ten minutes, unless the operator has
/// set another time. A guest's is always fresh. Call this on `proof_needed`, and try again.
#[utoipa::path(tag = "Accounts", security(("token" = [])), request_body = ProofRequest, responses(
    (status = 204, description = "This token is fresh again."),
    (status = 401, description = "`wrong_credentials`: the password is wrong, or `id_token` is refused."),
    (status = 403, description = "`forbidden`: you have no password. `proof_needed`: the identity must be linked again."),
))]
#[post("/v1/tokens/current/proof")]
async fn give_proof(mut call: Call, Body(body, _): Body<ProofRequest>) -> Result<HttpResponse> {
    let (player, token) = (call.non_pupil().await?, call.token()?);
    let identity;
    let proof = match (body.password, body.id_token, body.nonce) {
        (Some(password), None, None) => {
            let password = Password::attempt("password", &password)?;
            let prove = async |call: &mut Call| {
                accounts::prove_password(
                    &mut call.context,
                    &player,
                    &token,
                    "password",
                    Some(password),
                )
                .await
            };
            call.guess(Guess::Credentials, prove).await?
        }
        (None, Some(id_token), nonce) => {
            identity = verify(&mut call, &id_token, nonce.as_deref()).await?;
            Proof::IdToken(&token, &identity)
        }
        (Some(_), id_token, _) => {
            let field = id_token.map_or("nonce", |_| "id_token");
            let advice = "leave it out when you give `password`";
            return Err(Error::invalid_field(field, advice).conflicting_with("password"));
        }
        (None, None, _) => {
            let advice = "give it, or `id_token`";
            return Err(Error::invalid_field("password", advice).with_reason(Reason::Missing));
        }
    };
    accounts::refresh(&mut call.context, player.id, &proof).await?;
    Ok(HttpResponse::NoContent().finish())
}
