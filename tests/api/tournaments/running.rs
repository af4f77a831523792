use serde_json::json;

use super::{guests, standing};
use crate::harness::{Server, Stub, TestMatch, TestTournament, at_once, eventually, tally};
use crate::history::columns;

#[test]
fn a_round_robin_is_played_watched_and_exported() {
    let server = Server::start();
    let (organiser, players, anyone) = (server.guest(), guests(&server, 3), server.anyone());
    players[0]
        .patch("/v1/me", json!({"display_name": "=1+1"}))
        .ok();
    let tournament = TestTournament::create(&organiser, &players, json!({"system": "round_robin"}));
    let shown = |names| columns(&json!([tournament.get("")]), names);
    assert_eq!(
        shown("status round rounds player_count"),
        json!([["open", 0, 3, 3]])
    );

    for number in 1..=3 {
        let round = tournament.start_round();
        tournament.ask("rounds").problem(409, "round_unfinished");
        let (test_match, seats) = TestTournament::boards(&round, &players).remove(0);
        let watched = test_match.read(&anyone).ok();
        assert_eq!(
            columns(&json!([watched]), "status tournament_id round"),
            json!([["active", tournament.id, number]])
        );
        assert_eq!(
            (
                &watched["options"]["game_count"],
                &watched["options"]["hints"]
            ),
            (&json!(2), &json!(false))
        );
        test_match
            .ask(seats[0], "abort")
            .refused(403, "forbidden", "in_tournament");
        for viewer in [&anyone, seats[0]] {
            assert_eq!(
                viewer
                    .all(&format!("/v1/matches?tournament_id={}", tournament.id))
                    .len(),
                number
            );
        }
        let later_entrant = usize::from(seats[0].id < seats[1].id);
        TestTournament::play(&round, &players, |_| later_entrant);
    }
    assert_eq!(shown("status round"), json!([["finished", 3]]));
    tournament
        .ask("rounds")
        .refused(409, "tournament_closed", "tournament_over");
    assert_eq!(
        columns(
            &tournament.get("/standings")["items"],
            "rank id points wins losses byes sonneborn_berger"
        ),
        json!([
            [1, players[0].id, 3.0, 2, 0, 1, 3.0],
            [2, players[1].id, 2.0, 1, 1, 1, 1.0],
            [3, players[2].id, 1.0, 0, 2, 1, 0.0]
        ])
    );
    assert_eq!(
        anyone
            .all(&format!("{}/standings?limit=2", tournament.path))
            .len(),
        3
    );

    assert!(anyone.all("/v1/matches?").is_empty());
    let export = format!("{}/export?format=csv", tournament.path);
    assert!(players[1].get(&export).text.contains(",'=1+1,3,2,0,0,1,"));
    assert!(!anyone.get(&export).text.contains("1+1"));
}

#[test]
fn only_the_organiser_runs_it_and_only_a_listed_one_is_found() {
    let server = Server::start();
    let (organiser, players) = (server.guest(), guests(&server, 2));
    let hidden = TestTournament::create(&organiser, &players[..1], json!({}));
    let listed = TestTournament::create(&organiser, &[], json!({"listed": true}));
    let found = |viewer: &crate::harness::Client| {
        columns(&json!(viewer.all("/v1/tournaments?limit=1")), "id entered")
    };
    assert_eq!(
        found(&players[0]),
        json!([[listed.id, false], [hidden.id, true]])
    );
    assert_eq!(found(&players[1]), json!([[listed.id, false]]));

    hidden.ask("rounds").problem(409, "too_few_players");
    for route in ["rounds", "rounds/1/end", "finish"] {
        players[0].act(&format!("{}/{route}", hidden.path)).refused(
            403,
            "forbidden",
            "not_organiser",
        );
    }
    hidden
        .withdraw(&players[1], &players[0].id)
        .problem(403, "forbidden");
    organiser
        .send(
            "PUT",
            &format!("{}/players/{}", hidden.path, players[1].id),
            "",
        )
        .problem(403, "forbidden");
    hidden.withdraw(&organiser, &players[0].id).expect(204);
    assert_eq!(hidden.get("/standings")["items"], json!([]));
    organiser
        .get(&format!("{}/rounds/1", hidden.path))
        .refused(404, "not_found", "no_such_round");
    assert_eq!(hidden.ask("finish").ok()["status"], "cancelled");
    hidden.enter(&players[1]).problem(409, "tournament_closed");
}

