mod csv;
mod explorers;
mod export;
mod filters;
mod players;
mod progress;
mod search;

use utoipa_actix_web::service_config::ServiceConfig;

pub use export::ExportFormat;
pub use filters::find;
pub use players::{Established, Leaderboard, leaderboard};

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(search::routes)
        .configure(export::routes)
        .configure(players::routes)
        .configure(progress::routes)
        .configure(explorers::routes);
}
