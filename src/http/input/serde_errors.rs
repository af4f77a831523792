//! serde's errors in plain words, with the field at fault and a reason.

use std::fmt::Display;

use crate::error::{Error, Reason};

/// An unknown field's name can be as long as the body.
const LONGEST_TEXT: usize = 600;

pub fn explain<E: Display>(error: serde_path_to_error::Error<E>) -> Error {
    let message = error.inner().to_string();
    let message = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(text, _)| text);
    let (reason, words) = in_plain_words(message);
    let path = Some(error.path().to_string()).filter(|path| path != ".");
    let detail = match &path {
        Some(path) => format!("{path}: {words}"),
        None => words,
    };
    // The path of a missing or repeated field ends at the object around it.
    let name = (message.split('`').nth(1))
        .filter(|_| matches!(reason, Reason::Missing | Reason::Repeated));
    let field = match (path, name) {
        (Some(path), Some(name)) => Some(format!("{path}.{name}")),
        (path, name) => path.or(name.map(str::to_owned)),
    };
    let cut = |text: String| text.chars().take(LONGEST_TEXT).collect::<String>();
    Error::invalid(cut(detail))
        .with_reason(reason)
        .with_facts(|facts| facts.field = field.map(cut))
}

/// Rewords serde's message without Rust's types, and without the value: it may be a password.
fn in_plain_words(message: &str) -> (Reason, String) {
    if let Some((found, expected)) = message
        .strip_prefix("invalid ")
        .and_then(|rest| rest.rsplit_once(", expected "))
    {
        return mismatch(found, expected);
    }
    let (reason, words) = match first_two_words(message) {
        ["invalid", "digit"] | ["cannot", "parse"] => {
            (Reason::WrongType, "expected a whole number")
        }
        ["expected", "value"] => (Reason::WrongType, "expected a string"),
        ["provided", "string"] => (Reason::WrongType, message),
        ["number", "too"] => (Reason::OutOfRange, message),
        ["missing", "field"] => (Reason::Missing, message),
        ["duplicate", "field"] => (Reason::Repeated, message),
        ["unknown", "field"] => (Reason::UnknownField, message),
        ["unknown", "variant"] => (Reason::UnknownValue, message),
        _ => (Reason::WrongFormat, message),
    };
    (
        reason,
        words.replacen("unknown variant", "unknown value", 1),
    )
}

fn mismatch(found: &str, expected: &str) -> (Reason, String) {
    let expected = match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" | "i16" | "i32" | "i64" => "a whole number",
        "a sequence" => "a list",
        "a boolean" => "true or false",
        _ if expected.starts_with("struct ") => "an object",
        _ => expected,
    };
    let found = match first_two_words(found) {
        ["value:", _] => return (Reason::OutOfRange, "out of range".to_owned()),
        [_, "string"] => "text in quotes",
        [_, "floating"] => "one with a fraction or too many digits",
        [_, "integer"] => "a number",
        [_, "boolean"] => "true or false",
        [_, "sequence"] => "a list",
        [_, "map"] => "an object",
        [_, "null"] => "null",
        _ => return (Reason::WrongType, format!("expected {expected}")),
    };
    (
        Reason::WrongType,
        format!("expected {expected}, not {found}"),
    )
}

fn first_two_words(text: &str) -> [&str; 2] {
    let mut words = text.split_whitespace();
    [(); 2].map(|()| words.next().unwrap_or_default())
}
