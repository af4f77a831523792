//! Players who first act in the open, and then in private. A new kind of private data belongs here.

use serde_json::{Value, json};

use super::requests::Values;
use crate::harness::{Client, PUZZLE, Server, TRIPLE_NINE, TestClass, TestMatch, TestTournament};

/// Every private text holds this.
pub const MARK: &str = "Zephyrine";

pub struct Scene {
    pub outsiders: Vec<Client>,
    pub open: Values,
    ada: Client,
    bob: Client,
    guest: Client,
    /// One that an outsider has set.
    own_puzzle: String,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

impl Scene {
    pub fn in_the_open(server: &Server) -> Self {
        let [ada, bob, troll] = ["ada", "bob", "troll"].map(|name| server.player(name));
        let guest = server.guest();
        for player in [&guest, &troll] {
            player.patch("/v1/me", json!({"display_name": MARK})).ok();
        }
        let played = TestMatch::between(&ada, &guest, PUZZLE, json!({}));
        played.cross(&ada, 11).ok();
        let played = played.ask(&guest, "resign").ok();
        let listed = TestMatch::try_create(&guest, PUZZLE, json!({"listed": true})).expect(201);
        let rated = TestMatch::rated_win(&troll, &bob, TRIPLE_NINE);
        let puzzle =
            json!({"preset": "new-scientist-211", "crossed": [11], "plies": 3, "title": MARK});
        let puzzle = troll.post("/v1/puzzles", puzzle).expect(201);
        let entrants = [troll.clone(), guest.clone()];
        let tournament =
            TestTournament::create(&troll, &entrants, json!({"name": MARK, "listed": true}));
        TestTournament::play(&tournament.start_round(), &entrants, |_| 0);
        crate::harness::eventually("it is closed", || {
            server.sql("SELECT status FROM tournaments") == "finished"
        });
        server.set_banned(&troll, true).ok();
        let invitation = TestMatch::try_create(&ada, PUZZLE, json!({})).expect(201);

        let stranger = server.player("stranger");
        let other_class = TestClass::create(&server.player("colleague"), "6e", &["Tom"]);
        let own_puzzle = stranger.publish_puzzle();
        Self {
            outsiders: vec![
                server.anyone(),
                stranger,
                other_class.teacher,
                other_class.pupils[0].clone(),
            ],
            open: Values {
                ids: vec![
                    text(&played["id"]),
                    text(&listed["id"]),
                    rated.id,
                    tournament.id,
                    text(&puzzle["id"]),
                ],
                usernames: [&ada, &bob, &guest]
                    .map(|player| player.username.clone())
                    .into(),
                board_ids: vec![text(&played["board_id"])],
                pupils: vec![other_class.pupils[0].id.clone()],
                codes: vec![text(&invitation["invite_code"])],
            },
            ada,
            bob,
            guest,
            own_puzzle,
        }
    }

    /// Answers with what is hidden.
    pub fn go_on_in_private(&self, server: &Server) -> Values {
        let Self {
            ada, bob, guest, ..
        } = self;
        let own_board = ("cross-purposes", r#"{"up_to": 77}"#);
        let mut hidden = Values {
            usernames: vec!["troll".into()],
            ..Values::default()
        };
        for game in [PUZZLE, own_board, TRIPLE_NINE] {
            let private = TestMatch::between(ada, bob, game, json!({"private": true}));
            let running = TestMatch::between(ada, guest, game, json!({}));
            for test_match in [&private, &running] {
                test_match.follow_hint(ada);
            }
            let ended = private.ask(bob, "resign").ok();
            if game == own_board {
                hidden.board_ids.push(text(&ended["board_id"]));
            }
            hidden.ids.extend([private.id, running.id]);
        }
        let [challenge, declined] =
            [(); 2].map(|()| TestMatch::create(ada, PUZZLE, json!({"opponent": "bob"})));
        declined.ask(bob, "decline").ok();
        let import = json!({"up_to": 1, "games": [{"crossed": [1]}], "opponent_name": MARK});
        let import = ada.post("/v1/cross-purposes/imports", import).expect(201);
        let report = json!({"username": "bob", "reason": "other", "note": MARK});
        let report = ada.post("/v1/reports", report).expect(201);
        hidden.ids.extend([
            challenge.id,
            declined.id,
            text(&import["id"]),
            text(&report["id"]),
        ]);

        ada.patch(
            "/v1/tokens/current",
            json!({"device_name": MARK, "push_token": MARK}),
        )
        .ok();
        ada.patch("/v1/me", json!({"challenges_from": "nobody"}))
            .ok();
        TestTournament::create(ada, &[ada.clone(), bob.clone()], json!({"name": MARK}));
        ada.block(&server.guest()).expect(204);
        self.hold_lesson(&mut hidden);
        hidden
    }

    /// Leaves a class in the middle of a tournament.
    fn hold_lesson(&self, hidden: &mut Values) {
        let names = [1, 2, 3, 4].map(|number| format!("{MARK} {number}"));
        let class = TestClass::create(&self.ada, MARK, &names);
        let homework = class
            .assign(
                MARK,
                json!([{"type": "puzzle", "puzzle_id": self.own_puzzle}]),
            )
            .expect(201);
        let (pupil, task) = (&class.pupils[0], &homework["tasks"][0]["id"]);
        pupil
            .post(
                &format!("/v1/puzzles/{}/attempts", self.own_puzzle),
                json!({"moves": [33, 51], "task_id": task}),
            )
            .ok();
        let daily = TestMatch::of(&pupil.act("/v1/triple-nine/daily").expect(201));
        let with_teacher =
            TestMatch::between(&self.ada, pupil, PUZZLE, json!({"spectators": true}));
        let against_bot = TestMatch::create(pupil, PUZZLE, json!({"bot": "easy"}));
        with_teacher.cross(&self.ada, 11).ok();
        against_bot.cross(pupil, 11).ok();
        for test_match in [&daily, &with_teacher, &against_bot] {
            test_match.ask(pupil, "resign").ok();
        }
        let invitation = TestMatch::try_create(pupil, PUZZLE, json!({})).expect(201);
        let tournament =
            TestTournament::create(&self.ada, &[], json!({"name": MARK, "class_id": class.id}));
        let first = tournament.start_round();
        TestTournament::play(&first, &class.pupils, |_| 0);
        let rounds =
            [first, tournament.start_round()].map(|round| text(&round["pairings"][0]["match_id"]));

        hidden.ids.extend([
            class.id,
            text(&homework["id"]),
            tournament.id,
            daily.id,
            with_teacher.id,
            against_bot.id,
        ]);
        hidden.ids.extend(rounds);
        hidden.pupils.push(pupil.id.clone());
        hidden
            .usernames
            .extend([pupil.username.clone(), pupil.id.clone()]);
        hidden.codes.push(text(&invitation["invite_code"]));
    }
}
