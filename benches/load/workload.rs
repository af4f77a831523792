//! A server with many Triple Nine matches, and clients that use them as an app does.

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde_json::json;
use uuid::Uuid;

use crate::support::Connection;
use crate::support::harness::{Cluster, Database, Server, TRIPLE_NINE, TestMatch, at_once};

pub const CLIENTS: usize = 16;
pub const REQUESTS_PER_MATCH: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Move,
    Read,
    /// Both players have an event stream open, and each move is heard on both.
    MoveWithStreams,
    /// The same in a tournament, with a clock.
    MoveInTournament,
    /// An easy bot keeps the secret, and replies to each addition by naming a digit.
    MoveAgainstBot,
}

impl Work {
    /// Of its match, after this many additions.
    pub fn version_after(self, additions: usize) -> usize {
        match self {
            Self::MoveAgainstBot => 2 + 2 * additions,
            Self::MoveInTournament => 2 + additions,
            _ => 3 + additions,
        }
    }

    fn is_heard(self) -> bool {
        matches!(self, Self::MoveWithStreams | Self::MoveInTournament)
    }
}

pub struct Run {
    pub per_second: f64,
    pub times: Vec<Duration>,
}

/// In match `n`, player `2n` guesses and player `2n + 1` or a bot keeps the secret.
pub struct Matches {
    pub server: Server,
    /// The first number that no match has.
    unused: usize,
    /// Matches to copy: between two people, against a bot, and in a tournament.
    models: [TestMatch; 3],
}

pub fn match_path(number: usize) -> String {
    format!("/v1/triple-nine/matches/{number:032}")
}

pub fn token(player: usize) -> String {
    format!("token{player}")
}

impl Matches {
    /// On a new, durable cluster with default settings.
    pub fn new() -> Self {
        let server = Server::on(&Database::create_in(Cluster::with(&[])), &[]);
        let against_bot = json!({"bot": "easy", "clues": "keeper", "game_count": 1});
        let models = [
            TestMatch::guessing(&server.guest(), &server.guest(), 297),
            TestMatch::create(&server.guest(), TRIPLE_NINE, against_bot),
            tournament_match(&server),
        ];
        server.sql("UPDATE moves SET move = '{\"secret\": 297}'");
        Self {
            server,
            unused: 0,
            models,
        }
    }

    /// Makes matches that wait for their guessers, and answers with their numbers.
    pub fn add(&mut self, count: usize, work: Work) -> Range<usize> {
        let numbers = self.unused..self.unused + count;
        self.unused = numbers.end;
        let model = match work {
            Work::MoveAgainstBot => &self.models[1].id,
            Work::MoveInTournament => &self.models[2].id,
            _ => &self.models[0].id,
        };
        let (first, last) = (numbers.start, numbers.end - 1);
        let copied = "kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed,
            private, rated, creator, bot, created_at, status, version, turn, deadline, move_counts, audience,
            turn_began_at, clock_seconds, increment_seconds, clock_ms, tournament_id, round, spectators";
        self.server.sql(&format!(
            "CREATE FUNCTION pg_temp.id(n integer) RETURNS uuid RETURN lpad(n::text, 32, '0')::uuid;
             CREATE FUNCTION pg_temp.player(n integer) RETURNS uuid RETURN lpad(n::text, 32, 'a')::uuid;
             CREATE TEMP VIEW people AS SELECT generate_series(2 * {first}, 2 * {last} + 1) AS n;
             INSERT INTO players (id, username) SELECT pg_temp.player(n), 'player' || n FROM people;
             INSERT INTO tokens
                 SELECT sha256(('token' || n)::bytea), pg_temp.player(n), now() + interval '90 days' FROM people;
             INSERT INTO matches (id, player0, player1, check_at, {copied})
                 SELECT pg_temp.id(n), CASE WHEN bot IS NULL THEN pg_temp.player(2 * n + 1) END,
                        pg_temp.player(2 * n), deadline, {copied}
                 FROM matches, generate_series({first}, {last}) n WHERE id = '{model}';
             INSERT INTO moves SELECT pg_temp.id(n), version, game, seat, played_at, move
                 FROM moves, generate_series({first}, {last}) n WHERE match_id = '{model}';
             VACUUM ANALYZE; CHECKPOINT"
        ));
        numbers
    }
}

