use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::error::{Code, Error, Reason};

/// Lets people and secret scanners tell what a leaked token is.
const PREFIX: &str = "c9_";

/// A bearer token, shown once to its owner and never stored.
pub struct Token(String);

impl Token {
    pub(super) fn generate() -> Self {
        let bits: [u8; 32] = rand::random();
        Self(format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bits)))
    }

    pub(super) fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }

    pub fn reveal(self) -> String {
        self.0
    }
}

/// A token's 256 random bits need no slow hash.
#[derive(Clone)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Half of the hash, which tells nothing of the token.
    pub(super) fn device_id(&self) -> Uuid {
        Uuid::from_bytes(std::array::from_fn(|place| self.0[place]))
    }
}

pub fn signed_out() -> Error {
    Code::Unauthenticated
        .because("The token is unknown, expired or revoked. Sign in again with POST /v1/tokens.")
        .with_reason(Reason::TokenInvalid)
}
