use std::cell::RefCell;

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::password_hash::{self, try_generate_salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use unicode_normalization::UnicodeNormalization;

use crate::app::context::Context;
use crate::compute::Work;
use crate::error::{Code, Error, Reason, Result};

const SHORTEST: usize = 8;
const LONGEST: usize = 128;

/// OWASP's minimum for Argon2id: 19 MiB, two passes, one lane.
const COST: Params = match Params::new(19_456, 2, 1, None) {
    Ok(cost) => cost,
    Err(_) => panic!("the cost is within Argon2's limits"),
};

/// Stands for the password of a full player who has none. It is a hash that nothing matches, so
/// signing in with a password needs no special case, and null still means a guest.
pub(super) const NO_PASSWORD: &str = "$argon2id$v=19$m=19456,t=2,p=1\
    $AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";

/// In Unicode's composed form, so that it matches however a keyboard spells its accents.
/// It has no `Debug`, and so cannot reach a log.
pub struct Password(pub(super) String);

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
        let salt =
            Salt::new(&try_generate_salt().map_err(Error::internal)?).map_err(Error::internal)?;
        let hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: ParamsString::try_from(&COST).map_err(Error::internal)?,
            salt: Some(salt),
            hash: Some(self.digest(context, COST, salt).await?),
        };
        Ok(hash.to_string())
    }

    /// With no hash to compare, this takes just as long, so that timing shows nothing.
    pub(super) async fn matches(self, context: &mut Context, hash: Option<String>) -> Result<bool> {
        let Some(hash) = hash else {
            return self.hash(context).await.map(|_| false);
        };
        let stored = PasswordHash::new(&hash).map_err(Error::internal)?;
        let cost = Params::try_from(&stored).map_err(Error::internal)?;
        let salt = stored
            .salt
            .ok_or_else(|| Error::internal("a password's hash has no salt"))?;
        // `Output` compares in constant time.
        Ok(stored.hash == Some(self.digest(context, cost, salt).await?))
    }

    async fn digest(self, context: &mut Context, cost: Params, salt: Salt) -> Result<Output> {
        let digest = move || argon2id(self.0.as_bytes(), &salt, cost);
        context
            .compute(Work::Passwords, digest)
            .await?
            .map_err(Error::internal)
    }
}

fn argon2id(password: &[u8], salt: &[u8], cost: Params) -> password_hash::Result<Output> {
    thread_local! {
        /// Reused, because an allocator may keep every block of this size that it is given back.
        static MEMORY: RefCell<Vec<Block>> = RefCell::default();
    }
    let mut digest = [0; Params::DEFAULT_OUTPUT_LEN];
    MEMORY.with_borrow_mut(|memory| {
        memory.resize(cost.block_count(), Block::default());
        Argon2::new(Algorithm::Argon2id, Version::V0x13, cost).hash_password_into_with_memory(
            password,
            salt,
            &mut digest,
            memory,
        )
    })?;
    Ok(Output::new(&digest)?)
}

fn wrong_length(field: &str) -> Error {
    Error::invalid(format!(
        "{field}: a password has {SHORTEST} to {LONGEST} characters"
    ))
    .with_field(field)
    .with_reason(Reason::WrongLength)
    .with_range(SHORTEST..=LONGEST)
}

pub(super) fn wrong_credentials() -> Error {
    Code::WrongCredentials.because("The username or the password is wrong.")
}

pub(super) fn wrong_password(field: &str) -> Error {
    Code::WrongCredentials
        .because(format!("{field}: that is not your password."))
        .with_field(field)
        .with_reason(Reason::WrongPassword)
}

pub(super) fn current_password_missing() -> Error {
    Error::invalid_field("current_password", "needed, since you have a password")
        .with_reason(Reason::Missing)
}
