use std::time::Duration;

use actix_web::dev::ServiceRequest;

use super::endpoint::Endpoint;
use super::outcome::{Next, Outcome};
use crate::error::Error;

const TIME_LIMIT: Duration = Duration::from_secs(20);
const LONG_POLL_TIME_LIMIT: Duration = Duration::from_secs(80);

/// Bounds the time until the answer begins, which ends a body that never arrives.
pub async fn limit_time(request: ServiceRequest, next: Next) -> Outcome {
    let can_wait = (Endpoint::of(&request).operation)
        .is_some_and(|known| known.query_parameters.iter().any(|name| name == "wait"));
    let limit = if can_wait {
        LONG_POLL_TIME_LIMIT
    } else {
        TIME_LIMIT
    };
    crate::compute::timeout(limit, next.call(request))
        .await
        .map_err(|_| Error::unavailable("The request took too long. Try again."))?
}
