//! Serving what is the same until the next release: the play page, Swagger UI and the spec.

use std::collections::BTreeMap;
use std::io::{self, Write};

use actix_web::http::header::{
    self, AcceptEncoding, ContentEncoding, ETag, Encoding, EntityTag, IfNoneMatch,
};
use actix_web::web::{self, Bytes};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use crate::error::{Error, Result};

/// By path. Each file is hashed and compressed once, when it is first asked for.
static PREPARED: Mutex<BTreeMap<String, Prepared>> = Mutex::const_new(BTreeMap::new());

pub struct StaticFile {
    pub media_type: String,
    pub bytes: Bytes,
}

struct Prepared {
    media_type: String,
    plain: Bytes,
    gzipped: Bytes,
    /// Weak, as it stands for both forms.
    tag: EntityTag,
}

/// Answers with the file that `load` finds for the request's path.
pub async fn serve(
    request: &HttpRequest,
    load: impl FnOnce() -> Option<StaticFile>,
) -> Result<HttpResponse> {
    let mut prepared = PREPARED.lock().await;
    let path = request.match_info().as_str();
    if let Some(file) = prepared.get(path) {
        return Ok(file.answer(request));
    }
    let Some(file) = load() else {
        return Ok(HttpResponse::NotFound().finish());
    };
    let file = web::block(|| Prepared::of(file)).await;
    let file = file.map_err(Error::internal)?.map_err(Error::internal)?;
    Ok(prepared.entry(path.into()).or_insert(file).answer(request))
}

impl Prepared {
    fn of(file: StaticFile) -> io::Result<Self> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&file.bytes)?;
        Ok(Self {
            tag: EntityTag::new_weak(URL_SAFE_NO_PAD.encode(Sha256::digest(&file.bytes))),
            gzipped: encoder.finish()?.into(),
            media_type: file.media_type,
            plain: file.bytes,
        })
    }

    fn answer(&self, request: &HttpRequest) -> HttpResponse {
        let is_cached = match request.get_header() {
            Some(IfNoneMatch::Items(tags)) => tags.iter().any(|tag| tag.weak_eq(&self.tag)),
            other => other.is_some(),
        };
        let mut response = if is_cached {
            HttpResponse::NotModified()
        } else {
            HttpResponse::Ok()
        };
        response
            // A browser must ask, lest it keep an earlier release's file.
            .insert_header((header::CACHE_CONTROL, "no-cache"))
            .insert_header((header::VARY, "Accept-Encoding"))
            .insert_header(ETag(self.tag.clone()));
        if is_cached {
            return response.finish();
        }
        response.content_type(&*self.media_type);
        if prefers_gzip(request) {
            (response.insert_header(ContentEncoding::Gzip)).body(self.gzipped.clone())
        } else {
            response.body(self.plain.clone())
        }
    }
}

fn prefers_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|accepted| accepted.negotiate(offered.iter())) == Some(Encoding::gzip())
}
