use serde_json::{Value, json};

use super::{Client, Reply};

/// A game's part of a path, and the least that a body needs to create a match of it.
pub type Game = (&'static str, &'static str);
pub const TRIPLE_NINE: Game = ("triple-nine", "{}");
pub const PUZZLE: Game = ("cross-purposes", r#"{"preset": "new-scientist-211"}"#);

/// A match's address.
#[derive(Clone)]
pub struct TestMatch {
    pub id: String,
    pub path: String,
}

impl TestMatch {
    pub fn of(summary: &Value) -> Self {
        let id = summary["id"].as_str().unwrap().to_owned();
        let game = summary["kind"].as_str().unwrap().replace('_', "-");
        let path = format!("/v1/{game}/matches/{id}");
        Self { id, path }
    }

    pub fn try_create(creator: &Client, (game, basics): Game, options: Value) -> Reply {
        let mut body: Value = serde_json::from_str(basics).unwrap();
        body.as_object_mut()
            .unwrap()
            .extend(options.as_object().unwrap().clone());
        creator.post(&format!("/v1/{game}/matches"), body)
    }

    #[track_caller]
    pub fn create(creator: &Client, game: Game, options: Value) -> Self {
        Self::of(&Self::try_create(creator, game, options).expect(201))
    }

    /// A match that has started, by invite code.
    #[track_caller]
    pub fn between(creator: &Client, other: &Client, game: Game, options: Value) -> Self {
        let waiting = Self::try_create(creator, game, options).expect(201);
        let code = waiting["invite_code"].as_str().unwrap();
        Self::of(&other.act(&format!("/v1/invites/{code}/accept")).ok())
    }

    /// A Triple Nine match in which `guesser` is to find `secret`.
    pub fn guessing(keeper: &Client, guesser: &Client, secret: u32) -> Self {
        let test_match = Self::between(keeper, guesser, TRIPLE_NINE, json!({}));
        test_match.keep(keeper, secret).ok();
        test_match
    }

    /// A rated match in which `winner` makes the first move and `loser` resigns.
    #[track_caller]
    pub fn rated_win(winner: &Client, loser: &Client, game: Game) -> Self {
        let test_match = Self::between(winner, loser, game, json!({"rated": true}));
        if game == TRIPLE_NINE {
            test_match.keep(winner, 297).ok();
        } else {
            test_match.cross(winner, 11).ok();
        }
        test_match.ask(loser, "resign").ok();
        test_match
    }

    pub fn read(&self, viewer: &Client) -> Reply {
        viewer.get(&self.path)
    }

    pub fn post(&self, player: &Client, route: &str, body: Value) -> Reply {
        player.post(&format!("{}/{route}", self.path), body)
    }

    /// One of the routes under `/v1/matches/{id}`.
    pub fn ask(&self, player: &Client, route: &str) -> Reply {
        player.act(&format!("/v1/matches/{}/{route}", self.id))
    }

    pub fn keep(&self, player: &Client, secret: u32) -> Reply {
        self.post(player, "secret", json!({"secret": secret}))
    }

    pub fn add(&self, player: &Client, addend: u32) -> Reply {
        self.post(player, "additions", json!({"addend": addend}))
    }

    pub fn name(&self, player: &Client, digit: u32) -> Reply {
        self.post(player, "clues", json!({"digit": digit}))
    }

    pub fn cross(&self, player: &Client, number: u32) -> Reply {
        self.post(player, "moves", json!({"number": number}))
    }

    /// Makes the move that a hint names, or for a keeper any secret.
    pub fn follow_hint(&self, player: &Client) -> Value {
        let hint = self.post(player, "hints", json!({})).ok();
        let named = |field: &str| hint[field].as_u64().map(|number| number as u32);
        match (
            named("best_move"),
            named("best_digit"),
            named("best_addend"),
        ) {
            (Some(number), ..) => self.cross(player, number),
            (_, Some(digit), _) => self.name(player, digit),
            (.., Some(addend)) => self.add(player, addend),
            _ => self.keep(player, 512),
        }
        .ok()
    }
}

pub fn ids(summaries: &[Value]) -> Vec<&str> {
    summaries
        .iter()
        .map(|summary| summary["id"].as_str().unwrap())
        .collect()
}