/// One whose secret has just been chosen.
fn tournament_match(server: &Server) -> TestMatch {
    let players = [server.guest(), server.guest()];
    let terms = json!({"name": "Club", "system": "swiss", "match": {"clock_seconds": 1_800, "increment_seconds": 2}});
    let created = players[0]
        .post("/v1/triple-nine/tournaments", terms)
        .expect(201);
    let path = format!("/v1/tournaments/{}", created["id"].as_str().unwrap());
    for player in &players {
        player
            .send("PUT", &format!("{path}/players/me"), "")
            .expect(204);
    }
    let pairing = &players[0].act(&format!("{path}/rounds")).expect(201)["pairings"][0];
    let paired = TestMatch::of(&json!({"id": pairing["match_id"], "kind": "triple_nine"}));
    let keeper = players.iter().find(|it| pairing["players"][0] == it.id);
    paired.keep(keeper.unwrap(), 297).ok();
    paired
}

/// An event stream that has reported the player's match.
pub fn open_stream(server: &Server, player: usize) -> Connection {
    let mut stream = Connection::open(&server.address, Some(&token(player)));
    stream.send("GET", "/v1/me/events", "");
    stream.skip_to("data: ");
    stream
}

/// Clients that are connected and ready to share these matches out.
pub struct Clients {
    work: Work,
    clients: Vec<Mutex<Client>>,
}

struct Client {
    connection: Connection,
    /// Each match's number, and its players' streams.
    matches: Vec<(usize, Vec<Connection>)>,
}

impl Clients {
    pub fn connect(server: &Server, numbers: Range<usize>, work: Work) -> Self {
        let with_streams = |number: usize| {
            let listeners = (2 * number..2 * number + 2).filter(|_| work.is_heard());
            (
                number,
                listeners
                    .map(|player| open_stream(server, player))
                    .collect(),
            )
        };
        let share = |index| {
            numbers
                .clone()
                .skip(index)
                .step_by(CLIENTS)
                .map(with_streams)
                .collect()
        };
        let shares: Vec<_> = (0..CLIENTS).map(share).collect();
        // These come last, since the service closes a new connection that stays silent.
        let connect = |matches| {
            let connection = Connection::open(&server.address, None);
            Mutex::new(Client {
                connection,
                matches,
            })
        };
        let clients = shares.into_iter().map(connect).collect();
        Self { work, clients }
    }

    /// Makes [`REQUESTS_PER_MATCH`] requests in each match.
    pub fn run(&self) -> Run {
        let started = Instant::now();
        let times = at_once(CLIENTS, |index| {
            self.clients[index].lock().unwrap().run(self.work)
        })
        .concat();
        let per_second = times.len() as f64 / started.elapsed().as_secs_f64();
        Run { per_second, times }
    }
}

impl Client {
    fn run(&mut self, work: Work) -> Vec<Duration> {
        let (connection, mut times) = (&mut self.connection, Vec::new());
        for (number, streams) in &mut self.matches {
            let (path, token) = (match_path(*number), token(2 * *number));
            for made in 0..REQUESTS_PER_MATCH {
                connection.headers = format!("Authorization: Bearer {token}\r\n");
                if work == Work::Read {
                    times.push(connection.time("GET", &path, ""));
                    continue;
                }
                // The service refuses a wrong version, so each success shows the last move stored.
                let version = work.version_after(made);
                connection.headers += &format!("Idempotency-Key: {}\r\n", Uuid::new_v4());
                let body = format!(r#"{{"addend":1,"expected_version":{version}}}"#);
                times.push(connection.time("POST", &format!("{path}/additions"), &body));
                streams
                    .iter_mut()
                    .for_each(|stream| stream.skip_to("data: "));
            }
        }
        times
    }
}
