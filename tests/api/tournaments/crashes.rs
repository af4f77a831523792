use std::collections::HashMap;
use std::thread;

use serde_json::{Value, json};

use super::guests;
use crate::harness::{Gate, Server, TestTournament};

/// Each player's points, Buchholz and Sonneborn-Berger, from matches that were all played.
fn recount(matches: &[Value]) -> HashMap<&str, [f64; 3]> {
    let mut games: HashMap<&str, Vec<(&str, f64)>> = HashMap::new();
    for (summary, seat) in matches.iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let id = |seat: usize| summary["players"][seat]["id"].as_str().unwrap();
        let scored = summary["result"]["winner"]
            .as_u64()
            .map_or(0.5, |winner| f64::from(winner == seat as u64));
        games
            .entry(id(seat))
            .or_default()
            .push((id(1 - seat), scored));
    }
    let points = |player: &str| games[player].iter().map(|game| game.1).sum::<f64>();
    let totals = |(&player, own): (_, &Vec<(&str, f64)>)| {
        let buchholz = own.iter().map(|game| points(game.0)).sum();
        (
            player,
            [
                points(player),
                buchholz,
                own.iter().map(|game| points(game.0) * game.1).sum(),
            ],
        )
    };
    games.iter().map(totals).collect()
}

#[test]
fn an_instance_killed_as_a_round_starts_leaves_none_of_it_and_the_standings_add_up() {
    let server = Server::with(&Gate::SETTINGS);
    let mut doomed = Server::on(server.database(), &Gate::SETTINGS);
    let (organiser, players) = (server.guest(), guests(&server, 12));
    let tournament = TestTournament::create(&organiser, &players, json!({"rounds": 4}));
    let start = format!("{}/rounds", tournament.path);
    let through_other: Vec<_> = players.iter().map(|it| it.via(&doomed)).collect();
    TestTournament::play(&tournament.start_round(), &through_other, |place| place % 2);

    // The round's matches are written before its pairings.
    let gate = Gate::before(server.database(), "INSERT ON pairings", "true");
    let through_doomed = organiser.via(&doomed).with_key("2");
    thread::scope(|scope| {
        let starting = scope.spawn(|| through_doomed.try_send("POST", &start, ""));
        gate.await_arrival();
        doomed.kill();
        assert!(starting.join().unwrap().is_err());
    });
    gate.open();
    assert_eq!(
        (
            server.sql("SELECT count(*) FROM matches"),
            &tournament.get("")["round"]
        ),
        ("6".into(), &json!(1))
    );

    TestTournament::play(
        &organiser.with_key("2").act(&start).expect(201),
        &players,
        |place| place / 3,
    );
    TestTournament::play(&tournament.start_round(), &players, |_| 1);
    let last = tournament.start_round();
    TestTournament::play(
        &json!({"pairings": last["pairings"].as_array().unwrap()[..3]}),
        &players,
        |_| 0,
    );
    tournament.ask("rounds/4/end").ok();

    let matches = organiser.all(&format!("/v1/matches?tournament_id={}", tournament.id));
    let (expected, standings) = (recount(&matches), tournament.get("/standings"));
    assert_eq!(
        (matches.len(), &tournament.get("")["status"]),
        (24, &json!("finished"))
    );
    for standing in standings["items"].as_array().unwrap() {
        let totals = expected[standing["id"].as_str().unwrap()];
        assert_eq!(
            ["points", "buchholz", "sonneborn_berger"].map(|name| standing[name].as_f64().unwrap()),
            totals
        );
        assert_eq!(
            standing["rank"],
            expected.values().filter(|&&other| other > totals).count() + 1
        );
    }
}
