use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use unicode_normalization::UnicodeNormalization;

use crate::context::Context;
use crate::error::{Error, Result};

const SHORTEST: usize = 8;
const LONGEST: usize = 128;

/// OWASP's minimum for Argon2id: 19 MiB, two passes, one lane.
const COST: Params = match Params::new(19_456, 2, 1, None) {
    Ok(cost) => cost,
    Err(_) => panic!("the cost is within Argon2's limits"),
};

/// In Unicode's composed form, so that it matches however a keyboard spells its accents.
/// It has no `Debug`, and so cannot reach a log.
pub struct Password(String);

impl Password {
    /// A password to be set.
    pub fn choose(text: &str) -> Result<Self> {
        let password = Self::attempt("password", text)?;
        if password.0.chars().count() < SHORTEST {
            return Err(wrong_length("password"));
        }
        Ok(password)
    }

    /// A password to be checked. A short one is merely wrong.
    pub fn attempt(field: &str, text: &str) -> Result<Self> {
        let composed: String = text.nfc().take(LONGEST + 1).collect();
        if composed.chars().count() > LONGEST {
            return Err(wrong_length(field));
        }
        Ok(Self(composed))
    }

    pub(super) async fn hash(self, context: &mut Context) -> Result<String> {
        let hash = move || argon2().hash_password(self.0.as_bytes());
        let hashed = context.compute().passwords.run(hash).await?;
        Ok(hashed.map_err(Error::internal)?.to_string())
    }

    /// With no hash to compare, this takes just as long, so that timing shows nothing.
    pub(super) async fn matches(self, context: &mut Context, hash: Option<String>) -> Result<bool> {
        let Some(hash) = hash else {
            return self.hash(context).await.map(|_| false);
        };
        let hash = PasswordHash::new(&hash).map_err(Error::internal)?;
        let verify = move || argon2().verify_password(self.0.as_bytes(), &hash).is_ok();
        context.compute().passwords.run(verify).await
    }
}

fn argon2() -> Argon2<'static> {
    Argon2::new(Algorithm::Argon2id, Version::V0x13, COST)
}

fn wrong_length(field: &str) -> Error {
    Error::invalid(format!(
        "{field}: a password has {SHORTEST} to {LONGEST} characters"
    ))
}
