use std::io::{BufRead, BufReader, Lines};
use std::time::Instant;

use reqwest::blocking::Response;
use serde_json::Value;

use super::PATIENCE;
use super::client::check_times;

/// A reader of server-sent events.
pub struct Stream {
    lines: Lines<BufReader<Response>>,
    pub last_id: String,
}

impl Stream {
    pub fn new(response: Response) -> Self {
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self {
            lines: BufReader::new(response).lines(),
            last_id: String::new(),
        }
    }

    pub fn next_line(&mut self) -> Option<String> {
        self.lines
            .next()
            .map(Result::unwrap)
            .inspect(|line| check_times(line))
    }

    /// The next summary, or `None` when the stream ends. It must come by a wake-up, and not by
    /// the slow recheck.
    #[track_caller]
    pub fn next_match(&mut self) -> Option<Value> {
        let started = Instant::now();
        loop {
            let line = self.next_line();
            assert!(started.elapsed() < PATIENCE, "no event came");
            match line?.split_once(": ") {
                Some(("event", name)) => assert_eq!(name, "match"),
                Some(("id", id)) => self.last_id = id.to_owned(),
                Some(("data", data)) => return Some(serde_json::from_str(data).unwrap()),
                _ => {}
            }
        }
    }

    /// The events that come before the stream first falls silent.
    pub fn until_quiet(&mut self) -> String {
        let lines = std::iter::from_fn(|| self.next_line());
        let before_silence = lines.take_while(|line| !line.contains("keep-alive"));
        before_silence
            .filter(|line| line.starts_with("data"))
            .collect()
    }

    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let summary = self.next_match().expect("the stream ended");
            if wanted(&summary) {
                return summary;
            }
        }
    }
}
