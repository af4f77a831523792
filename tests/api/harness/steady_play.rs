//! Clients who play match after match through two instances, whatever happens to those, and retry
//! as the app guide says.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{Client, Server, TestMatch, at_once, eventually};

pub struct SteadyPlay {
    pub addresses: RwLock<[String; 2]>,
    pub retries: AtomicUsize,
    /// The most retries that one request needed, and the longest that one took with them.
    pub worst_request: Mutex<(usize, Duration)>,
    pub turn_seconds: u32,
    pairs: Vec<[Client; 2]>,
    acknowledged: AtomicUsize,
    is_over: AtomicBool,
}

/// A match, its winner, and each move as it should be stored.
pub type Played = (TestMatch, Value, Vec<String>);

/// Ends the play also when the thread that disturbs it fails.
struct Ending<'a>(&'a SteadyPlay);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Ordering::Relaxed);
    }
}

impl SteadyPlay {
    pub fn new(servers: &[Server; 2], clients: usize) -> Self {
        Self {
            addresses: RwLock::new(servers.each_ref().map(|server| server.address.clone())),
            retries: AtomicUsize::new(0),
            worst_request: Mutex::default(),
            turn_seconds: 3_600,
            pairs: (0..clients)
                .map(|_| servers.each_ref().map(Server::guest))
                .collect(),
            acknowledged: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
        }
    }

    /// Plays until `disturb` has ended.
    pub fn during(&self, disturb: impl FnOnce() + Send) -> Vec<Played> {
        thread::scope(|scope| {
            scope.spawn(|| {
                let _ending = Ending(self);
                disturb();
            });
            at_once(self.pairs.len(), |index| {
                let rng = &mut StdRng::seed_from_u64(index as u64);
                (0..10_000)
                    .take_while(|_| !self.is_over.load(Ordering::Relaxed))
                    .map(|_| self.play_match(&self.pairs[index], rng))
                    .collect::<Vec<_>>()
            })
        })
        .concat()
    }

    pub fn let_play_go_on(&self) {
        let goal = self.acknowledged.load(Ordering::Relaxed) + 150;
        eventually("play goes on", || {
            self.acknowledged.load(Ordering::Relaxed) > goal
        });
    }

    /// Every acknowledged move must be stored once and in order, and every match replay to its result.
    pub fn check_stored(played: &[Played], sql: impl Fn(&str) -> String, reader: &Client) {
        let ids: Vec<&str> = played
            .iter()
            .map(|(test_match, ..)| &*test_match.id)
            .collect();
        // All matches of these players, so that one that was created twice shows.
        let theirs = format!(
            "WITH seated AS (SELECT unnest(ARRAY[player0, player1]) FROM matches WHERE id = ANY('{{{}}}')),
                  theirs AS (SELECT id FROM matches WHERE player0 IN (TABLE seated))",
            ids.join(",")
        );
        let stored = sql(&format!(
            "{theirs} SELECT match_id, string_agg(seat || ':' || coalesce(move->>'secret', move->>'addend', move->>'number'), ' ' ORDER BY version)
             FROM moves WHERE match_id IN (TABLE theirs) GROUP BY match_id",
        ));
        let stored: HashSet<&str> = stored.lines().collect();
        for count in [
            "SELECT count(*) FROM theirs",
            "SELECT sum(wins + losses + draws) / 4 FROM result_tallies WHERE player_id IN (TABLE seated)",
        ] {
            assert_eq!(sql(&format!("{theirs} {count}")), played.len().to_string());
        }
        for (test_match, winner, sent) in played {
            let line = format!("{}|{}", test_match.id, sent.join(" "));
            assert!(stored.contains(&*line), "{line}");
            // Reading a match replays it.
            let view = test_match.read(reader).ok();
            let result = &view["result"];
            assert_eq!(
                (&result["winner"], &result["reason"]),
                (winner, &json!("played_out"))
            );
            let games = view["games"].as_array().unwrap();
            assert!(
                games
                    .iter()
                    .all(|game| game["total"] == 999 || game["winner"] == *winner)
            );
        }
    }

    /// Sends a request with one key, to either instance, until it is acknowledged.
    fn insist(&self, player: &Client, path: &str, body: Value) -> Value {
        let mut player = player.with_key(&uuid::Uuid::new_v4().to_string());
        let (first, started) = (rand::random_range(0..2), Instant::now());
        for retries in 0..2_000 {
            player.address = self.addresses.read().unwrap()[(first + retries) % 2].clone();
            match player.try_send("POST", path, body.to_string()) {
                Ok(reply) if reply.status != 503 => {
                    assert!(reply.status < 300, "{path}: {}", reply.text);
                    self.acknowledged.fetch_add(1, Ordering::Relaxed);
                    let mut worst = self.worst_request.lock().unwrap();
                    *worst = (worst.0.max(retries), worst.1.max(started.elapsed()));
                    return reply.json;
                }
                _ => self.retries.fetch_add(1, Ordering::Relaxed),
            };
            thread::sleep(Duration::from_millis(20));
        }
        panic!("{path} was never acknowledged");
    }

    fn play_match(&self, seats: &[Client; 2], rng: &mut StdRng) -> Played {
        let (game, mut options) = if rng.random_bool(0.5) {
            ("triple-nine", json!({}))
        } else {
            ("cross-purposes", json!({"up_to": 24}))
        };
        options["opponent"] = json!(seats[1].username);
        options["turn_seconds"] = json!(self.turn_seconds);
        let test_match =
            TestMatch::of(&self.insist(&seats[0], &format!("/v1/{game}/matches"), options));
        self.insist(
            &seats[1],
            &format!("/v1/matches/{}/join", test_match.id),
            json!({}),
        );
        let mut sent = Vec::new();
        let mut play = |seat: usize, route: &str, field: &str, number: u64| {
            sent.push(format!("{seat}:{number}"));
            self.insist(
                &seats[seat],
                &format!("{}/{route}", test_match.path),
                json!({field: number}),
            )
        };

        let winner = if game == "triple-nine" {
            let wasted = [0, 1].map(|keeper| {
                let wasted = rng.random_range(0..8);
                play(keeper, "secret", "secret", 500);
                for _ in 0..wasted {
                    play(1 - keeper, "additions", "addend", 1);
                }
                play(1 - keeper, "additions", "addend", 499 - wasted);
                wasted
            });
            json!((wasted[0] != wasted[1]).then_some(u8::from(wasted[0] < wasted[1])))
        } else {
            let (mut seat, mut legal) = (1, vec![json!(12)]);
            while let Some(number) = legal.choose(rng) {
                seat = 1 - seat;
                let view = play(seat, "moves", "number", number.as_u64().unwrap());
                legal = view["games"][0]["legal_moves"].as_array().unwrap().clone();
            }
            json!(seat)
        };
        (test_match, winner, sent)
    }
}