#[test]
fn what_cannot_be_run_is_refused_by_its_field() {
    let server = Server::start();
    let organiser = server.guest();
    for (body, field) in [
        (json!({"name": " \u{200B}"}), "name"),
        (json!({"rounds": 31}), "rounds"),
        (json!({"system": "round_robin", "rounds": 3}), "rounds"),
        (json!({"starts_at": "2020-01-01T09:00:00Z"}), "starts_at"),
        (json!({"starts_at": "2999-01-01"}), "starts_at"),
        (json!({"break_seconds": -1}), "break_seconds"),
        (json!({"match": {"up_to": 20, "bot": "easy"}}), "match.bot"),
        (
            json!({"match": {"up_to": 20, "private": true}}),
            "match.private",
        ),
        (
            json!({"match": {"up_to": 20, "clock_seconds": 1}}),
            "match.clock_seconds",
        ),
        (json!({"match": {"preset": "chess"}}), "match.preset"),
    ] {
        assert_eq!(
            TestTournament::try_create(&organiser, body).expect(400)["field"],
            field
        );
    }
    let one_game = json!({"name": "Club", "system": "swiss", "match": {"game_count": 1}});
    organiser
        .post("/v1/triple-nine/tournaments", one_game)
        .invalid("no winner");
}

#[test]
fn repeats_and_races_make_one_tournament_and_one_round() {
    let server = Server::start();
    let twin = server.twin();
    let (organiser, players) = (server.guest(), guests(&server, 6));
    let create = |_| {
        TestTournament::try_create(&organiser.with_key("new"), json!({})).expect(201)["id"].clone()
    };
    assert!(at_once(4, create).windows(2).all(|ids| ids[0] == ids[1]));

    let tournament = TestTournament::create(&organiser, &players, json!({}));
    let start = format!("{}/rounds", tournament.path);
    let replies = at_once(6, |index| {
        organiser.via([&server, &twin][index % 2]).act(&start)
    });
    assert_eq!(tally(&replies, "round_unfinished"), (1, 5));
    tournament.ask("rounds/1/end").ok();
    let second = organiser.with_key("2").act(&start).expect(201);
    TestTournament::play(&second, &players, |_| 0);
    assert_eq!(organiser.with_key("2").act(&start).expect(201)["number"], 2);
    assert_eq!(server.sql("SELECT count(*) FROM matches"), "6");
}

#[test]
fn ending_a_round_cancels_what_is_unfinished_for_a_half_each() {
    let server = Server::start();
    let (organiser, players) = (server.guest(), guests(&server, 4));
    let tournament = TestTournament::create(&organiser, &players, json!({"rounds": 3}));
    let boards = TestTournament::boards(&tournament.start_round(), &players);
    boards[0].0.ask(boards[0].1[1], "resign").ok();
    boards[1].0.cross(boards[1].1[0], 11).ok();
    let ended = tournament.ask("rounds/1/end").ok();
    assert_eq!(
        columns(&ended["pairings"], "points forfeit"),
        json!([[[1.0, 0.0], true], [[0.5, 0.5], null]])
    );
    let cancelled = boards[1].0.read(&server.anyone()).ok();
    assert_eq!(
        (&cancelled["cancel_reason"], &cancelled["move_counts"]),
        (&json!("round_ended"), &json!([1]))
    );
    assert_eq!(cancelled["games"][0]["crossed"], json!([11]));

    tournament.start_round();
    assert_eq!(tournament.ask("rounds/1/end").ok(), ended);
    assert_eq!(tournament.get("/rounds/2")["finished"], false);
    assert_eq!(tournament.ask("finish").ok()["status"], "finished");
    assert_eq!(standing(&tournament, boards[0].1[0])["points"], 1.5);
}

