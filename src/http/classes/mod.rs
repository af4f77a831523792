//! The routes of classes.

mod assignments;
mod class;
mod export;
mod pupils;
mod results;
mod sign_in;
mod tasks;

pub use results::ResultsFormat;
use utoipa_actix_web::service_config::ServiceConfig;

pub fn routes(config: &mut ServiceConfig) {
    // First, since `/v1/classes/{id}` would take `/v1/classes/join`.
    config
        .configure(sign_in::routes)
        .configure(class::routes)
        .configure(pupils::routes)
        .configure(export::routes)
        .configure(assignments::routes)
        .configure(results::routes);
}
