//! A plain enum as the text that it has in JSON, for use in SQL and CSV too.

use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::error::{Error, Result};

pub fn to_text(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(name)) => name,
        _ => String::new(),
    }
}

/// Reads text that the service itself stored.
pub fn from_text<T: DeserializeOwned>(name: &str) -> Result<T> {
    T::deserialize(name.into_deserializer()).map_err(|error: value::Error| Error::internal(error))
}
