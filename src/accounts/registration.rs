//! New players and guests.

use super::store::{players, tokens};
use super::{DisplayName, Password, Session, Username, held_names, sign_up_checks};
use crate::app::context::Context;
use crate::error::Result;

pub async fn register(
    context: &mut Context,
    username: Username,
    password: Password,
    display_name: DisplayName,
) -> Result<Session> {
    sign_up_checks::check_names(context, None, Some(&username), Some(&display_name)).await?;
    sign_up_checks::check_password(context, &password, username.as_str()).await?;
    let hash = password.hash(context).await?;
    let create = async |db: &mut _| {
        let player = players::insert(db, &username, Some(&hash), display_name.text()).await?;
        held_names::check_free(db, &username, player.id).await?;
        tokens::open_session(db, player, None).await
    };
    context.transaction(create).await
}

pub async fn register_guest(context: &mut Context) -> Result<Session> {
    let create = async |db: &mut _| {
        let guest = players::insert(db, &Username::for_guest(), None, None).await?;
        tokens::open_session(db, guest, None).await
    };
    context.transaction(create).await
}
