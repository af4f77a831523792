//! Keeping explorers, progress and old matches' ratings up to date, a batch of each step at a time.

use crate::app::context::Context;
use crate::error::Result;
use crate::history::analysis::backfill::{self, Phase};
use crate::history::analysis::queue::{self, Step};
use crate::history::{analysis, horizon};
use crate::ratings;

/// Every step but judging. Answers whether more may be due.
pub async fn keep_up(context: &mut Context) -> Result<bool> {
    let phase = backfill::phase(context.db().await?).await?;
    let (steps, mut has_more): (&[Step], bool) = match phase {
        Phase::Indexing(below) => {
            backfill::index(context, below).await?;
            (&[Step::Count], true)
        }
        Phase::Rating => {
            if !analysis::rate(context).await? {
                backfill::finish(context.db().await?).await?;
            }
            (&[Step::Count], true)
        }
        Phase::Over => (
            &[Step::Count, Step::Rate, Step::Forget],
            ratings::follow_absences(context.db().await?).await?,
        ),
    };
    let is_indexed = !matches!(phase, Phase::Indexing(_));
    if is_indexed {
        horizon::advance(context.db().await?).await?;
    }
    // Searches are incomplete until all is indexed, so counting old matches waits for that.
    has_more |= take_steps(context, steps, is_indexed).await?;
    Ok(has_more)
}

/// Apart from the rest, so that no count waits for a solver.
pub async fn judge(context: &mut Context) -> Result<bool> {
    take_steps(context, &[Step::Judge], true).await
}

async fn take_steps(context: &mut Context, steps: &[Step], with_old: bool) -> Result<bool> {
    let mut has_more = false;
    for lane in queue::due_lanes(context.db().await?, steps).await? {
        has_more |= match lane.step {
            _ if lane.is_old && !with_old => false,
            Step::Count => analysis::count(context, lane).await?,
            Step::Judge => analysis::judge(context, lane).await?,
            Step::Rate => analysis::rate(context).await?,
            Step::Forget => analysis::forget(context).await?,
        };
    }
    Ok(has_more)
}
