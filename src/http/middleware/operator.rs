//! Keeping the operator's routes to the operator.

use actix_web::dev::ServiceRequest;
use actix_web::web;

use super::outcome::{Next, Outcome};
use crate::accounts::TokenHash;
use crate::error::{Code, Reason, Result};
use crate::http::call::bearer_token;
use crate::http::state::AppState;

pub async fn admit_operator(
    state: web::Data<AppState>,
    request: ServiceRequest,
    next: Next,
) -> Outcome {
    // The path as the router sees it, so that no other spelling of it slips past.
    let path = request.match_info().as_str();
    let admitted = if path.starts_with("/v1/admin/") {
        let off = "The operator's routes are off, since CROSSNINE_ADMIN_TOKEN is not set.";
        check(&request, &[&state.admin_token], off)
    } else if path == "/metrics" {
        let off = "The metrics are off, since CROSSNINE_METRICS_TOKEN is not set.";
        check(&request, &[&state.admin_token, &state.metrics_token], off)
    } else {
        Ok(())
    };
    match admitted {
        Ok(()) => next.call(request).await,
        Err(refusal) => Ok(request.error_response(refusal)),
    }
}

/// Hashes are compared, so the time that it takes tells nothing of a token.
fn check(request: &ServiceRequest, tokens: &[&Option<TokenHash>], if_off: &str) -> Result<()> {
    if tokens.iter().all(|token| token.is_none()) {
        return Err(Code::NotFound
            .because(if_off)
            .with_reason(Reason::NoSuchRoute));
    }
    let refusal = |reason| {
        Code::Unauthenticated
            .because("This route takes the operator's token, in the header `Authorization: Bearer TOKEN`.")
            .with_reason(reason)
    };
    let sent = bearer_token(request.headers()).map_err(|_| refusal(Reason::TokenMissing))?;
    let sent = TokenHash::of(sent);
    let mut known = tokens.iter().copied().flatten();
    if !known.any(|token| token.as_bytes() == sent.as_bytes()) {
        return Err(refusal(Reason::TokenInvalid));
    }
    Ok(())
}
