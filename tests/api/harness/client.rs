use std::sync::LazyLock;
use std::time::Duration;

use reqwest::blocking::Response;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use super::Server;
use super::stream::Stream;

static HTTP: LazyLock<reqwest::blocking::Client> = LazyLock::new(|| {
    #[expect(deprecated, reason = "it is the one that the service has")]
    rustls::crypto::ring::default_provider()
        .install_default()
        .unwrap();
    let builder = reqwest::blocking::Client::builder().no_proxy();
    builder.timeout(Duration::from_secs(90)).build().unwrap()
});

#[derive(Clone)]
pub struct Client {
    pub address: String,
    pub id: String,
    pub username: String,
    pub token: Option<String>,
    headers: Vec<(String, String)>,
}

impl Client {
    pub const PASSWORD: &str = "correct horse battery";

    pub fn new(address: &str) -> Self {
        Self {
            address: address.to_owned(),
            id: String::new(),
            username: String::new(),
            token: None,
            headers: Vec::new(),
        }
    }

    pub fn signed_in(&self, session: &Value) -> Self {
        Self {
            id: session["player"]["id"].as_str().unwrap().to_owned(),
            username: session["player"]["username"].as_str().unwrap().to_owned(),
            token: session["token"].as_str().map(str::to_owned),
            ..self.clone()
        }
    }

    pub fn sign_in(&self, username: &str, password: &str) -> Reply {
        self.post(
            "/v1/tokens",
            json!({"username": username, "password": password}),
        )
    }

    /// The same player, through another instance.
    pub fn via(&self, server: &Server) -> Self {
        Self {
            address: server.address.clone(),
            ..self.clone()
        }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    pub fn with_key(&self, key: &str) -> Self {
        self.with_header("idempotency-key", key)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", path, body.to_string())
    }

    pub fn block(&self, other: &Self) -> Reply {
        self.send("PUT", &format!("/v1/me/blocks/{}", other.username), "")
    }

    /// A POST with no body.
    pub fn act(&self, path: &str) -> Reply {
        self.send("POST", path, "")
    }

    pub fn send(&self, method: &str, path: &str, body: impl Into<Vec<u8>>) -> Reply {
        self.try_send(method, path, body).unwrap()
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl Into<Vec<u8>>,
    ) -> reqwest::Result<Reply> {
        Reply::read(self.open(method, path, body.into())?)
    }

    /// Sends a request and leaves its answer unread.
    pub fn open(&self, method: &str, path: &str, body: Vec<u8>) -> reqwest::Result<Response> {
        let url = format!("http://{}{path}", self.address);
        let mut request = HTTP.request(method.parse().unwrap(), url).body(body);
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        for (name, value) in &self.headers {
            request = request.header(name, value.as_bytes());
        }
        request.send()
    }

    pub fn events(&self) -> Stream {
        Stream::new(self.open("GET", "/v1/me/events", Vec::new()).unwrap())
    }

    /// Every item of a list, following its cursor. `path` must have a query.
    pub fn all(&self, path: &str) -> Vec<Value> {
        let (mut items, mut cursor) = (Vec::new(), String::new());
        loop {
            let page = self.get(&format!("{path}{cursor}")).ok();
            items.extend_from_slice(page["items"].as_array().unwrap());
            match page["next_cursor"].as_str() {
                Some(next) => cursor = format!("&cursor={next}"),
                None => return items,
            }
        }
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub text: String,
    /// Null unless the body is JSON.
    pub json: Value,
    headers: HeaderMap,
}

impl Reply {
    /// Also holds every answer to the API's conventions.
    fn read(response: Response) -> reqwest::Result<Self> {
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        // Its examples of requests may write a time in any way.
        let is_spec = response.url().path() == "/openapi.json";
        let text = String::from_utf8_lossy(&response.bytes()?).into_owned();
        let json = serde_json::from_str(&text).unwrap_or_default();
        let reply = Self {
            status,
            text,
            json,
            headers,
        };
        assert!(
            reply.json.is_null() || !has_null(&reply.json),
            "null in {}",
            reply.text
        );
        if !is_spec {
            check_times(&reply.text);
        }
        if status >= 400 {
            assert_eq!(reply.header("content-type"), "application/problem+json");
            assert_eq!(reply.json["status"], status);
            assert_eq!(reply.json["request_id"], reply.header("x-request-id"));
        }
        if matches!(status, 429 | 503) {
            assert!(reply.header("retry-after").parse::<u32>().unwrap() > 0);
        }
        Ok(reply)
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        self.expect(200)
    }

    /// The problem's detail.
    #[track_caller]
    pub fn problem(self, status: u16, code: &str) -> String {
        let problem = self.expect(status);
        assert_eq!(problem["code"], code, "{problem}");
        problem["detail"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn refused(self, status: u16, code: &str, reason: &str) {
        assert_eq!(self.json["reason"], reason, "{}", self.text);
        self.problem(status, code);
    }

    #[track_caller]
    pub fn invalid(self, named: &str) {
        let detail = self.problem(400, "invalid_request");
        assert!(detail.contains(named), "{detail:?} does not name {named:?}");
    }
}

/// Every time in the text, be it JSON or CSV, must have exactly six fractional digits.
pub(super) fn check_times(text: &str) {
    const TIME: &[u8] = b"0000-00-00T00:00:00.000000Z";
    let to_the_second = &TIME[..19];
    let shape: Vec<u8> = text
        .bytes()
        .map(|byte| if byte.is_ascii_digit() { b'0' } else { byte })
        .collect();
    // A time that follows a space is part of a sentence.
    for (start, _) in text.match_indices(['"', ',']) {
        let value = &shape[start + 1..];
        assert!(
            !value.starts_with(to_the_second) || value.starts_with(TIME),
            "a time without six fractional digits at byte {start} of {text}"
        );
    }
}

fn has_null(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_null),
        Value::Object(fields) => fields.values().any(has_null),
        other => other.is_null(),
    }
}
