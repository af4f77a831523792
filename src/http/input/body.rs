//! Receiving a body, in bounded memory.

use std::io::Read;

use actix_web::dev::Payload;
use actix_web::http::header::{self, HeaderName};
use actix_web::{FromRequest, HttpRequest};
use flate2::bufread::MultiGzDecoder;
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::json::{self, not_json};
use crate::error::{Code, Error, Result};

const LARGEST_BODY: usize = 1 << 20;
/// Bodies share this much memory until their requests are answered, apart from the first bytes of
/// each, so that many large ones cost little and delay no ordinary request.
static ROOM_FOR_BODIES: Semaphore = Semaphore::const_new(64 << 20);
const ORDINARY_BODY: usize = 16 << 10;

/// A JSON body, whatever its `Content-Type`. No body means `{}`.
pub struct Body<T>(pub T, pub Receipt);

/// What is kept of a body besides its value.
pub struct Receipt {
    pub fingerprint: Fingerprint,
    _room: SemaphorePermit<'static>,
}

/// Tells a repeat of a request from another with the same `Idempotency-Key`.
pub type Fingerprint = [u8; 32];

/// It is stored, so it cannot change. JSON prints with sorted fields, so their order does not matter.
pub fn fingerprint(path: &str, body: &Value) -> Fingerprint {
    Sha256::digest(format!("{path} {body}")).into()
}

/// For a route that takes no body: it refuses any field, where ignoring one would mislead.
pub type NoBody = Body<NoFields>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (payload, request) = (payload.take(), request.clone());
        Box::pin(async move {
            let declared = text_of(&request, header::CONTENT_LENGTH).parse();
            check_size(declared.unwrap_or(0))?;
            let received = Buffer::receive(payload).await?;
            let coding = text_of(&request, header::CONTENT_ENCODING).to_ascii_lowercase();
            let buffer = match &*coding {
                "" | "identity" => received,
                "gzip" | "x-gzip" => received.gunzip()?,
                _ => return Err(unsupported_encoding()),
            };
            let (typed, json) = json::parse(&buffer.bytes)?;
            let receipt = Receipt {
                fingerprint: fingerprint(request.path(), &json),
                _room: buffer.room,
            };
            Ok(Self(typed, receipt))
        })
    }
}

fn text_of(request: &HttpRequest, name: HeaderName) -> &str {
    let value = request.headers().get(name);
    value.and_then(|value| value.to_str().ok()).unwrap_or("")
}

fn unsupported_encoding() -> Error {
    Code::UnsupportedEncoding
        .because("Send the body in gzip with `Content-Encoding: gzip`, or as plain JSON.")
        .with_field("Content-Encoding")
}

/// Bytes, with the room that they take.
struct Buffer {
    bytes: Vec<u8>,
    room: SemaphorePermit<'static>,
}

impl Buffer {
    fn new() -> Result<Self> {
        Ok(Self {
            bytes: Vec::new(),
            room: take_room(0)?,
        })
    }

    async fn receive(mut payload: Payload) -> Result<Self> {
        let mut buffer = Self::new()?;
        while let Some(chunk) = payload.next().await {
            buffer.push(&chunk.map_err(|_| not_json("The body did not arrive whole."))?)?;
        }
        Ok(buffer)
    }

    fn gunzip(self) -> Result<Self> {
        let mut plain = Vec::new();
        MultiGzDecoder::new(&self.bytes[..])
            .take(LARGEST_BODY as u64 + 1)
            .read_to_end(&mut plain)
            .map_err(|_| not_json("The body's gzip is damaged or cut short."))?;
        let mut buffer = Self::new()?;
        buffer.push(&plain)?;
        Ok(buffer)
    }

    fn push(&mut self, chunk: &[u8]) -> Result<()> {
        let size = self.bytes.len() + chunk.len();
        check_size(size)?;
        if size > ORDINARY_BODY {
            self.room.merge(take_room(chunk.len())?);
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

fn take_room(size: usize) -> Result<SemaphorePermit<'static>> {
    (ROOM_FOR_BODIES.try_acquire_many(size as u32))
        .map_err(|_| Error::unavailable("Too many large bodies are arriving. Try again shortly."))
}

fn check_size(size: usize) -> Result<()> {
    if size > LARGEST_BODY {
        return Err(Code::TooLarge.because("The body is larger than 1 MiB."));
    }
    Ok(())
}
