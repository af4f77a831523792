//! The routes of tournaments. Each game declares the one that creates them.

pub mod create;
mod export;
mod lifecycle;
mod rounds;
mod standings;
mod view;

pub use export::TournamentFormat;
use utoipa_actix_web::service_config::ServiceConfig;
pub use view::Tournament;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(lifecycle::routes)
        .configure(rounds::routes)
        .configure(standings::routes)
        .configure(export::routes);
}
