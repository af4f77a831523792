//! The HTTP interface. A handler parses, calls one function and renders.

mod accounts;
mod call;
mod cross_purposes;
mod edge;
mod health;
mod history;
mod input;
mod matches;
mod page;
mod problem;
mod solving;
mod spec;
mod triple_nine;

use std::sync::Arc;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::from_fn;
use actix_web::{App, web};
use sqlx::PgPool;
use utoipa_actix_web::AppExt;
use utoipa_actix_web::service_config::ServiceConfig;

pub use edge::Edge;
pub use spec::spec_json;

use crate::context::Services;

/// What one worker thread's handlers share. The pool is the worker's own.
pub struct Worker {
    pub services: Arc<Services>,
    pub edge: Arc<Edge>,
    pub pool: PgPool,
}

/// Each registration here gives both a route and its part of the spec.
fn routes(config: &mut ServiceConfig) {
    config
        .configure(accounts::routes)
        .configure(triple_nine::routes)
        .configure(cross_purposes::routes)
        // Before `matches`, whose `/v1/matches/{id}` would take `/v1/matches/export`.
        .configure(history::routes)
        .configure(matches::routes)
        .configure(health::routes);
}

pub fn app(
    worker: Worker,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody + use<>>,
        Error = actix_web::Error,
        InitError = (),
    > + use<>,
> {
    let cors = worker.edge.cors();
    App::new()
        .app_data(web::Data::new(worker))
        .app_data(input::path_config())
        .into_utoipa_app()
        .configure(routes)
        .into_app()
        .configure(spec::routes)
        .configure(page::routes)
        .wrap(from_fn(edge::admit))
        .wrap(cors)
        .wrap(from_fn(edge::observe))
}
