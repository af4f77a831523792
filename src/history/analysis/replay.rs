//! The part of a step that reads and replays matches, before anything is locked.

use uuid::Uuid;

use super::queue::{self, Step};
use crate::access::Viewer;
use crate::app::context::Context;
use crate::compute::Work;
use crate::database::Connection;
use crate::error::Result;
use crate::matches::{self, Match, Record};

/// Matches from the queue, each with what was found in it.
pub struct Batch<T> {
    step: Step,
    findings: Vec<(Record, T)>,
}

/// Claims up to `limit` matches and examines them. It also answers whether more may be due.
pub async fn examine<T: Send + 'static>(
    context: &mut Context,
    step: Step,
    limit: usize,
    examine_one: fn(&Match) -> Result<T>,
) -> Result<(Batch<T>, bool)> {
    let db = context.db().await?;
    let mut claimed = queue::claim(db, step, limit).await?;
    let has_more = claimed.len() == limit;
    let found = matches::matches_in_order(db, &claimed, Viewer::Service).await?;
    let examine_all = move || -> Vec<(Record, T)> {
        let examined = found.into_iter().filter_map(|ended| {
            let found = examine_one(&ended);
            let found = found.inspect_err(|error| tracing::warn!(%error, "cannot analyse a match"));
            Some((ended.record, found.ok()?))
        });
        examined.collect()
    };
    let findings = context.compute(Work::Analysis, examine_all).await?;

    // The rest are corrupt, and wait to be mended.
    if findings.len() < claimed.len() {
        claimed.retain(|&id| findings.iter().all(|(record, _)| record.id != id));
        queue::put_off(context.db().await?, step, &claimed).await?;
    }
    Ok((Batch { step, findings }, has_more))
}

impl<T> Batch<T> {
    /// The findings that this transaction must store. Another instance has stored any others.
    pub async fn take_off_queue(mut self, db: &mut Connection) -> Result<Vec<(Record, T)>> {
        queue::lock(db).await?;
        let ids: Vec<Uuid> = self.findings.iter().map(|(record, _)| record.id).collect();
        let removed = queue::remove(db, self.step, &ids).await?;
        self.findings
            .retain(|(record, _)| removed.contains(&record.id));
        Ok(self.findings)
    }
}
