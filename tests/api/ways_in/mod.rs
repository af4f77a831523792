//! Adding, removing or replacing a way to sign in needs recent proof, and a change or recovery of
//! the password leaves no other way in.

mod intruder;
mod new_password;
mod proof;
mod races;

use crate::harness::{Client, Reply, Server};

/// All that the database holds of the ways into a player's account, apart from tokens.
fn stored_ways_in(server: &Server, player_id: &str) -> String {
    server.sql(&format!(
        "SELECT username, password_hash FROM players WHERE id = '{player_id}';
         SELECT * FROM identities WHERE player_id = '{player_id}' ORDER BY id;
         SELECT * FROM recovery_codes WHERE player_id = '{player_id}'"
    ))
}

#[track_caller]
fn id_of(player: &Client) -> String {
    player.get("/v1/me").ok()["id"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_unconfirmed(reply: Reply) {
    reply.refused(403, "proof_needed", "identity_not_confirmed");
}
