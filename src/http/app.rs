//! The routes and the middleware, put together.

use std::sync::Arc;

use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::{Compat, from_fn};
use actix_web::{App, web};
use utoipa_actix_web::AppExt;

use super::routes::routes;
use super::spec::{self, Operations};
use super::state::AppState;
use super::{input, middleware, page};
use crate::accounts::TokenHash;
use crate::app::config::{Settings, given};
use crate::app::services::Services;
use crate::database::{Pool, Standby};

pub fn app_state(
    settings: &Settings,
    services: Arc<Services>,
) -> anyhow::Result<web::Data<AppState>> {
    Ok(web::Data::new(AppState {
        services,
        operations: Operations::of(spec::spec()),
        spec_json: spec::spec_json()?.into(),
        trusted_proxies: settings.trusted_proxies.clone(),
        admin_token: given(&settings.admin_token).map(TokenHash::of),
        metrics_token: given(&settings.metrics_token).map(TokenHash::of),
        cors_origins: settings.cors_origins.clone(),
    }))
}

/// One worker thread's app.
pub fn app(
    state: web::Data<AppState>,
    pool: Pool,
    standby: Option<Standby>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse,
        Error = actix_web::Error,
        InitError = (),
    > + use<>,
> {
    let cors = middleware::cors(&state.cors_origins);
    App::new()
        .app_data(state)
        .app_data(web::Data::new(pool))
        .app_data(standby)
        .app_data(input::path_config())
        .into_utoipa_app()
        .configure(routes)
        .into_app()
        .configure(spec::routes)
        .configure(page::routes)
        // A request passes through these from the last to the first.
        .wrap(from_fn(middleware::limit_time))
        .wrap(from_fn(middleware::outlive_client))
        .wrap(from_fn(middleware::validate))
        .wrap(from_fn(middleware::admit_operator))
        .wrap(from_fn(middleware::limit_rate))
        .wrap(Compat::new(cors))
        .wrap(from_fn(middleware::render_problems))
        .wrap(from_fn(middleware::add_default_headers))
        .wrap(from_fn(middleware::count))
        .wrap(from_fn(middleware::enter_span))
        .wrap(from_fn(middleware::log))
        .wrap(from_fn(middleware::assign_request_id))
        .wrap(from_fn(middleware::find_endpoint))
        .wrap(from_fn(middleware::serve_head))
}