#[test]
fn rounds_start_by_themselves_and_watchers_hear_of_each_change() {
    let server = Server::start();
    let (organiser, players) = (server.guest(), guests(&server, 4));
    let in_an_hour = (chrono::Utc::now() + chrono::TimeDelta::hours(1)).to_rfc3339();
    let body = json!({"rounds": 2, "starts_at": in_an_hour, "break_seconds": 0});
    let tournament = TestTournament::create(&organiser, &players, body);
    let mut stream = players[0].events();
    let next = |rest: &str, act: &dyn Fn()| {
        let version = tournament.get("")["version"].clone();
        std::thread::scope(|scope| {
            let waiting =
                scope.spawn(|| tournament.get(&format!("{rest}?after_version={version}&wait=20")));
            server.await_waiters(2);
            act();
            waiting.join().unwrap()
        })
    };
    let started = next("", &|| {
        drop(server.sql("UPDATE tournaments SET starts_at = now(), check_at = now()"))
    });
    assert_eq!(
        (&started["status"], &started["round"]),
        (&json!("running"), &json!(1))
    );
    assert_eq!(stream.next_match().unwrap()["round"], 1);

    let standings = next("/standings", &|| {
        TestTournament::play(&tournament.get("/rounds/1"), &players, |_| 1)
    });
    assert_eq!(standings["items"][0]["points"], 1.0);
    stream.until(|summary| summary["round"] == 2);
}

#[test]
fn quotas_bound_tournaments_and_keep_nobody_out_of_a_round() {
    let server = Server::with(&[("CROSSNINE_RATE_LIMITS", "on")]);
    let (organiser, players) = (server.guest(), guests(&server, 2));
    for player in &players {
        TestMatch::create(player, crate::harness::PUZZLE, json!({}));
    }
    let copied =
        "kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed, private,
                  rated, creator, player0, created_at, status, version, move_counts, audience";
    server.sql(&format!(
        "INSERT INTO matches (id, {copied}) SELECT gen_random_uuid(), {copied} FROM matches, generate_series(2, 500)"
    ));
    TestMatch::try_create(&players[0], crate::harness::PUZZLE, json!({}))
        .problem(429, "rate_limited");
    TestTournament::create(&organiser, &players, json!({})).start_round();

    for _ in 1..50 {
        TestTournament::create(&organiser, &[], json!({}));
    }
    TestTournament::try_create(&organiser, json!({})).refused(
        429,
        "rate_limited",
        "too_many_tournaments",
    );
}

#[test]
fn a_rated_tournament_is_for_full_players_and_changes_their_ratings() {
    let server = Server::start();
    let players = [server.player("ada"), server.player("bob")];
    let rated = json!({"match": {"preset": "new-scientist-211", "rated": true}});
    let tournament = TestTournament::create(&players[0], &players, rated);
    tournament
        .enter(&server.guest())
        .refused(403, "forbidden", "guest_not_rated");
    let round = tournament.start_round();
    let (test_match, _) = TestTournament::boards(&round, &players).remove(0);
    let ratings = || {
        columns(
            &test_match.read(&players[0]).ok()["players"],
            "rating rating_change",
        )
    };
    assert_eq!(ratings(), json!([[1500, null], [1500, null]]));
    TestTournament::play(&round, &players, |_| 1);
    assert_eq!(ratings(), json!([[1500, 162], [1500, -162]]));
}

#[test]
fn the_webhook_tells_each_player_of_a_pairing_and_of_the_end() {
    let receiver = Stub::start();
    let secret = (
        "CROSSNINE_WEBHOOK_SECRET",
        "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
    );
    let server = Server::with(&[("CROSSNINE_WEBHOOK_URL", &receiver.url), secret]);
    let players = guests(&server, 3);
    let tournament = TestTournament::create(&server.guest(), &players, json!({"rounds": 1}));
    let told = |r#type: &str| {
        let of_type = || -> Vec<_> {
            let bodies = receiver
                .received()
                .into_iter()
                .map(|it| it.body.parse::<serde_json::Value>().unwrap());
            bodies
                .filter(|body| body["type"] == r#type)
                .map(|body| body["data"].clone())
                .collect()
        };
        eventually("all three are told", || of_type().len() == 3);
        of_type()
    };
    let round = tournament.start_round();
    for data in told("tournament.paired") {
        let has_bye = data["player_id"] == round["byes"][0];
        assert_eq!(
            data["match_id"] == round["pairings"][0]["match_id"],
            !has_bye
        );
    }
    TestTournament::play(&round, &players, |_| 0);
    assert_eq!(
        told("tournament.finished")[0]["tournament"]["status"],
        "finished"
    );
}
