use std::iter;

use serde_json::json;

use super::{PUZZLE, Server, TestMatch, eventually};

/// A move through the first instance must reach a stream on the second by a wake-up.
pub fn check_live_updates(servers: [&Server; 2], disturb: impl FnOnce()) {
    let (ada, bob) = (servers[0].guest(), servers[1].guest());
    let test_match = TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    let mut stream = bob.events();
    stream.next_match().unwrap();
    disturb();
    eventually("a move is taken", || {
        test_match.cross(&ada.with_key("first"), 11).status == 200
    });
    // Time that an outage gives back is news too.
    let mut counts = iter::repeat_with(|| stream.next_match().unwrap()["move_counts"].take());
    assert_eq!(counts.find(|it| *it != json!([0])), Some(json!([1])));
    // The first may have come by the look that follows a reconnect.
    eventually("a move is taken", || {
        test_match
            .cross(&bob.via(servers[0]).with_key("next"), 33)
            .status
            == 200
    });
    assert_eq!(counts.find(|it| *it != json!([1])), Some(json!([2])));
}
