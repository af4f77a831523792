//! The requests that use or change a way into an account.

use serde_json::{Value, json};

use super::{Client, Reply, Server};

impl Client {
    pub const NEW_PASSWORD: &str = "purple monkey dishwasher";

    pub fn put(&self, path: &str, body: Value) -> Reply {
        self.send("PUT", path, body.to_string())
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, "")
    }

    pub fn register(&self, username: &str, password: &str) -> Reply {
        let body = json!({"username": username, "password": password});
        self.post("/v1/players", body)
    }

    pub fn sign_in_by(&self, id_token: &str) -> Reply {
        self.post("/v1/tokens/oidc", json!({"id_token": id_token}))
    }

    /// The device that a sign-in, a registration or a recovery opened.
    #[track_caller]
    pub fn enter(&self, reply: Reply) -> Self {
        self.signed_in(&reply.expect(201))
    }

    pub fn prove(&self, proof: Value) -> Reply {
        self.post("/v1/tokens/current/proof", proof)
    }

    pub fn link(&self, id_token: &str) -> Reply {
        self.put("/v1/me/identities", json!({"id_token": id_token}))
    }

    #[track_caller]
    pub fn identities(&self) -> Vec<Value> {
        self.all("/v1/me/identities?")
    }

    pub fn unlink(&self, identity: &Value) -> Reply {
        let id = identity["id"].as_str().unwrap();
        self.delete(&format!("/v1/me/identities/{id}"))
    }

    pub fn change_password(&self, current: &str, new: &str) -> Reply {
        let body = json!({"current_password": current, "password": new});
        self.put("/v1/me/credentials", body)
    }

    pub fn ask_recovery_code(&self, password: &str) -> Reply {
        let body = json!({"current_password": password});
        self.post("/v1/me/recovery-code", body)
    }

    #[track_caller]
    pub fn new_recovery_code(&self) -> String {
        code_in(&self.ask_recovery_code(Self::PASSWORD).expect(201))
    }

    pub fn recover(&self, username: &str, code: &str, password: &str) -> Reply {
        let body = json!({"username": username, "recovery_code": code, "password": password});
        self.post("/v1/recoveries", body)
    }
}

impl Server {
    /// Given [`Server::OPERATOR`].
    #[track_caller]
    pub fn operators_code(&self, username: &str) -> String {
        let path = format!("/v1/admin/players/{username}/recovery-code");
        code_in(&self.operator().act(&path).expect(201))
    }

    /// Makes every token's last proof this much older.
    pub fn age_proofs(&self, seconds: u32) {
        self.sql(&format!(
            "UPDATE tokens SET proved_at = proved_at - interval '{seconds} seconds'"
        ));
    }

    pub fn make_tokens_stale(&self) {
        self.age_proofs(601);
    }
}

#[track_caller]
pub fn code_in(answer: &Value) -> String {
    answer["recovery_code"].as_str().unwrap().to_owned()
}
