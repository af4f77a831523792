//! Keeping explorers, progress and old matches' ratings up to date, a batch of each step at a time.

use crate::app::context::Context;
use crate::error::Result;
use crate::history::analysis::queue::{self, Step};
use crate::history::{analysis, horizon};
use crate::ratings;

/// Every step but judging. Answers whether more may be due.
pub async fn keep_up(context: &mut Context) -> Result<bool> {
    horizon::advance(context.db().await?).await?;
    let due = queue::due(
        context.db().await?,
        &[Step::Count, Step::Rate, Step::Forget],
    )
    .await?;
    let mut has_more = due.contains(&Step::Count) && analysis::count(context).await?;
    // Until old matches are rated, time away is unknown and deleted players' ratings are needed.
    if due.contains(&Step::Rate) {
        return analysis::rate(context).await.map(|()| true);
    }
    has_more |= due.contains(&Step::Forget) && analysis::forget(context).await?;
    Ok(ratings::follow_absences(context.db().await?).await? || has_more)
}

/// Apart from the rest, so that no count waits for a solver.
pub async fn judge(context: &mut Context) -> Result<bool> {
    let due = queue::due(context.db().await?, &[Step::Judge]).await?;
    Ok(!due.is_empty() && analysis::judge(context).await?)
}
