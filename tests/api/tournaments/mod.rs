mod crashes;
mod running;
mod untidy;

use serde_json::Value;

use crate::harness::{Client, Server, TestTournament};

fn guests(server: &Server, count: usize) -> Vec<Client> {
    (0..count).map(|_| server.guest()).collect()
}

fn standing(tournament: &TestTournament, player: &Client) -> Value {
    let standings = tournament.get("/standings");
    let found = standings["items"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["id"] == player.id);
    found.unwrap().clone()
}

fn takes_part(round: &Value, player: &Client) -> bool {
    round.to_string().contains(&player.id)
}
