mod matches;
mod position;
mod solvers;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn routes(config: &mut ServiceConfig) {
    config.configure(matches::routes).configure(solvers::routes);
}
