use serde_json::json;

use super::{legal, list};
use crate::harness::Server;
use crate::history::columns;

const CHAINS: &str = "/v1/cross-purposes/chains";

fn longest(numbers: &[u64], chain: &[u64]) -> u64 {
    let longer = legal(numbers, chain)
        .into_iter()
        .map(|number| longest(numbers, &[chain, &[number]].concat()));
    longer.max().unwrap_or(chain.len() as u64)
}

#[test]
fn what_can_still_be_reached_agrees_with_plain_search_after_every_prefix() {
    let server = Server::start();
    for numbers in [vec![1, 2, 3, 4, 5, 6, 8], vec![2, 3, 4, 6, 9, 12, 18]] {
        let (mut prefixes, whole) = (vec![vec![]], longest(&numbers, &[]));
        while let Some(chain) = prefixes.pop() {
            let told = server
                .anyone()
                .post(CHAINS, json!({"numbers": numbers, "chain": chain}))
                .ok();
            let (best, next) = (longest(&numbers, &chain), legal(&numbers, &chain));
            assert_eq!(
                columns(
                    &json!([told]),
                    "length longest best_from_here upper_bound proven"
                ),
                json!([[chain.len(), whole, best, best, true]]),
                "{chain:?}"
            );
            assert_eq!(list(&told["legal_moves"]), next);
            let with = |number| [&chain[..], &[number]].concat();
            assert_eq!(
                told["best_move"]
                    .as_u64()
                    .map(|number| longest(&numbers, &with(number))),
                next.first().and(Some(best))
            );
            prefixes.extend(next.into_iter().map(with));
        }
    }
}

#[test]
fn a_players_best_is_kept_for_each_board_and_a_wrong_link_is_named() {
    let server = Server::start();
    let player = server.guest();
    let send = |body| player.post(CHAINS, body);
    assert_eq!(send(json!({"up_to": 9})).ok().get("my_best"), None);
    let bests = [json!([8, 4, 2]), json!([7]), json!([9, 3, 6, 2])]
        .map(|chain| send(json!({"up_to": 9, "chain": chain})).ok()["my_best"].take());
    assert_eq!(json!(bests), json!([3, 3, 4]));
    assert_eq!(
        send(json!({"up_to": 9, "chain": [8, 3]})).expect(422)["field"],
        "chain[1]"
    );
    send(json!({"up_to": 9, "opening": "even", "chain": [9]})).refused(
        422,
        "illegal_move",
        "opening_not_even",
    );
    send(json!({"up_to": 9, "opening": "even", "chain": [2]})).ok();
    assert_eq!(
        columns(&json!(player.all("/v1/me/chains?limit=1")), "length chain"),
        json!([[1, [2]], [4, [9, 3, 6, 2]]])
    );

    server.sql("INSERT INTO chains SELECT player_id, gen_random_uuid(), setup, chain, 'epoch' FROM chains, generate_series(1, 99)");
    send(json!({"up_to": 10, "chain": [2]})).ok();
    assert_eq!(
        server.sql("SELECT count(*), count(*) FILTER (WHERE improved_at > 'epoch') FROM chains"),
        "200|3"
    );
}
