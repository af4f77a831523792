//! The code on the blackboard, by which children add themselves.

use std::slice;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::class::hold;
use super::names::Name;
use super::pupils::enrol;
use crate::accounts::pupils::{self, SignInCode};
use crate::accounts::{self, Session};
use crate::app::context::Context;
use crate::app::idempotency::retry;
use crate::database::{Connection, is_duplicate};
use crate::error::{Code, Error, Reason, Result};
use crate::text::typed_code::TypedCode;

const MINUTES_GOOD: i32 = 15;

pub type JoinCode = TypedCode<6, 6>;

/// A code in place of any earlier one, and when it expires.
pub async fn open_joining(
    context: &mut Context,
    class: Uuid,
    caller: Uuid,
) -> Result<(JoinCode, DateTime<Utc>)> {
    let open = async |db: &mut Connection| {
        hold(db, class, caller).await?;
        let code = JoinCode::generate();
        let update = sqlx::query_scalar!(
            r#"UPDATE classes SET join_code = $2, join_expires_at = now() + make_interval(mins => $3)
               WHERE id = $1 RETURNING join_expires_at AS "expires_at!""#,
            class,
            code.0,
            MINUTES_GOOD
        );
        match update.fetch_one(db).await {
            Err(error) if is_duplicate(&error, "classes_join_code_key") => Err(Error::contended()),
            expires_at => Ok((code, expires_at?)),
        }
    };
    retry(context, async |it| it.transaction(&open).await).await
}

pub async fn close_joining(context: &mut Context, class: Uuid, caller: Uuid) -> Result<()> {
    let close = async |db: &mut Connection| {
        hold(db, class, caller).await?;
        let update = sqlx::query!(
            "UPDATE classes SET join_code = NULL, join_expires_at = NULL WHERE id = $1",
            class
        );
        Ok(update.execute(db).await.map(drop)?)
    };
    context.transaction(close).await
}

fn unknown_code() -> Error {
    Code::NotFound
        .because("join_code: no class has this code now. It has 6 letters and digits, and is good for 15 minutes.")
        .with_field("join_code")
        .with_reason(Reason::NoSuchJoinCode)
}

pub async fn join(
    context: &mut Context,
    typed: &str,
    name: &str,
    stays: bool,
) -> Result<(Session, SignInCode)> {
    let name = Name::parse("name", name)?;
    let code = JoinCode::parse(typed).ok_or_else(unknown_code)?;
    accounts::check_words(context, "name", name.text.clone()).await?;
    let join = async |db: &mut Connection| {
        let class = sqlx::query_scalar!(
            "SELECT id FROM classes WHERE join_code = $1 AND join_expires_at > now() FOR NO KEY UPDATE",
            code.0
        );
        let class = class
            .fetch_optional(&mut *db)
            .await?
            .ok_or_else(unknown_code)?;
        let (mut new, entered) = enrol(db, class, slice::from_ref(&name), Uuid::now_v7()).await?;
        let code = new
            .pop()
            .ok_or_else(|| Error::internal("no pupil was made"))?
            .code;
        Ok((pupils::sign_in(db, &code, stays).await?, code, entered))
    };
    let (session, code, entered) = context.transaction(join).await?;
    context.services.events.announce(entered);
    Ok((session, code))
}
