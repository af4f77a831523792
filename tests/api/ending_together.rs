//! Matches whose deadlines fall together end in one transaction, and count as if one by one.

use serde_json::json;

use crate::harness::{PUZZLE, Server, TRIPLE_NINE, TestMatch, TestTournament, eventually};

/// Matches of every sort that a deadline ends, with some players in several.
fn scene(server: &Server) -> Vec<String> {
    let players = ["ada", "bob", "cyd", "dee", "eve", "fay"].map(|name| server.player(name));
    let mut matches = Vec::new();
    for index in 0..9 {
        let seats = [&players[index % 6], &players[(index + 1 + index / 6) % 6]];
        let options = json!({"rated": index % 3 != 2, "private": index % 3 == 2});
        let begun = TestMatch::between(seats[0], seats[1], PUZZLE, options);
        for (ply, number) in [11, 55, 5].into_iter().take(index % 4).enumerate() {
            begun.cross(seats[ply % 2], number).ok();
        }
        matches.push(begun.id);
    }
    for pair in players.chunks(2) {
        let guessing = TestMatch::between(&pair[0], &pair[1], TRIPLE_NINE, json!({"rated": true}));
        guessing.keep(&pair[0], 297).ok();
        guessing.add(&pair[1], 702).ok();
        let against_bot = TestMatch::create(&pair[0], PUZZLE, json!({"bot": "easy"}));
        let waiting = TestMatch::create(&pair[1], PUZZLE, json!({}));
        matches.extend([guessing.id, against_bot.id, waiting.id]);
    }
    for name in ["gus", "hal"] {
        let daily = server.player(name).act("/v1/triple-nine/daily");
        matches.push(daily.json["id"].as_str().unwrap().to_owned());
    }
    matches
}

fn make_late(server: &Server, ids: &str) {
    server.sql(&format!(
        "UPDATE matches SET deadline = now() - interval '1 min', check_at = now() WHERE id = ANY('{{{ids}}}')"
    ));
    let running =
        format!("SELECT count(*) FROM matches WHERE id = ANY('{{{ids}}}') AND ended_at IS NULL");
    eventually("they end", || server.sql(&running) == "0");
}

fn totals(server: &Server) -> [String; 9] {
    let of_players = |table: &str| {
        format!("SELECT to_jsonb(t) - '{{player_id,opponent_id,happened_at,check_at,ended_at}}'::text[] || jsonb_build_object('name', username)
                 FROM {table} t JOIN players ON id = player_id")
    };
    [
        of_players("result_tallies"),
        of_players("attempt_tallies"),
        of_players("bot_tallies"),
        of_players("rivalry_tallies"),
        of_players("walkouts"),
        of_players("ratings"),
        of_players("rating_history"),
        "SELECT seat_ratings FROM matches".into(),
        "SELECT solved_in, games FROM daily_tallies".into(),
    ]
    .map(|rows| server.sql(&format!("{rows} ORDER BY 1")))
}

#[test]
fn totals_and_ratings_are_those_of_ending_one_by_one() {
    let (together, apart) = (Server::start(), Server::start());
    let (ids, twins) = (scene(&together), scene(&apart));
    make_late(&together, &ids.join(","));
    let shares = "SELECT count(DISTINCT ended_at) < count(*) / 2 FROM matches";
    assert_eq!(together.sql(shares), "t");
    let ties = "SELECT count(*) - count(DISTINCT (player, ended_at))
                FROM matches, unnest(ARRAY[player0, player1]) player WHERE player IS NOT NULL";
    assert_eq!(together.sql(ties), "0");

    for id in together
        .sql("SELECT id FROM matches ORDER BY ended_at")
        .lines()
    {
        make_late(&apart, &twins[ids.iter().position(|it| it == id).unwrap()]);
    }
    let expected = totals(&apart);
    assert!(expected.iter().all(|rows| !rows.is_empty()), "{expected:?}");
    assert_eq!(totals(&together), expected);
}

#[test]
fn the_rounds_of_two_tournaments_end_at_once() {
    let server = Server::start();
    let rooms = [(); 2].map(|()| {
        let players = [(); 4].map(|()| server.guest());
        let tournament = TestTournament::create(&server.guest(), &players, json!({"rounds": 1}));
        let boards = TestTournament::boards(&tournament.start_round(), &players);
        let (played, seats) = &boards[0];
        played.cross(seats[0], 11).ok();
        played.cross(seats[1], 55).ok();
        let winners = [seats[1].id.clone(), boards[1].1[1].id.clone()];
        (tournament, winners, boards[1].1[0].id.clone())
    });
    make_late(
        &server,
        &server.sql("SELECT string_agg(id::text, ',') FROM matches"),
    );
    assert_eq!(
        server.sql("SELECT count(DISTINCT ended_at) FROM matches"),
        "1"
    );

    for (tournament, winners, no_show) in rooms {
        eventually("it finishes", || tournament.get("")["status"] == "finished");
        for row in tournament.get("/standings")["items"].as_array().unwrap() {
            let id = row["id"].as_str().unwrap().to_owned();
            assert_eq!(
                row["points"].as_f64().unwrap() > 0.0,
                winners.contains(&id),
                "{row}"
            );
            assert_eq!(row["withdrawn"] == true, id == no_show, "{row}");
        }
    }
}

#[test]
fn an_ending_that_the_database_refuses_holds_up_no_other() {
    let server = Server::start();
    let ids = [(); 5]
        .map(|()| TestMatch::between(&server.guest(), &server.guest(), PUZZLE, json!({})).id);
    server.sql(&format!(
        "ALTER TABLE matches ADD CHECK (id <> '{}' OR ended_at IS NULL);
         UPDATE matches SET deadline = now() - interval '1 min', check_at = now()",
        ids[0]
    ));
    eventually("the others end", || {
        server.sql("SELECT count(ended_at) FROM matches") == "4"
    });
}
