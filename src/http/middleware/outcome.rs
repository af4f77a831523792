//! A response as middleware sees it. One whose request was cut short travels as an error, since
//! actix pairs every other response with its request.

use actix_web::HttpResponse;
use actix_web::body::BoxBody;
use actix_web::dev::ServiceResponse;
use actix_web::http::StatusCode;

use crate::error::{Code, Error, Reason};

pub type Next = actix_web::middleware::Next<BoxBody>;
pub type Outcome = actix_web::Result<ServiceResponse>;

pub fn edit(mut outcome: Outcome, change: impl Fn(&mut HttpResponse) + 'static) -> Outcome {
    match &mut outcome {
        Ok(response) => change(response.response_mut()),
        Err(error) => error.add_response_mapper(move |mut response| {
            change(&mut response);
            response
        }),
    }
    outcome
}

pub fn status_of(outcome: &Outcome) -> StatusCode {
    match outcome {
        Ok(response) => response.status(),
        Err(error) => error.as_response_error().status_code(),
    }
}

/// The error behind a failed response, also when the framework or a library made it.
pub fn error_in(outcome: &Outcome) -> Option<Error> {
    let status = status_of(outcome);
    if !status.is_client_error() && !status.is_server_error() {
        return None;
    }
    let cause = outcome
        .as_ref()
        .map_or_else(Some, |response| response.response().error());
    if let Some(ours) = cause.and_then(|cause| cause.as_error::<Error>()) {
        return Some(ours.clone());
    }
    let text = cause.map_or(status.to_string(), ToString::to_string);
    Some(match status {
        StatusCode::NOT_FOUND => Code::NotFound
            .because("No route has this path. They are listed at /docs/.")
            .with_reason(Reason::NoSuchRoute),
        StatusCode::METHOD_NOT_ALLOWED => Code::MethodNotAllowed.because("Use GET here."),
        _ if status.is_client_error() => Error::invalid(text),
        _ => Error::internal(text),
    })
}
