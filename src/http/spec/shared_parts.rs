//! What whole classes of operations share, so that a handler lists only its own errors.

use actix_web::http::Method;
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::{ObjectBuilder, RefOr, Required, Response, Type};

use super::operations::needs_token;
use super::{non_null, problems};

const NOT_FOR_PUPILS: [&str; 12] = [
    "GET /v1/lobby",
    "PATCH /v1/me",
    "DELETE /v1/me",
    "PUT /v1/me/credentials",
    "POST /v1/me/recovery-code",
    "PUT /v1/me/identities",
    "DELETE /v1/me/identities/{id}",
    "POST /v1/tokens/current/proof",
    "POST /v1/reports",
    "POST /v1/puzzles",
    "POST /v1/classes",
    "PUT /v1/tournaments/{id}/players/{player}",
];

pub fn add(path: &str, method: &Method, operation: &mut Operation) {
    let is_api = path.starts_with("/v1/");
    let may_concern_a_match = ["match", "/invites/", "/imports"]
        .iter()
        .any(|part| path.contains(part));
    let creates = [
        "/tournaments",
        "/rounds",
        "/classes",
        "/pupils",
        "/assignments",
    ]
    .iter()
    .any(|end| path.ends_with(end));
    let takes_a_key =
        (may_concern_a_match || creates) && method == Method::POST && needs_token(operation);
    if takes_a_key {
        operation
            .parameters
            .get_or_insert_default()
            .push(idempotency_key().into());
    }
    if let Some(RefOr::T(body)) = &mut operation.request_body {
        non_null::body(body);
    }
    let is_refused_to_pupils = NOT_FOR_PUPILS.contains(&&*format!("{method} {path}"))
        || takes_a_key
            && [
                "/matches",
                "/quick-match",
                "/tournaments",
                "/join",
                "/accept",
                "/rematch",
            ]
            .iter()
            .any(|end| path.ends_with(end));
    let shared = [
        (
            is_refused_to_pupils,
            "403",
            "`pupil_account`: a pupil may not do this.",
        ),
        (
            is_api,
            "400",
            "`invalid_request`: malformed, unknown or out of range; `detail` names the field.",
        ),
        (
            operation.security.is_some(),
            "401",
            "`unauthenticated`: the token is missing, expired or revoked.",
        ),
        (
            may_concern_a_match && path.contains("{id}"),
            "404",
            "`not_found`: there is no such match, or you may not see it.",
        ),
        (
            operation.request_body.is_some(),
            "413",
            "`too_large`: the body is over 1 MiB.",
        ),
        (
            operation.request_body.is_some(),
            "415",
            "`unsupported_encoding`: the body is compressed, but not with gzip.",
        ),
        (
            takes_a_key,
            "422",
            "`idempotency_key_reused`: the key was used for another request.",
        ),
        (is_api, "429", "`rate_limited`: wait for `Retry-After`."),
        (is_api, "500", "`internal`: the service failed."),
        (
            is_api,
            "503",
            "`unavailable`: the service is busy or its database is away; wait for `Retry-After`.",
        ),
    ];
    let responses = &mut operation.responses.responses;
    for (_, status, description) in shared.into_iter().filter(|(applies, ..)| *applies) {
        let response = responses
            .entry(status.into())
            .or_insert_with(|| Response::new("").into());
        if let RefOr::T(response) = response {
            response.description = format!("{} {description}", response.description)
                .trim()
                .into();
        }
    }
    for (status, response) in responses {
        if let (true, RefOr::T(response)) = (status.as_str() >= "400", response) {
            problems::describe(path, status, response);
        }
    }
}

fn idempotency_key() -> utoipa::openapi::path::Parameter {
    let text = ObjectBuilder::new()
        .schema_type(Type::String)
        .min_length(Some(1));
    ParameterBuilder::new()
        .name("Idempotency-Key")
        .parameter_in(ParameterIn::Header)
        .required(Required::False)
        .description(Some(
            "Any text that you use for no other request, such as a UUID. For seven days, a repeat \
             with the same key changes nothing and gets what it made, as that is then.",
        ))
        .schema(Some(text.max_length(Some(255))))
        .build()
}
