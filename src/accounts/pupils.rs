//! The accounts that a class owns. Each is entered by a code, and by nothing else.

use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::password::NO_PASSWORD;
use super::store::{players, tokens};
use super::{Session, Username, pupil_account};
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::text::typed_code::TypedCode;

/// Tablets are shared, so a token ends with the school day unless the pupil asks for longer.
const SCHOOL_DAY_HOURS: i32 = 10;

/// Its 60 random bits need no slow hash.
pub type SignInCode = TypedCode<12, 4>;

pub struct NewPupil {
    pub id: Uuid,
    pub name: String,
    pub code: SignInCode,
}

fn hash_of(code: &SignInCode) -> Vec<u8> {
    Sha256::digest(&code.0).to_vec()
}

/// Their ids are in the order of the names.
pub async fn create(
    db: &mut Connection,
    class: Uuid,
    names: &[String],
    batch: Uuid,
) -> Result<Vec<NewPupil>> {
    let new = |name: &String| NewPupil {
        id: Uuid::now_v7(),
        name: name.clone(),
        code: SignInCode::generate(),
    };
    let pupils: Vec<NewPupil> = names.iter().map(new).collect();
    let (ids, usernames, hashes): (Vec<_>, Vec<_>, Vec<_>) = (pupils.iter())
        .map(|pupil| {
            (
                pupil.id,
                Username::for_pupil().to_string(),
                hash_of(&pupil.code),
            )
        })
        .collect();
    let insert = sqlx::query!(
        "WITH accounts AS (
             INSERT INTO players (id, username, display_name, class_id, password_hash)
             SELECT *, $4::uuid, $5::text FROM unnest($1::uuid[], $2::text[], $3::text[])
         )
         INSERT INTO pupils (player_id, code_hash, batch_id) SELECT *, $7::uuid FROM unnest($1, $6::bytea[])",
        &ids,
        &usernames,
        names,
        class,
        NO_PASSWORD,
        &hashes,
        batch
    );
    insert.execute(db).await?;
    Ok(pupils)
}

/// Also signs the pupil out. Call it in a transaction.
pub async fn replace_code(db: &mut Connection, pupil: Uuid) -> Result<SignInCode> {
    let code = SignInCode::generate();
    players::lock(db, pupil).await?;
    let replace = sqlx::query!(
        "UPDATE pupils SET code_hash = $2 WHERE player_id = $1",
        pupil,
        hash_of(&code)
    );
    replace.execute(&mut *db).await?;
    tokens::revoke(db, pupil, None, None).await?;
    Ok(code)
}

pub fn no_such_pupil() -> Error {
    Code::NotFound
        .because("The class has no pupil with this id.")
        .with_reason(Reason::NoSuchPlayer)
}

pub fn wrong_code() -> Error {
    Code::WrongCredentials
        .because("sign_in_code: no pupil has this code. It has 12 letters and digits. Check it, or ask your teacher.")
        .with_field("sign_in_code")
}

/// Call it in a transaction.
pub async fn sign_in(db: &mut Connection, code: &SignInCode, stays: bool) -> Result<Session> {
    let hash = hash_of(code);
    let owner = || sqlx::query_scalar!("SELECT player_id FROM pupils WHERE code_hash = $1", hash);
    let pupil = owner()
        .fetch_optional(&mut *db)
        .await?
        .ok_or_else(wrong_code)?;
    let pupil = players::lock(db, pupil).await?.ok_or_else(wrong_code)?;
    // Again under the lock, since the teacher may just have replaced it.
    owner()
        .fetch_optional(&mut *db)
        .await?
        .ok_or_else(wrong_code)?;
    tokens::note_pupil_active(db, pupil.id).await?;
    let mut session = tokens::open_session(db, pupil, None).await?;
    if !stays {
        tokens::fix_expiry(db, &mut session, SCHOOL_DAY_HOURS).await?;
    }
    Ok(session)
}

/// Fails unless all of these players, who are locked, are in the class.
pub async fn check_all_in(db: &mut Connection, players: &[Uuid], class: Uuid) -> Result<()> {
    let are_in = members_among(db, players, class).await?.len() == players.len();
    are_in.then_some(()).ok_or_else(pupil_account)
}

/// Those who are its pupils or its teachers.
pub async fn members_among(
    db: &mut Connection,
    players: &[Uuid],
    class: Uuid,
) -> Result<Vec<Uuid>> {
    let members = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM unnest(class_members($2, true)) AS id WHERE id = ANY($1)"#,
        players,
        class
    );
    Ok(members.fetch_all(db).await?)
}
