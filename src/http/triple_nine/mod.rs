mod daily;
mod imports;
mod matches;
mod moves;
mod solver;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(matches::routes)
        .configure(moves::routes)
        .configure(daily::routes)
        .configure(imports::routes)
        .configure(solver::routes);
}
