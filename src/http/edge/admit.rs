//! Refusing a request before its handler does any work.

use std::sync::Arc;

use actix_web::HttpMessage;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;

use super::Allowance;
use super::operations::{Operation, Route};
use crate::error::{Code, Error, Result};
use crate::http::call::{bearer_token, worker_of};

pub async fn admit(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let route = request.extensions().get::<Arc<Route>>().cloned();
    let Some(route) = route else {
        return next.call(request).await;
    };
    let Some(operation) = route.operation(request.method()) else {
        return Ok(wrong_method(request, &route));
    };
    // Probes and scrapers are not rationed.
    if route.template.starts_with("/v1/")
        && let Err(refusal) = check(&request, operation)
    {
        return Ok(request.error_response(refusal));
    }
    next.call(request).await
}

fn wrong_method(request: ServiceRequest, route: &Route) -> ServiceResponse {
    let methods = route
        .operations
        .iter()
        .map(|operation| operation.method.as_str());
    let allowed = methods.collect::<Vec<_>>().join(", ");
    let detail = format!("{} takes only {allowed}.", route.template);
    let mut response = request.error_response(Code::MethodNotAllowed.because(detail));
    if let Ok(allowed) = HeaderValue::try_from(allowed) {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}

fn check(request: &ServiceRequest, operation: &Operation) -> Result<()> {
    let request = request.request();
    worker_of(request)?
        .edge
        .guards
        .charge(request, Allowance::Requests, 1)?;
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
        ))),
    }
}
