//! What a tournament does to its matches.

use uuid::Uuid;

use super::load::load_and_expire;
use super::retry::retry_for_match;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::error::Result;
use crate::matches::commit::{Change, commit};

/// Cancels the match unless it has ended.
pub async fn call_off(context: &mut Context, id: Uuid) -> Result<()> {
    let cancel = async |context: &mut Context| {
        let mut current = load_and_expire(context, id, Viewer::Service).await?;
        current.call_off();
        if current.is_ending() {
            commit(context, Change::Update(&mut current), None).await?;
        }
        Ok(current)
    };
    retry_for_match(context, None, cancel).await.map(drop)
}
