use std::time::Instant;

use actix_web::dev::ServiceRequest;

use super::endpoint::Endpoint;
use super::outcome::{Next, Outcome, error_in, status_of};
use super::request_id::request_id;
use crate::text::enum_text::to_text;

/// Writes a line for each request.
pub async fn log(request: ServiceRequest, next: Next) -> Outcome {
    let started = Instant::now();
    let (id, endpoint) = (request_id(&request), Endpoint::of(&request));
    let method = request.method().clone();
    let outcome = next.call(request).await;

    let (request_id, method, route) = (&*id, method.as_str(), endpoint.template());
    let status = status_of(&outcome).as_u16();
    let micros = started.elapsed().as_micros() as u64;
    let error = error_in(&outcome);
    let code = error.as_ref().map(|error| to_text(error.code));
    match error.and_then(|error| error.cause) {
        Some(cause) => tracing::error!(
            request_id, method, route, status, micros, code, cause, "request"
        ),
        None => tracing::info!(request_id, method, route, status, micros, code, "request"),
    }
    outcome
}
