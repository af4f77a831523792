use std::time::Duration;

use actix_web::http::header::Accept;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, get, web};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::state::AppState;
use crate::app::services::Services;
use crate::database::{Pool, heartbeat};
use crate::error::{Error, Result};

const READY_WITHIN: Duration = Duration::from_secs(2);

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(check_live)
        .service(check_ready)
        .service(get_metrics);
}

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    #[schema(example = "ok")]
    status: &'static str,
}

/// Check that the process runs
#[utoipa::path(tag = "Service", responses((status = 200, description = "It runs.", body = Health)))]
#[get("/health/live")]
async fn check_live() -> web::Json<Health> {
    web::Json(Health { status: "ok" })
}

/// Check that requests can be served
#[utoipa::path(tag = "Service", responses(
    (status = 200, description = "The database takes writes.", body = Health),
    (status = 503, description = "`unavailable`: the database does not answer, or takes no writes."),
))]
#[get("/health/ready")]
async fn check_ready(pool: web::Data<Pool>) -> Result<web::Json<Health>> {
    let probe = async { heartbeat::beat(&mut *pool.acquire().await?).await };
    match tokio::time::timeout(READY_WITHIN, probe).await {
        Ok(Ok(())) => Ok(web::Json(Health { status: "ok" })),
        _ => Err(Error::unavailable("The database is not taking writes.")),
    }
}

/// Read this instance's metrics
///
/// They are in the OpenMetrics format. A client that prefers `text/plain` gets the same text.
/// The token is `CROSSNINE_METRICS_TOKEN` or the operator's. With neither set, this route is 404.
#[utoipa::path(tag = "Service", security(("token_of_operator" = [])), responses(
    (status = 200, description = "Metrics for Prometheus.", content((String = "text/plain"), (String = "application/openmetrics-text"))),
))]
#[get("/metrics")]
async fn get_metrics(state: web::Data<AppState>, request: HttpRequest) -> Result<HttpResponse> {
    let Services {
        metrics,
        events,
        compute,
        ..
    } = &*state.services;
    let text = metrics.encode(events, compute).map_err(Error::internal)?;
    let preferred = request
        .get_header()
        .map(|accepted: Accept| accepted.preference());
    let media_type = if preferred.is_some_and(|media| media.essence_str() == "text/plain") {
        "text/plain; charset=utf-8"
    } else {
        "application/openmetrics-text; version=1.0.0; charset=utf-8"
    };
    Ok(HttpResponse::Ok().content_type(media_type).body(text))
}
