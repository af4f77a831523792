//! Leaving a match before it has begun.

use serde_json::{Value, json};

use crate::fair_starts::expire_all;
use crate::harness::{Client, PUZZLE, Server, TRIPLE_NINE, TestMatch};
use crate::history::{await_analysis, columns};

const LIMITS: (&str, &str) = ("CROSSNINE_RATE_LIMITS", "on");
const QUICK: &str = "/v1/triple-nine/quick-match";

fn must_wait(player: &Client) -> bool {
    let reply = TestMatch::try_create(player, PUZZLE, json!({"listed": true}));
    if reply.status == 201 {
        TestMatch::of(&reply.json).ask(player, "cancel").ok();
        return false;
    }
    reply.refused(429, "rate_limited", "too_many_aborts");
    true
}

#[test]
fn a_match_with_no_move_changes_no_rating_however_it_ends() {
    let server = Server::with(&[Server::OPERATOR]);
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    type Ending<'a> = &'a dyn Fn(&[TestMatch]);
    let endings: [Ending; 5] = [
        &|all| {
            all.iter()
                .for_each(|one| drop(one.ask(&ada, "resign").ok()))
        },
        &|all| {
            all.iter()
                .for_each(|one| drop(one.ask(&bob, "resign").ok()))
        },
        &|_| expire_all(&server),
        &|_| drop([true, false].map(|is_banned| server.set_banned(&bob, is_banned).ok())),
        &|_| drop(bob.delete("/v1/me").expect(204)),
    ];
    for end in endings {
        let matches =
            [(PUZZLE, 0), (PUZZLE, 1), (TRIPLE_NINE, 0), (TRIPLE_NINE, 1)].map(|(game, seat)| {
                TestMatch::between(&ada, &bob, game, json!({"rated": true, "seat": seat}))
            });
        end(&matches);
        await_analysis(&server);
        for test_match in matches {
            let view = test_match.read(&ada).ok();
            let own = &view["players"][view["your_seat"].as_u64().unwrap() as usize];
            assert_eq!(
                json!([view["status"], own["rating"], own["rating_change"]]),
                json!(["finished", 1500, 0])
            );
        }
        let stored = "SELECT (SELECT count(*) FROM ratings), count(*) FROM rating_history";
        assert_eq!(server.sql(stored), "0|0");
    }
}

#[test]
fn aborts_early_resignations_and_no_shows_share_a_limit_of_five_a_day() {
    let server = Server::with(&[LIMITS]);
    let (ada, bob) = (server.player("ada"), server.player("bob"));
    let start = |seat: u8| TestMatch::between(&ada, &bob, PUZZLE, json!({"seat": seat}));
    let played = TestMatch::between(&ada, &bob, PUZZLE, json!({"rated": true}));
    played.cross(&ada, 11).ok();
    played.ask(&ada, "resign").ok();

    start(0).ask(&ada, "abort").ok();
    start(1).ask(&ada, "resign").ok();
    start(0);
    // She sees his opening, and lets her time run out.
    start(1).cross(&bob, 11).ok();
    expire_all(&server);
    assert!(!must_wait(&ada));
    start(1).ask(&ada, "abort").ok();
    assert!(must_wait(&ada) && !must_wait(&bob));

    let offer = |options: Value| TestMatch::try_create(&bob, PUZZLE, options).expect(201);
    let code = offer(json!({"rated": true}))["invite_code"].take();
    for reply in [
        ada.act(QUICK),
        ada.post("/v1/cross-purposes/quick-match", json!({"live": true})),
        TestMatch::try_create(&ada, TRIPLE_NINE, json!({"rated": true})),
        TestMatch::of(&offer(json!({"listed": true}))).ask(&ada, "join"),
        TestMatch::of(&offer(json!({"rated": true, "opponent": "ada"}))).ask(&ada, "join"),
        ada.act(&format!("/v1/invites/{}/accept", code.as_str().unwrap())),
        played.ask(&ada, "rematch"),
    ] {
        let wait: u32 = reply.header("retry-after").parse().unwrap_or_default();
        assert!((86_000..=86_401).contains(&wait), "{reply:?}");
        reply.refused(429, "rate_limited", "too_many_aborts");
    }
    start(0);
    TestMatch::create(&ada, PUZZLE, json!({"bot": "easy"}));
    assert!(!must_wait(&ada.via(&server.twin())));

    server.sql(
        "UPDATE walkouts SET happened_at = now() - interval '24 hours 1 second'
         WHERE happened_at = (SELECT min(happened_at) FROM walkouts)",
    );
    assert!(!must_wait(&ada));
}

