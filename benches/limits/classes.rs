//! How a teacher's pages grow with the number of classes, and how many lessons one instance serves.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::harness::{
    Client, Cluster, Database, Server, TestClass, TestMatch, TestTournament, at_once, eventually,
};
use crate::support::{Connection, percentile_ms};

const PUPILS: usize = 30;
const SECONDS_A_MOVE: f64 = 5.0;

fn class_of_thirty(teacher: &Client) -> TestClass {
    TestClass::create(
        teacher,
        "CM2",
        &Vec::from_iter((0..PUPILS).map(|number| format!("Pupil {number}"))),
    )
}

/// One class does its homework, and the others are copies of it.
fn school(classes: usize) -> (Server, String, [String; 2]) {
    let server = Server::on(&Database::create_in(Cluster::with(&[])), &[]);
    let class = class_of_thirty(&server.player("ada"));
    let tasks = json!([
        {"type": "chain", "up_to": 20, "length": 3},
        {"type": "beat_bot", "preset": "new-scientist-211", "crossed": [11], "bot": "perfect"},
    ]);
    let set = class.assign("Homework", tasks).expect(201);
    for pupil in &class.pupils {
        pupil
            .post(
                "/v1/cross-purposes/chains",
                json!({"task_id": set["tasks"][0]["id"], "chain": [2, 4, 8]}),
            )
            .ok();
        let begun = pupil.post(
            "/v1/cross-purposes/matches",
            json!({"task_id": set["tasks"][1]["id"]}),
        );
        let test_match = TestMatch::of(&begun.expect(201));
        test_match.cross(pupil, 33).ok();
        test_match.cross(pupil, 51).ok();
    }
    eventually("all is counted", || {
        server.sql("SELECT count(*) FROM analysis_queue") == "0"
    });
    server.sql(&include_str!("copy_class.sql").replace(":copies", &(classes - 1).to_string()));
    let paths = [
        format!("{}/pupils", class.path),
        format!("/v1/assignments/{}/results", set["id"].as_str().unwrap()),
    ];
    (server, class.teacher.token.unwrap(), paths)
}

pub fn run_rosters() {
    let schools = [100, 1_000].map(school);
    println!("| Request | ms at 100 classes | ms at 1,000 | Growth |");
    for (page, name) in ["a roster", "an assignment's results"]
        .into_iter()
        .enumerate()
    {
        let mut sides = schools.each_ref().map(|(server, token, paths)| {
            (
                Connection::open(&server.address, Some(token)),
                &paths[page],
                vec![],
            )
        });
        for _ in 0..300 {
            for (connection, path, times) in &mut sides {
                times.push(connection.time("GET", path, ""));
            }
        }
        let [few, many] = sides.map(|(.., times)| percentile_ms(&times, 50));
        println!("| {name} | {few:.2} | {many:.2} | {:.2} |", many / few);
    }
}

/// Every pupil has a stream open. Sixteen clients make keyed moves with clocks as fast as they are heard.
pub fn run_lessons() {
    const CLASSES: usize = 32;
    const LINE: [u32; 13] = [2, 4, 8, 16, 32, 64, 1, 3, 6, 12, 24, 48, 96];
    let server = Server::on(&Database::create_in(Cluster::with(&[])), &[]);
    let teacher = server.player("ada");
    let mut boards = Vec::new();
    for _ in 0..CLASSES {
        let class = class_of_thirty(&teacher);
        let terms = json!({"class_id": class.id, "match": {"up_to": 200, "clock_seconds": 600}});
        let round = TestTournament::create(&teacher, &[], terms).start_round();
        for (test_match, seats) in TestTournament::boards(&round, &class.pupils) {
            let tokens = seats.map(|pupil| pupil.token.clone().unwrap());
            let streams = tokens.each_ref().map(|token| {
                let mut stream = Connection::open(&server.address, Some(token));
                stream.send("GET", "/v1/me/events", "");
                stream.skip_to("data: ");
                stream
            });
            boards.push(std::sync::Mutex::new((test_match.path, tokens, streams)));
        }
    }
    server.sql("ANALYZE");
    let (next, started) = (AtomicUsize::new(0), Instant::now());
    let times = at_once(16, |_| {
        let (mut connection, mut times) = (
            Connection::open(&server.address, None),
            Vec::<Duration>::new(),
        );
        while let Some(board) = boards.get(next.fetch_add(1, Ordering::Relaxed)) {
            let (path, tokens, streams) = &mut *board.lock().unwrap();
            for (ply, number) in LINE.into_iter().enumerate() {
                let sent = Instant::now();
                connection.headers = format!(
                    "Authorization: Bearer {}\r\nIdempotency-Key: {ply}\r\n",
                    tokens[ply % 2]
                );
                connection.time(
                    "POST",
                    &format!("{path}/moves"),
                    &format!(r#"{{"number":{number}}}"#),
                );
                streams
                    .iter_mut()
                    .for_each(|stream| stream.skip_to("data: "));
                times.push(sent.elapsed());
            }
        }
        times
    })
    .concat();
    let per_second = times.len() as f64 / started.elapsed().as_secs_f64();
    println!(
        "{per_second:.0} moves a second, each heard within {:.0} ms at the 99th percentile: {:.0} classes of {PUPILS}.",
        percentile_ms(&times, 99),
        per_second * SECONDS_A_MOVE / (PUPILS / 2) as f64
    );
}
