//! The play page. Its files are built into the binary, and use only the public API.

use std::sync::LazyLock;

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};
use sha2::{Digest, Sha256};

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_bytes!(concat!("files/", $name))),)*]
    };
}

/// Everything in `files/`, by its path there.
const FILES: &[(&str, &[u8])] = embed![
    "api/http.js",
    "api/matches.js",
    "api/session.js",
    "api/solvers.js",
    "api/types.js",
    "cross-purposes/analysis.js",
    "cross-purposes/findings.js",
    "cross-purposes/game.js",
    "cross-purposes/graph.js",
    "cross-purposes/grid.js",
    "cross-purposes/layout.js",
    "cross-purposes/notation.js",
    "cross-purposes/puzzle.js",
    "cross-purposes/review.js",
    "icon.svg",
    "index.html",
    "main.js",
    "match/parts.js",
    "match/screen.js",
    "screens/history.js",
    "screens/home.js",
    "screens/invite.js",
    "styles/base.css",
    "styles/cross-purposes.css",
    "styles/screens.css",
    "styles/triple-nine.css",
    "triple-nine/analysis.js",
    "triple-nine/calculator.js",
    "triple-nine/clues.js",
    "triple-nine/game.js",
    "triple-nine/review.js",
    "triple-nine/totals.js",
    "ui/dom.js",
    "ui/feedback.js",
    "ui/forms.js",
    "ui/navigation.js",
    "ui/words.js",
];

/// Nothing inline, nothing from another host, and no string is ever parsed as markup.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

/// One tag for all the files, since they change together.
static ETAG: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    for (_, content) in FILES {
        hash.update(content);
    }
    let digest = hash.finalize();
    let hex: Vec<_> = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("\"{}\"", hex[..8].concat())
});

pub fn routes(config: &mut web::ServiceConfig) {
    for &(name, content) in FILES {
        let path = match name {
            "index.html" => "/".to_owned(),
            _ => format!("/assets/{name}"),
        };
        let handler = move |request: HttpRequest| async move { serve(&request, name, content) };
        config.service(web::resource(path).get(handler));
    }
}

fn serve(request: &HttpRequest, name: &str, content: &'static [u8]) -> HttpResponse {
    // `contains`, because a proxy that compresses marks the tag as weak.
    let is_cached = request
        .headers()
        .get(header::IF_NONE_MATCH)
        .and_then(|tags| tags.to_str().ok())
        .is_some_and(|tags| tags.contains(ETAG.as_str()));
    let mut response = if is_cached {
        HttpResponse::NotModified()
    } else {
        HttpResponse::Ok()
    };
    response
        // The names carry no version, so a browser must ask, lest it mix two releases' modules.
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::ETAG, ETAG.as_str()))
        .insert_header((header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
        .insert_header((header::REFERRER_POLICY, "no-referrer"));
    if is_cached {
        response.finish()
    } else {
        response.content_type(content_type(name)).body(content)
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}
