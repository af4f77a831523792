//! The names that players choose.

use std::fmt;

use rand::distr::{Alphanumeric, SampleString};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Code, Error, Reason, Result};
use crate::text::label;

pub(super) const GUEST_PREFIX: &str = "guest-";
pub(super) const PUPIL_PREFIX: &str = "pupil-";

/// Keeps the case that its owner chose, and is compared without it.
#[derive(Clone, Debug)]
pub struct Username(String);

impl Username {
    /// `field` is where the text came from, for the error.
    pub fn parse(field: &str, text: &str) -> Result<Self> {
        let name = text.trim();
        if (3..=30).contains(&name.len()) && Self::allows(name) {
            Ok(Self(name.to_owned()))
        } else {
            let reason = if Self::allows(name) {
                Reason::WrongLength
            } else {
                Reason::WrongCharacters
            };
            let rule = "a username has 3 to 30 of the characters A-Z, a-z, 0-9, _ and -";
            Err(Error::invalid_field(field, rule)
                .with_reason(reason)
                .with_range(3..=30))
        }
    }

    /// Whether a username may have all of these characters.
    pub(super) fn allows(text: &str) -> bool {
        (text.bytes()).all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
    }

    pub(super) fn for_guest() -> Self {
        Self::made_up(GUEST_PREFIX)
    }

    pub(super) fn for_pupil() -> Self {
        Self::made_up(PUPIL_PREFIX)
    }

    pub(super) fn for_identity() -> Self {
        Self::made_up("player-")
    }

    fn made_up(prefix: &str) -> Self {
        let suffix = Alphanumeric.sample_string(&mut rand::rng(), 10);
        Self(format!("{prefix}{}", suffix.to_ascii_lowercase()))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn folded(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

impl fmt::Display for Username {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A blank name is no name.
#[derive(Default)]
pub struct DisplayName(Option<String>);

impl DisplayName {
    pub fn parse(text: &str) -> Result<Self> {
        label::parse("display_name", text, 60).map(Self)
    }

    pub(super) fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }
}

/// Only a name's letters and digits, without case or accents.
pub(super) fn plain_spelling(name: &str) -> String {
    let symbols = name.nfkd().flat_map(char::to_lowercase);
    symbols.filter(|symbol| symbol.is_alphanumeric()).collect()
}

pub(super) fn not_allowed(field: &str, reason: Reason, fault: &str) -> Error {
    Code::NameNotAllowed
        .because(format!("{field}: that name {fault}. Choose another."))
        .with_field(field)
        .with_reason(reason)
}
