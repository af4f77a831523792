//! The code that stands in for a forgotten password.

use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::database::Connection;
use crate::error::{Code, Error, Result};
use crate::text::typed_code::TypedCode;

/// Its 100 random bits need no slow hash, and cannot be guessed at any rate.
pub type RecoveryCode = TypedCode<20, 4>;

pub(super) fn hash_of(code: &RecoveryCode) -> Vec<u8> {
    Sha256::digest(&code.0).to_vec()
}

async fn stored_hash(db: &mut Connection, player: Uuid) -> Result<Option<Vec<u8>>> {
    let hash = sqlx::query_scalar!(
        "SELECT hash FROM recovery_codes WHERE player_id = $1",
        player
    );
    Ok(hash.fetch_optional(db).await?)
}

pub(super) async fn exists(db: &mut Connection, player: Uuid) -> Result<bool> {
    Ok(stored_hash(db, player).await?.is_some())
}

pub(super) async fn check(db: &mut Connection, player: Uuid, code: &RecoveryCode) -> Result<()> {
    let is_right = stored_hash(db, player).await? == Some(hash_of(code));
    is_right.then_some(()).ok_or_else(wrong_code)
}

pub(super) fn wrong_code() -> Error {
    Code::WrongCredentials.because(
        "The username or the recovery code is wrong, or the code has been used or replaced. \
         A code looks like 7KQM-2X9D-W4HT-B0ZC-5NRA.",
    )
}
