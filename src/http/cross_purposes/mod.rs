mod chains;
mod imports;
mod matches;
pub mod position;
mod puzzle_attempts;
mod puzzles;
mod setters;
mod solvers;

use utoipa_actix_web::service_config::ServiceConfig;

pub use chains::MyChain;
pub use puzzle_attempts::MyPuzzle;
pub use puzzles::{DailyQuery, daily_date};

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(matches::routes)
        .configure(imports::routes)
        .configure(solvers::routes)
        .configure(chains::routes)
        .configure(puzzles::routes)
        .configure(setters::routes)
        .configure(puzzle_attempts::routes);
}
