//! The one error that reaches clients: a stable code, and a detail that says what to change.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::error::{Facts, Reason, fact_setters};
use crate::games::{Refusal, RefusalKind};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    InvalidRequest,
    Unauthenticated,
    WrongCredentials,
    HintsDisabled,
    Forbidden,
    ProofNeeded,
    Blocked,
    Banned,
    NotFound,
    MethodNotAllowed,
    UsernameTaken,
    NotYourTurn,
    StaleVersion,
    MatchNotActive,
    MatchFull,
    OwnMatch,
    MatchNotFinished,
    MatchBegun,
    IdentityTaken,
    RoundUnfinished,
    TournamentClosed,
    TooFewPlayers,
    PupilAccount,
    ClassFull,
    TooLarge,
    UnsupportedEncoding,
    IllegalMove,
    FalseClue,
    InconsistentClues,
    IdempotencyKeyReused,
    NoSuchPuzzle,
    NameNotAllowed,
    WeakPassword,
    RateLimited,
    Internal,
    Unavailable,
    /// Another request changed the match first. The change is tried again, so a client sees
    /// this only if it keeps losing.
    #[serde(rename = "unavailable", skip_deserializing)]
    Contended,
}

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Error {
        Error {
            code: self,
            detail: detail.into(),
            facts: Box::default(),
            retry_after: None,
            cause: None,
        }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", cause.as_ref().unwrap_or(detail))]
pub struct Error {
    pub code: Code,
    pub detail: String,
    pub facts: Box<Facts>,
    pub retry_after: Option<Duration>,
    /// For the log only.
    pub cause: Option<String>,
}

impl Error {
    pub fn invalid(detail: impl Into<String>) -> Self {
        Code::InvalidRequest.because(detail)
    }

    /// The detail reads "field: what".
    pub fn invalid_field(field: impl Display, what: impl Display) -> Self {
        Self::invalid(format!("{field}: {what}")).with_field(field)
    }

    pub fn out_of_range<T: Display + TryInto<i64>>(
        field: impl Display,
        allowed: RangeInclusive<T>,
    ) -> Self {
        Self::invalid_field(
            field,
            format!("from {} to {}", allowed.start(), allowed.end()),
        )
        .with_reason(Reason::OutOfRange)
        .with_range(allowed)
    }

    pub fn internal(cause: impl Display) -> Self {
        Code::Internal
            .because("The service failed. Quote the request_id when you report this.")
            .caused_by(cause)
    }

    pub fn unavailable(detail: &str) -> Self {
        Code::Unavailable.because(detail)
    }

    pub fn contended() -> Self {
        Code::Contended.because("It is changing too fast. Try again.")
    }

    pub fn rate_limited(what: &str, retry_after: Duration) -> Self {
        Self {
            retry_after: Some(retry_after),
            ..Code::RateLimited.because(format!(
                "Too many {what}. Wait for the seconds in the Retry-After header."
            ))
        }
    }

    fact_setters!();

    /// For an error about a part of the body that was checked on its own.
    pub fn inside(mut self, part: &str) -> Self {
        let within = |field: String| format!("{part}.{field}");
        self.facts.field = Some(self.facts.field.map_or_else(|| part.to_owned(), within));
        self.detail = format!("{part}: {}", self.detail);
        self
    }

    pub fn caused_by(self, cause: impl Display) -> Self {
        Self {
            cause: Some(cause.to_string()),
            ..self
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal.kind {
            RefusalKind::Invalid => Code::InvalidRequest,
            RefusalKind::IllegalMove => Code::IllegalMove,
            RefusalKind::FalseClue => Code::FalseClue,
            RefusalKind::InconsistentClues => Code::InconsistentClues,
            RefusalKind::NoSuchPuzzle => Code::NoSuchPuzzle,
        };
        Self {
            facts: refusal.facts,
            ..code.because(refusal.detail)
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        if crate::database::is_transient(&error) {
            Self::unavailable("The database is not answering. Try again shortly.").caused_by(error)
        } else if crate::database::is_unstorable_text(&error) {
            Self::invalid(
                "The name or title has a character that this service's database cannot store. \
                 Leave it out, or ask the operator for a database in UTF-8.",
            )
            .with_reason(Reason::WrongCharacters)
        } else {
            Self::internal(error)
        }
    }
}

/// A field's value in the type that its range allows.
pub fn within<T>(field: &str, value: i64, range: RangeInclusive<T>) -> Result<T>
where
    T: TryFrom<i64> + TryInto<i64> + PartialOrd + Display,
{
    T::try_from(value)
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| Error::out_of_range(field, range))
}
