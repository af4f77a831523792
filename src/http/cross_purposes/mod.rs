mod imports;
mod matches;
mod position;
mod puzzle_attempts;
mod puzzles;
mod solvers;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(matches::routes)
        .configure(imports::routes)
        .configure(solvers::routes)
        .configure(puzzles::routes)
        .configure(puzzle_attempts::routes);
}
