use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use reqwest::header::{HeaderMap, HeaderName};

/// A request that the service made.
#[derive(Clone)]
pub struct Received {
    pub path: String,
    pub headers: HeaderMap,
    pub body: String,
}

/// A status and a JSON body, or `None` to leave the request hanging.
type Answerer = Box<dyn Fn(&Received) -> Option<(u16, String)> + Send>;

/// An HTTP server on loopback, in the place of a webhook or a sign-in provider.
pub struct Stub {
    pub url: String,
    state: Arc<Mutex<State>>,
}

struct State {
    answerer: Answerer,
    /// Lines for the head of every answer.
    headers: String,
    received: Vec<Received>,
}

impl Stub {
    /// It answers 200 until it is told otherwise.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let answerer: Answerer = Box::new(|_| Some((200, String::new())));
        let state = Arc::new(Mutex::new(State {
            answerer,
            headers: String::new(),
            received: Vec::new(),
        }));
        let shared = state.clone();
        thread::spawn(move || {
            for connection in listener.incoming().flatten() {
                let state = shared.clone();
                thread::spawn(move || serve(&connection, &state));
            }
        });
        Self { url, state }
    }

    pub fn answer(&self, answerer: impl Fn(&Received) -> Option<(u16, String)> + Send + 'static) {
        self.state.lock().unwrap().answerer = Box::new(answerer);
    }

    pub fn answer_status(&self, status: u16) {
        self.answer(move |_| Some((status, String::new())));
    }

    /// Every answer from now on has this header, in place of any set before.
    pub fn set_header(&self, name: &str, value: &str) {
        self.state.lock().unwrap().headers = format!("{name}: {value}\r\n");
    }

    pub fn received(&self) -> Vec<Received> {
        self.state.lock().unwrap().received.clone()
    }
}

fn serve(mut connection: &TcpStream, state: &Mutex<State>) -> Option<()> {
    let mut reader = BufReader::new(connection);
    let mut lines = reader.by_ref().lines().map_while(Result::ok);
    let path = lines.next()?.split(' ').nth(1)?.to_owned();
    let header = |line: String| {
        let (name, value) = line.split_once(": ")?;
        Some((name.parse::<HeaderName>().ok()?, value.parse().ok()?))
    };
    let headers: HeaderMap = lines.map_while(header).collect();
    let length = headers.get("content-length");
    let length = length.map_or(0, |length| length.to_str().unwrap().parse().unwrap());
    let mut body = String::new();
    reader
        .by_ref()
        .take(length)
        .read_to_string(&mut body)
        .ok()?;

    let request = Received {
        path,
        headers,
        body,
    };
    let (answer, headers) = {
        let mut state = state.lock().unwrap();
        state.received.push(request.clone());
        ((state.answerer)(&request), state.headers.clone())
    };
    let Some((status, body)) = answer else {
        return reader.read_to_end(&mut Vec::new()).ok().map(drop);
    };
    let length = body.len();
    let head = format!("HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {length}");
    write!(connection, "{head}\r\n{headers}\r\n{body}").ok()
}
