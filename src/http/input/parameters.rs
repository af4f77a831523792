//! The query, and the parts of the path.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, web};
use serde::de::DeserializeOwned;

use super::serde_errors::explain;
use crate::error::{Error, Reason, Result};

/// The query's parameters. Those that the spec lacks have been refused already.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pairs = form_urlencoded::parse(request.query_string().as_bytes());
        let parsed = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        ready(parsed.map(Self).map_err(explain))
    }
}

/// An id is the only part of any path that is not plain text.
pub fn path_config() -> web::PathConfig {
    web::PathConfig::default().error_handler(|_, request| {
        let is_id = |name: &&str| {
            request
                .match_info()
                .get(name)
                .is_none_or(|text| text.parse::<uuid::Uuid>().is_ok())
        };
        Error::invalid_field(
            ["id", "pupil"]
                .into_iter()
                .find(|name| !is_id(name))
                .unwrap_or("id"),
            "expected a UUID such as 019b54c4-7c1e-7a31-9d0e-5f2b8a6c4e10",
        )
        .with_reason(Reason::WrongFormat)
        .into()
    })
}
