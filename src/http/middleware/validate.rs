//! Refusing what the spec rules out, before a handler does any work.

use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};

use super::endpoint::Endpoint;
use super::outcome::{Next, Outcome};
use crate::error::{Code, Error, Reason, Result};
use crate::http::call::bearer_token;
use crate::http::spec::{Operation, Route};

pub async fn validate(request: ServiceRequest, next: Next) -> Outcome {
    let Endpoint { route, operation } = Endpoint::of(&request);
    match (route, operation) {
        (Some(route), None) => return Ok(wrong_method(request, &route)),
        // A probe or a scraper may add parameters of its own.
        (Some(route), Some(operation)) if route.template.starts_with("/v1/") => {
            if let Err(refusal) = check(&request, &operation) {
                return Ok(request.error_response(refusal));
            }
        }
        _ => {}
    }
    next.call(request).await
}

fn wrong_method(request: ServiceRequest, route: &Route) -> ServiceResponse {
    let methods = route
        .operations
        .iter()
        .map(|operation| match operation.method.as_str() {
            "GET" => "GET, HEAD",
            other => other,
        });
    let allowed = methods.collect::<Vec<_>>().join(", ");
    let detail = format!("{} takes only {allowed}.", route.template);
    let mut response = request.error_response(Code::MethodNotAllowed.because(detail));
    if let Ok(allowed) = HeaderValue::try_from(allowed) {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}

fn check(request: &ServiceRequest, operation: &Operation) -> Result<()> {
    if operation.needs_token {
        bearer_token(request.headers())?;
    }
    let known = &operation.query_parameters;
    let mut names = form_urlencoded::parse(request.query_string().as_bytes()).map(|(name, _)| name);
    match names.find(|name| !known.iter().any(|known| known == name)) {
        None => Ok(()),
        Some(unknown) => Err(Error::invalid(format!(
            "{unknown}: unknown query parameter; this route takes {}",
            if known.is_empty() {
                "none".to_owned()
            } else {
                known.join(", ")
            }
        ))
        .with_field(unknown)
        .with_reason(Reason::UnknownField)),
    }
}
