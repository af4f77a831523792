//! Calls every `GET` route in the spec as an outsider, so a new route is covered by being there.
//!
//! What is hidden must leave no trace: no answer holds a mark of it, no answer changes when it
//! appears, and asking for it is like asking for what does not exist.

mod requests;
mod scene;

use std::collections::BTreeMap;

use requests::{Values, every_get};
use scene::{MARK, Scene};

use crate::harness::{Client, Server};
use crate::history::await_analysis;

fn answer(outsider: &Client, path: &str) -> String {
    if path == "/v1/me/events" && outsider.token.is_some() {
        return outsider.events().until_quiet();
    }
    let reply = outsider.get(path);
    assert!(reply.status < 500, "{path}: {}", reply.text);
    let text = reply.text.replace(reply.header("x-request-id"), "");
    format!("{} {text}", reply.status)
}

fn answers(outsiders: &[Client], values: &Values) -> BTreeMap<(usize, String), String> {
    let paths = every_get(values);
    let asked = (0..outsiders.len()).flat_map(|who| paths.iter().map(move |path| (who, path)));
    asked
        .map(|(who, path)| ((who, path.clone()), answer(&outsiders[who], path)))
        .collect()
}

#[test]
fn what_is_hidden_leaves_no_trace_in_any_answer_to_an_outsider() {
    let server = Server::with(&[Server::OPERATOR]);
    let scene = Scene::in_the_open(&server);
    await_analysis(&server);
    let before = answers(&scene.outsiders, &scene.open);

    let hidden = scene.go_on_in_private(&server);
    await_analysis(&server);
    for (asked, now) in answers(&scene.outsiders, &scene.open) {
        assert_eq!(now, before[&asked], "{asked:?}");
        assert!(!now.contains(MARK), "{asked:?}: {now}");
    }

    let mut compared = 0;
    for ((who, path), real) in answers(&scene.outsiders, &scene.open.with(&hidden)) {
        let Some((value, made_up)) = hidden.one_in(&path) else {
            continue;
        };
        let unknown = answer(&scene.outsiders[who], &path.replace(value, made_up));
        assert_eq!(real.replace(value, made_up), unknown, "{who}: {path}");
        compared += 1;
    }
    let successes = before
        .values()
        .filter(|answer| answer.starts_with("200"))
        .count();
    assert!(compared > 100 && successes > 100, "{compared}, {successes}");
}
