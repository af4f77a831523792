//! What every request passes through on its way to a handler and back.

mod admit;
mod guards;
mod metrics;
mod observe;
mod operations;

use actix_cors::Cors;

pub use admit::admit;
pub use guards::Allowance;
pub use observe::observe;

use crate::config::Settings;

/// Shared by all workers.
pub struct Edge {
    pub guards: guards::Guards,
    pub metrics: metrics::Metrics,
    pub spec_json: actix_web::web::Bytes,
    operations: operations::Operations,
    cors_origins: Vec<String>,
}

impl Edge {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        Ok(Self {
            guards: guards::Guards::new(settings),
            metrics: metrics::Metrics::default(),
            spec_json: super::spec_json()?.into(),
            operations: operations::Operations::of(&super::spec::spec()),
            cors_origins: settings.cors_origins.clone(),
        })
    }

    /// Allowing any origin is safe here: tokens travel in a header, and never in a cookie.
    pub(super) fn cors(&self) -> Cors {
        let cors = Cors::default()
            .allowed_methods(["GET", "POST", "PUT", "PATCH", "DELETE"])
            .allow_any_header()
            .expose_headers([
                "location",
                "retry-after",
                "x-request-id",
                "content-disposition",
            ])
            .max_age(7_200);
        let origins = self.cors_origins.clone();
        if origins.iter().any(|origin| origin == "*") {
            return cors.allow_any_origin().send_wildcard();
        }
        cors.allowed_origin_fn(move |origin, _| origins.iter().any(|allowed| origin == allowed))
    }
}
