//! A move that follows a hint says nothing of its player.

use serde_json::{Value, json};

use super::{await_analysis, play_line};
use crate::harness::{Client, PUZZLE, Server, TRIPLE_NINE, TestMatch, eventually};

fn accuracy(server: &Server, player: &Client, kind: &str) -> Value {
    await_analysis(server);
    let mut periods = (player.get(&format!("/v1/players/me/progress?kind={kind}"))).ok();
    assert_eq!(periods["items"][0]["matches"], 1);
    periods["items"][0]["accuracy"].take()
}

#[test]
fn following_every_hint_gives_no_accuracy() {
    let server = Server::start();
    let ada = server.guest();
    for (game, kind, options) in [
        (
            PUZZLE,
            "cross_purposes",
            json!({"bot": "perfect", "crossed": [11]}),
        ),
        (
            TRIPLE_NINE,
            "triple_nine",
            json!({"bot": "easy", "game_count": 1}),
        ),
    ] {
        let test_match = TestMatch::create(&ada, game, options);
        while test_match.follow_hint(&ada)["status"] == "active" {}
        assert_eq!(accuracy(&server, &ada, kind), Value::Null);
    }
}

#[test]
fn a_hint_of_any_level_leaves_out_only_the_move_that_follows_it() {
    let server = Server::start();
    // On 2, 4 and 7, to open with 7 wins, and with 2 loses to 4. Ada opens the first game.
    let board = (
        "cross-purposes",
        r#"{"numbers": [2, 4, 7], "game_count": 2}"#,
    );
    let line = [(0, 2), (1, 4), (1, 2), (0, 4)];
    for (hinted, level, expected) in [
        (0, "nudge", json!([1.0, 0.5])),
        (1, "move", json!([0.5, 0.0])),
        (2, "nudge", json!([0.5, 1.0])),
        (3, "move", json!([0.0, 0.5])),
    ] {
        let seats = [server.guest(), server.guest()];
        let test_match = TestMatch::between(&seats[0], &seats[1], board, json!({}));
        for (index, (seat, number)) in line.into_iter().enumerate() {
            if index == hinted {
                (test_match.post(&seats[seat], "hints", json!({"level": level}))).ok();
            }
            test_match.cross(&seats[seat], number).ok();
        }
        let both = seats.map(|player| accuracy(&server, &player, "cross_purposes"));
        assert_eq!(json!(both), expected, "{hinted}");
    }
}

#[test]
fn a_hint_about_a_clue_leaves_out_no_addition() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let options = json!({"clues": "keeper", "game_count": 1, "seat": 0});
    let test_match = TestMatch::between(&ada, &bob, TRIPLE_NINE, options);
    test_match.keep(&ada, 297).ok();
    test_match.post(&bob, "hints", json!({})).ok();
    test_match.add(&bob, 123).ok();
    test_match.follow_hint(&ada);
    test_match.add(&bob, 0).ok();
    test_match.follow_hint(&ada);
    test_match.ask(&bob, "resign").ok();
    assert_eq!(accuracy(&server, &bob, "triple_nine"), 0.0);
}

#[test]
fn a_bystanders_match_is_judged_before_the_hundreds_that_others_have_just_ended() {
    let server = Server::start();
    let (busy, ada, bob) = (server.guest(), server.guest(), server.guest());
    // Nothing is due until the test says so, and the order of judging is noted.
    server.sql(
        "CREATE TABLE judged (turn serial, id uuid);
         CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
             IF TG_OP = 'INSERT' THEN NEW.due_at := NEW.due_at + '1 day'; RETURN NEW; END IF;
             INSERT INTO judged (id) VALUES (OLD.subject_id); RETURN OLD;
         END $$;
         CREATE TRIGGER hold BEFORE INSERT ON analysis_queue FOR EACH ROW
             WHEN (NEW.step = 'judge') EXECUTE FUNCTION hold();
         CREATE TRIGGER note BEFORE DELETE ON analysis_queue FOR EACH ROW
             WHEN (OLD.step = 'judge') EXECUTE FUNCTION hold()",
    );
    for _ in 0..60 {
        let practice = TestMatch::create(&busy, PUZZLE, json!({"bot": "easy"}));
        practice.ask(&busy, "resign").ok();
    }
    let bystanders = play_line([&ada, &bob], json!({}), &[22, 1, 37]);
    eventually("all wait to be judged", || {
        server.sql("SELECT count(*) FROM analysis_queue WHERE step = 'judge'") == "61"
    });
    server.sql("UPDATE analysis_queue SET due_at = due_at - interval '1 day'");
    await_analysis(&server);
    let turn = server.sql(&format!(
        "SELECT turn <= 8 FROM judged WHERE id = '{}'",
        bystanders.id
    ));
    assert_eq!(turn, "t");
}
