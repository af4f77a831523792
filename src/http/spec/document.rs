//! The spec, gathered from the routes.

use actix_web::App;
use utoipa::OpenApi as _;
use utoipa::openapi::OpenApi;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa_actix_web::AppExt;

use super::operations::operations_of;
use super::{non_null, problem_examples, problems, shared_parts};
use crate::http::history;
use crate::http::routes::routes;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "crossnine", description = include_str!("introduction.md")),
    tags(
        (name = "Solvers", description = "Exact answers for any position. No token is needed."),
        (name = "Accounts", description = "Players, guests and their tokens."),
        (name = "Cross Purposes", description = "Matches of crossing out divisors and multiples."),
        (name = "Triple Nine", description = "Matches of deducing a secret number."),
        (name = "Matches", description = "Finding an opponent and following matches of either game."),
        (name = "Tournaments", description = "Swiss and round-robin tournaments of either game."),
        (name = "Classes", description = "A teacher's pupils and their homework. Nobody outside a class sees any of it."),
        (name = "Puzzles", description = "Practice alone: graded, daily and published puzzles, chains, and the daily Triple Nine."),
        (name = "History", description = "Search, export, statistics and leaderboards."),
        (name = "Safety", description = "Blocking and reporting players."),
        (name = "Operator", description = "Reports, bans and recovery codes. These are 404 unless `CROSSNINE_ADMIN_TOKEN` is set."),
        (name = "Service", description = "Health and metrics."),
    ),
    components(schemas(crate::error::Rival, crate::history::PlayerResult, history::ExportFormat, crate::http::tournaments::TournamentFormat, crate::http::classes::ResultsFormat)),
)]
struct Outline;

pub fn spec() -> OpenApi {
    let (_, mut spec) = App::new()
        .into_utoipa_app()
        .openapi(Outline::openapi())
        .configure(routes)
        .split_for_parts();
    let components = spec.components.get_or_insert_default();
    for (name, description) in [
        (
            "token",
            "The `token` from `POST /v1/guests`, `/v1/players` or `/v1/tokens`.",
        ),
        // Named to sort second, so that a player finds their own box first in Swagger UI.
        ("token_of_operator", "The value of `CROSSNINE_ADMIN_TOKEN`."),
    ] {
        let bearer = HttpBuilder::new().scheme(HttpAuthScheme::Bearer);
        let bearer = bearer.description(Some(description)).build();
        components.add_security_scheme(name, SecurityScheme::Http(bearer));
    }
    components
        .schemas
        .insert("Problem".into(), problems::schema());
    components.examples = problem_examples::all();
    components.schemas.values_mut().for_each(non_null::schema);
    for (path, item) in &mut spec.paths.paths {
        for (method, operation) in operations_of(item) {
            shared_parts::add(path, &method, operation);
        }
    }
    spec
}

pub fn spec_json() -> serde_json::Result<String> {
    Ok(spec().to_pretty_json()? + "\n")
}
