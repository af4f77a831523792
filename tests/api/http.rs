//! What RFC 9110 and RFC 6750 ask of every route.

use std::io::{Read, Write};
use std::net::TcpStream;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};

use crate::harness::Server;

const SOLVE: &str = "/v1/cross-purposes/solve";

fn gzip(text: &str) -> Vec<u8> {
    let mut gzipped = Vec::new();
    let mut encoder = GzEncoder::new(text.as_bytes(), Compression::fast());
    encoder.read_to_end(&mut gzipped).unwrap();
    gzipped
}

#[test]
fn head_is_get_without_the_body() {
    let server = Server::start();
    let guest = server.guest();
    for path in ["/v1/me", "/v1/lobby", "/openapi.json"] {
        let (head, get) = (guest.send("HEAD", path, ""), guest.get(path));
        assert_eq!((head.status, &*head.text), (200, ""), "{path}");
        assert_eq!(head.header("content-length"), get.text.len().to_string());
    }
    let not_for_reading = guest.open("HEAD", "/v1/guests", Vec::new()).unwrap();
    assert_eq!(not_for_reading.status(), 405);
}

#[test]
fn head_of_a_stream_leaves_the_connection_free() {
    let server = Server::start();
    let token = server.guest().token.unwrap();
    let mut connection = TcpStream::connect(&server.address).unwrap();
    (connection.set_read_timeout(Some(crate::harness::PATIENCE))).unwrap();
    let mut ask = |request: &str, end: &str| {
        let head =
            format!("{request} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {token}\r\n\r\n");
        connection.write_all(head.as_bytes()).unwrap();
        let (mut answer, mut byte) = (String::new(), [0]);
        while !answer.ends_with(end) {
            connection.read_exact(&mut byte).unwrap();
            answer.push(byte[0].into());
        }
        answer
    };
    assert!(ask("HEAD /v1/me/events", "\r\n\r\n").contains("text/event-stream"));
    assert!(ask("HEAD /v1/matches/export", "\r\n\r\n").starts_with("HTTP/1.1 200"));
    assert!(ask("GET /v1/lobby", r#"{"items":[]}"#).starts_with("HTTP/1.1 200"));
}

#[test]
fn the_challenge_names_an_error_only_for_a_refused_token() {
    let server = Server::start();
    let stale = server.anyone().with_header("authorization", "Bearer old");
    assert_eq!(
        stale.get("/v1/me").header("www-authenticate"),
        r#"Bearer realm="crossnine", error="invalid_token""#
    );
    let anyone = server.anyone();
    for reply in [
        anyone.get("/v1/me"),
        anyone.sign_in("nobody", "not a password"),
    ] {
        assert_eq!(
            reply.header("www-authenticate"),
            r#"Bearer realm="crossnine""#
        );
    }
}

#[test]
fn another_origin_may_read_the_date() {
    let server = Server::start();
    let browser = server.anyone().with_header("origin", "https://app.example");
    let reply = browser.get("/v1/lobby");
    let exposed = reply.header("access-control-expose-headers");
    assert!(exposed.split(", ").any(|name| name == "date"), "{exposed}");
    assert!(reply.header("date").ends_with("GMT"));
}

#[test]
fn a_body_may_come_in_gzip() {
    let server = Server::start();
    let send = |coding: &str, body: Vec<u8>| {
        let client = server.anyone().with_header("content-encoding", coding);
        client.send("POST", SOLVE, body)
    };
    let body = r#"{"up_to":3}"#;
    assert_eq!(send("gzip", gzip(body)).ok()["legal_move_count"], 3);
    let padded = |size: usize| gzip(&(" ".repeat(size - body.len()) + body));
    send("GZIP", padded(1 << 20)).ok();
    send("gzip", padded((1 << 20) + 1)).problem(413, "too_large");
    send("gzip", gzip(body)[..20].into()).invalid("cut short");
    send("gzip", gzip("{")).invalid("not valid JSON");

    let refusal = send("br", b"\x0b\x05\x80".into());
    assert_eq!(refusal.header("accept-encoding"), "gzip");
    refusal.problem(415, "unsupported_encoding");
    send("utf-8", body.into()).problem(415, "unsupported_encoding");
    send("gzip", body.into()).invalid("damaged");
}

#[test]
fn files_are_compressed_and_sent_once() {
    let server = Server::start();
    let accepting = |codings| server.anyone().with_header("accept-encoding", codings);
    for path in [
        "/",
        "/service-worker.js",
        "/docs/swagger-ui.css",
        "/openapi.json",
    ] {
        let plain = server.anyone().get(path);
        let gzipped = accepting("br, gzip").open("GET", path, Vec::new()).unwrap();
        assert_eq!(gzipped.headers()["content-encoding"], "gzip");
        assert!(gzipped.content_length().unwrap() < plain.text.len() as u64);
        assert!(std::io::read_to_string(GzDecoder::new(gzipped)).unwrap() == plain.text);
        assert!(accepting("gzip;q=0").get(path).text == plain.text);

        assert!(plain.header("vary").contains("Accept-Encoding"));
        assert_eq!(plain.header("cache-control"), "no-cache");
        let holding = |tag| server.anyone().with_header("if-none-match", tag).get(path);
        assert_eq!(holding(plain.header("etag")).status, 304);
        assert_eq!(holding(r#"W/"earlier""#).status, 200);
    }
}
