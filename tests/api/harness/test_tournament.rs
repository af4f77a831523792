use serde_json::{Value, json};

use super::{Client, Reply, TestMatch};

/// A tournament of Cross Purposes on the board of puzzle 211, unless its body says otherwise.
pub struct TestTournament {
    pub id: String,
    pub path: String,
    pub organiser: Client,
}

impl TestTournament {
    pub fn try_create(organiser: &Client, more: Value) -> Reply {
        let mut body =
            json!({"name": "Club", "system": "swiss", "match": {"preset": "new-scientist-211"}});
        body.as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        organiser.post("/v1/cross-purposes/tournaments", body)
    }

    #[track_caller]
    pub fn create(organiser: &Client, players: &[Client], more: Value) -> Self {
        let id = Self::try_create(organiser, more).expect(201)["id"]
            .as_str()
            .unwrap()
            .to_owned();
        let created = Self {
            path: format!("/v1/tournaments/{id}"),
            id,
            organiser: organiser.clone(),
        };
        for player in players {
            created.enter(player).expect(204);
        }
        created
    }

    pub fn enter(&self, player: &Client) -> Reply {
        player.send("PUT", &format!("{}/players/me", self.path), "")
    }

    pub fn withdraw(&self, caller: &Client, player: &str) -> Reply {
        caller.delete(&format!("{}/players/{player}", self.path))
    }

    /// One of the organiser's `POST` routes.
    pub fn ask(&self, route: &str) -> Reply {
        self.organiser.act(&format!("{}/{route}", self.path))
    }

    #[track_caller]
    pub fn get(&self, rest: &str) -> Value {
        self.organiser.get(&format!("{}{rest}", self.path)).ok()
    }

    #[track_caller]
    pub fn start_round(&self) -> Value {
        self.ask("rounds").expect(201)
    }

    /// Each match of the round, with its players in seat order.
    pub fn boards<'a>(round: &Value, players: &'a [Client]) -> Vec<(TestMatch, [&'a Client; 2])> {
        let board = |pairing: &Value| {
            let player = |seat: usize| {
                players
                    .iter()
                    .find(|it| pairing["players"][seat] == it.id)
                    .unwrap()
            };
            let summary = json!({"id": pairing["match_id"], "kind": "cross_purposes"});
            (TestMatch::of(&summary), [player(0), player(1)])
        };
        round["pairings"]
            .as_array()
            .unwrap()
            .iter()
            .map(board)
            .collect()
    }

    /// Both move in each match, and then the seat that `loser` gives for its place resigns.
    #[track_caller]
    pub fn play(round: &Value, players: &[Client], loser: impl Fn(usize) -> usize) {
        for (place, (test_match, seats)) in Self::boards(round, players).into_iter().enumerate() {
            test_match.cross(seats[0], 11).ok();
            test_match.cross(seats[1], 33).ok();
            test_match.ask(seats[loser(place)], "resign").ok();
        }
    }
}
