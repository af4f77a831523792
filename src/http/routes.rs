//! The API's routes. Each registration gives both a route and its part of the spec.

use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    accounts, classes, cross_purposes, health, history, matches, tournaments, triple_nine,
};

pub fn routes(config: &mut ServiceConfig) {
    config
        // Routes are tried in turn, and moves are the commonest requests.
        .configure(triple_nine::routes)
        .configure(cross_purposes::routes)
        // Before `accounts`, whose `/v1/tokens/{id}` would take `/v1/tokens/pupil`.
        .configure(classes::routes)
        .configure(accounts::routes)
        // Before `matches`, whose `/v1/matches/{id}` would take `/v1/matches/export`.
        .configure(history::routes)
        .configure(matches::routes)
        .configure(tournaments::routes)
        .configure(health::routes);
}
