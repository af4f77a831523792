//! What matches of every game share.

mod events;
pub mod imports;
mod lifecycle;
pub mod per_game;
pub mod requests;
mod summary;

use utoipa_actix_web::service_config::ServiceConfig;

pub use summary::{MatchList, MatchOptions, Summary};

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(lifecycle::routes)
        .configure(events::routes);
}
