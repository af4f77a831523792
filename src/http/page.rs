//! The play page. Its files are built into the binary, and use only the public API.
//!
//! Its scripts and styles lie under a name that changes with any of them. So a browser can keep them
//! for good, and a page that was opened before an upgrade can load no file from after it.

use std::sync::LazyLock;

use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, web};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::static_files::{self, StaticFile};
use crate::error::Result;

/// Nothing inline, nothing from another host, and no string is ever parsed as markup.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

#[derive(rust_embed::Embed)]
#[folder = "web/public"]
struct Files;

static RELEASE: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = Sha256::new();
    for (name, file) in Files::iter().filter_map(|name| Some((name.clone(), Files::get(&name)?))) {
        hasher.update(name.as_bytes());
        hasher.update(file.metadata.sha256_hash());
    }
    URL_SAFE_NO_PAD.encode(&hasher.finalize()[..9])
});

pub fn routes(config: &mut web::ServiceConfig) {
    let fixed = [
        "/",
        "/{name:(?:service-worker\\.js|manifest\\.webmanifest|icons/[^/]+)}",
    ];
    config
        .service(web::resource(fixed).get(serve))
        .service(web::resource(format!("/assets/{}/{{name:.+}}", *RELEASE)).get(serve_for_good));
}

pub fn file(name: &str) -> Option<StaticFile> {
    let file = Files::get(name)?;
    let bytes = match name {
        "index.html" => String::from_utf8_lossy(&file.data)
            .replace("{release}", &RELEASE)
            .replace("{languages}", &languages().join(" "))
            .into(),
        _ => file.data.into_owned(),
    };
    let media_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    Some(StaticFile {
        media_type,
        bytes: bytes.into(),
    })
}

/// The page learns of them from here, so that a new one takes nothing but its file.
fn languages() -> Vec<String> {
    let code = |name: &str| {
        Some(
            name.strip_prefix("languages/")?
                .strip_suffix(".js")?
                .to_owned(),
        )
    };
    Files::iter().filter_map(|name| code(&name)).collect()
}

async fn serve(request: HttpRequest) -> Result<HttpResponse> {
    let name = request.match_info().get("name").unwrap_or("index.html");
    let mut response = static_files::serve(&request, || file(name)).await?;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
    ] {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}

async fn serve_for_good(request: HttpRequest) -> Result<HttpResponse> {
    let mut response = serve(request).await?;
    if !response.status().is_client_error() {
        let for_a_year = HeaderValue::from_static("public, max-age=31536000, immutable");
        (response.headers_mut()).insert(header::CACHE_CONTROL, for_a_year);
    }
    Ok(response)
}
