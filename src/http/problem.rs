//! Errors as RFC 9457 problem details.

use actix_web::body::BoxBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::{Code, Error, Facts, Reason};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// An error, as RFC 9457 describes it. Act on `code`. Show `detail` to a person, or write your own
/// sentence from `code`, `reason`, `field` and the other facts.
#[derive(Serialize, ToSchema)]
pub struct Problem<'a> {
    /// Always `about:blank`.
    #[schema(example = "about:blank")]
    r#type: &'a str,
    /// The name of the HTTP status.
    #[schema(example = "Unprocessable Entity")]
    title: &'a str,
    #[schema(example = 422)]
    status: u16,
    /// One of `invalid_request`, `unauthenticated`, `wrong_credentials`, `hints_disabled`,
    /// `forbidden`, `proof_needed`, `blocked`, `banned`, `not_found`, `method_not_allowed`, `username_taken`,
    /// `identity_taken`, `not_your_turn`, `stale_version`, `match_not_active`, `match_full`,
    /// `own_match`, `match_not_finished`, `match_begun`, `round_unfinished`, `tournament_closed`,
    /// `too_few_players`, `pupil_account`, `class_full`, `too_large`, `unsupported_encoding`,
    /// `illegal_move`, `false_clue`, `inconsistent_clues`, `idempotency_key_reused`,
    /// `no_such_puzzle`, `name_not_allowed`, `weak_password`, `rate_limited`, `internal` and
    /// `unavailable`. More may be added.
    #[schema(value_type = String, example = "illegal_move")]
    code: Code,
    /// What to change.
    #[schema(example = "35 is neither a divisor nor a multiple of 11")]
    detail: &'a str,
    /// Also in the `X-Request-Id` header, and in the service's log.
    request_id: &'a str,
}

/// The spec shows the two parts as one schema.
#[derive(Serialize)]
struct ProblemWithFacts<'a> {
    #[serde(flatten)]
    problem: Problem<'a>,
    #[serde(flatten)]
    facts: &'a Facts,
}

/// The body is added by [`render`], which knows the request's id.
impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        use Code::*;
        match self.code {
            InvalidRequest => StatusCode::BAD_REQUEST,
            Unauthenticated | WrongCredentials => StatusCode::UNAUTHORIZED,
            HintsDisabled | Forbidden | ProofNeeded | Blocked | Banned | PupilAccount => {
                StatusCode::FORBIDDEN
            }
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            UsernameTaken | NotYourTurn | StaleVersion | MatchNotActive | MatchFull | OwnMatch
            | MatchNotFinished | MatchBegun | IdentityTaken | RoundUnfinished
            | TournamentClosed | TooFewPlayers | ClassFull => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            UnsupportedEncoding => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            IllegalMove | FalseClue | InconsistentClues | IdempotencyKeyReused | NoSuchPuzzle
            | NameNotAllowed | WeakPassword => StatusCode::UNPROCESSABLE_ENTITY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Unavailable | Contended => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::new(self.status_code())
    }
}

pub fn body<'a>(error: &'a Error, request_id: &'a str) -> impl Serialize + 'a {
    let status = error.status_code();
    let problem = Problem {
        r#type: "about:blank",
        title: status.canonical_reason().unwrap_or_default(),
        status: status.as_u16(),
        code: error.code,
        detail: &error.detail,
        request_id,
    };
    ProblemWithFacts {
        problem,
        facts: &error.facts,
    }
}

/// Makes `response` the problem for `error`, keeping its other headers.
pub fn render(response: &mut HttpResponse, error: &Error, request_id: &str) {
    let status = error.status_code();
    let body = BoxBody::new(serde_json::to_vec(&body(error, request_id)).unwrap_or_default());
    *response = std::mem::replace(response, HttpResponse::new(status)).set_body(body);
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE));
    match status {
        StatusCode::UNAUTHORIZED => {
            headers.insert(header::WWW_AUTHENTICATE, challenge(error));
        }
        StatusCode::UNSUPPORTED_MEDIA_TYPE => {
            headers.insert(header::ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
        }
        StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
            let seconds = error.retry_after.unwrap_or_default().as_secs() + 1;
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        _ => {}
    }
}

/// RFC 6750 names an error only when a token was sent and refused.
fn challenge(error: &Error) -> HeaderValue {
    HeaderValue::from_static(match error.facts.reason {
        Some(Reason::TokenInvalid | Reason::AccountBanned) => {
            r#"Bearer realm="crossnine", error="invalid_token""#
        }
        _ => r#"Bearer realm="crossnine""#,
    })
}
