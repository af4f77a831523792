//! From a body's bytes to its value.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::serde_errors::explain;
use crate::error::{Error, Reason, Result};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

pub fn not_json(detail: impl Into<String>) -> Error {
    Error::invalid(detail).with_reason(Reason::NotJson)
}

/// The body as a `T`, and as plain JSON. An `Option` reads `null` as absent.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, Value)> {
    let text = std::str::from_utf8(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes))
        .ok()
        .filter(|text| !text.contains('\0'))
        .ok_or_else(|| not_json("The body is not UTF-8 text. Save or send it as UTF-8."))?;
    let text = if text.trim().is_empty() { "{}" } else { text };
    let mut json: Value = serde_json::from_str(text).map_err(|error| {
        not_json(format!(
            "The body is not valid JSON: {error}. JSON has text in double quotes, and no \
            comments, trailing commas, NaN or Infinity."
        ))
    })?;
    if !json.is_object() {
        return Err(not_json("The body must be a JSON object, in braces."));
    }
    let typed = match make_whole(&mut json) {
        true => serde_path_to_error::deserialize(&json),
        // From the text, where a repeated field still shows.
        false => serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)),
    };
    let typed = typed.map_err(explain)?;
    match list_in_list(&json) {
        Some(path) => Err(Error::invalid_field(
            path.trim_start_matches('.'),
            "expected an object, not a list",
        )
        .with_reason(Reason::WrongType)),
        None => Ok((typed, json)),
    }
}

/// Turns each `12.0` into `12`, as JSON Schema does, and says whether there was one. Some
/// languages write every number that way.
fn make_whole(value: &mut Value) -> bool {
    /// Above this, a float may not be the number that was written.
    const EXACT_BELOW: f64 = (1_u64 << 53) as f64;
    let with_next = |found: bool, next: &mut Value| make_whole(next) | found;
    match value {
        Value::Object(fields) => fields.values_mut().fold(false, with_next),
        Value::Array(items) => items.iter_mut().fold(false, with_next),
        _ => match value.as_f64().filter(|_| value.is_f64()) {
            Some(float) if float.fract() == 0.0 && float.abs() < EXACT_BELOW => {
                *value = Value::from(float as i64);
                true
            }
            _ => false,
        },
    }
}

/// The path of a list that stands for an object, which serde would read field by field.
fn list_in_list(value: &Value) -> Option<String> {
    match value {
        Value::Object(fields) => (fields.iter())
            .find_map(|(name, field)| Some(format!(".{name}{}", list_in_list(field)?))),
        Value::Array(items) => items.iter().enumerate().find_map(|(index, item)| {
            let rest = item.is_array().then(String::new);
            Some(format!("[{index}]{}", rest.or_else(|| list_in_list(item))?))
        }),
        _ => None,
    }
}
