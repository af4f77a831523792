//! Calls every `GET` route in the spec as an outsider, so a new route is covered by being there.
//!
//! What is hidden must leave no trace: no answer holds a mark of it, no answer changes when it
//! appears, and asking for it is like asking for what does not exist.

mod requests;
mod scene;

use std::collections::{BTreeMap, BTreeSet};

use requests::every_get;
use scene::{MARK, Scene};

use crate::harness::{Client, Server, at_once};
use crate::history::await_analysis;

fn answer(outsider: &Client, path: &str) -> String {
    if path == "/v1/me/events" && outsider.token.is_some() {
        return outsider.events().until_quiet();
    }
    let reply = outsider.get(path);
    assert!(reply.status < 500, "{path}: {}", reply.text);
    let text = reply.text.replace(reply.header("x-request-id"), "");
    // It is another one each time.
    let is_drawn = path.starts_with("/v1/puzzles/next") && !text.contains(MARK);
    format!("{} {}", reply.status, if is_drawn { "" } else { &text })
}

/// Each outsider's answer to each path.
fn answers(outsiders: &[Client], paths: &[String]) -> BTreeMap<(usize, String), String> {
    let all = at_once(outsiders.len(), |who| {
        let answered = paths
            .iter()
            .map(|path| ((who, path.clone()), answer(&outsiders[who], path)));
        answered.collect::<Vec<_>>()
    });
    all.into_iter().flatten().collect()
}

#[test]
fn what_is_hidden_leaves_no_trace_in_any_answer_to_an_outsider() {
    let server = Server::with(&[Server::OPERATOR]);
    let scene = Scene::in_the_open(&server);
    await_analysis(&server);
    let before = answers(&scene.outsiders, &every_get(&scene.open));

    let hidden = scene.go_on_in_private(&server);
    await_analysis(&server);
    for (asked, now) in answers(&scene.outsiders, &every_get(&scene.open)) {
        assert_eq!(now, before[&asked], "{asked:?}");
        assert!(!now.contains(MARK), "{asked:?}: {now}");
    }

    let pairs: Vec<_> = (every_get(&scene.open.with(&hidden)).into_iter())
        .filter_map(|path| Some((hidden.one_in(&path)?, path)))
        .map(|((value, made_up), path)| (path.replace(value, made_up), path, value, made_up))
        .collect();
    let paths: BTreeSet<String> = pairs
        .iter()
        .flat_map(|it| [it.0.clone(), it.1.clone()])
        .collect();
    let all = answers(&scene.outsiders, &Vec::from_iter(paths));
    for (unknown, real, value, made_up) in &pairs {
        for who in 0..scene.outsiders.len() {
            let told = all[&(who, real.clone())].replace(value, made_up);
            assert_eq!(told, all[&(who, unknown.clone())], "{who}: {real}");
        }
    }
    let compared = pairs.len();
    let successes = before
        .values()
        .filter(|answer| answer.starts_with("200"))
        .count();
    assert!(compared > 100 && successes > 100, "{compared}, {successes}");
}