#[test]
fn leaving_a_bot_an_offer_or_a_match_under_way_is_no_walkout() {
    let server = Server::with(&[LIMITS]);
    let (ada, bob) = (server.guest(), server.guest());
    let start = || TestMatch::between(&ada, &bob, PUZZLE, json!({}));
    for _ in 0..5 {
        let with_bot = || TestMatch::create(&ada, PUZZLE, json!({"bot": "easy"}));
        with_bot().ask(&ada, "abort").ok();
        with_bot().ask(&ada, "resign").ok();
        let challenge = TestMatch::create(&bob, PUZZLE, json!({"opponent": ada.username}));
        challenge.ask(&ada, "decline").ok();
        TestMatch::create(&ada, PUZZLE, json!({}));
        let (resigned, slow) = (start(), start());
        resigned.cross(&ada, 11).ok();
        resigned.ask(&ada, "resign").ok();
        slow.cross(&ada, 11).ok();
        slow.cross(&bob, 33).ok();
    }
    expire_all(&server);
    assert!(!must_wait(&ada) && !must_wait(&bob));
}

#[test]
fn quick_match_keeps_the_two_apart_for_ten_minutes() {
    let server = Server::start();
    for (body, route) in [(json!({}), "abort"), (json!({"live": true}), "resign")] {
        let (ada, troll) = (server.guest(), server.guest());
        let ask = |player: &Client| player.post(QUICK, body.clone()).ok();
        ask(&ada);
        TestMatch::of(&ask(&troll)).ask(&troll, route).ok();
        let pass = |minutes: u32| {
            server.sql(&format!(
                "UPDATE walkouts SET happened_at = happened_at - interval '{minutes} minutes'"
            ))
        };
        pass(9);
        for order in [[&ada, &troll], [&troll, &ada]] {
            let offers = order.map(ask);
            assert_eq!(
                columns(&json!(offers), "status"),
                json!([["waiting"], ["waiting"]])
            );
            for (offer, player) in offers.iter().zip(order) {
                TestMatch::of(offer).ask(player, "cancel").ok();
            }
        }
        ask(&troll);
        assert_eq!(ask(&server.guest())["status"], "active");
        pass(2);
        ask(&ada);
        assert_eq!(ask(&troll)["status"], "active");
    }
}

#[test]
fn a_summary_names_the_seat_that_aborted_declined_or_cancelled() {
    let server = Server::start();
    for seat in [0, 1] {
        let (ada, bob) = (server.guest(), server.guest());
        let challenge = || {
            TestMatch::create(
                &ada,
                PUZZLE,
                json!({"opponent": bob.username, "seat": seat}),
            )
        };
        let start = || TestMatch::between(&ada, &bob, PUZZLE, json!({"seat": seat}));
        for (test_match, player, route, expected) in [
            (challenge(), &ada, "cancel", json!(seat)),
            (challenge(), &bob, "decline", json!(1 - seat)),
            (start(), &ada, "abort", json!(seat)),
            (start(), &bob, "abort", json!(1 - seat)),
            (start(), &bob, "resign", Value::Null),
        ] {
            assert_eq!(test_match.ask(player, route).ok()["cancelled_by"], expected);
            assert_eq!(test_match.read(&ada).ok()["cancelled_by"], expected);
        }
        let expired = challenge();
        expire_all(&server);
        assert_eq!(expired.read(&ada).ok().get("cancelled_by"), None);
        assert_eq!(
            columns(
                &json!(bob.all("/v1/matches?player=me&status=cancelled")),
                "cancelled_by"
            ),
            json!([[null], [1 - seat], [seat], [1 - seat], [seat]])
        );
    }
}

#[test]
fn nobody_is_made_a_no_show_by_another_players_short_turns() {
    let server = Server::with(&[LIMITS]);
    for (turn_seconds, is_counted) in [(59, false), (60, true)] {
        let (host, joiner) = (server.guest(), server.guest());
        for _ in 0..5 {
            let options = json!({"seat": 1, "turn_seconds": turn_seconds});
            TestMatch::between(&host, &joiner, PUZZLE, options);
        }
        expire_all(&server);
        assert_eq!(must_wait(&joiner), is_counted);
    }
}
