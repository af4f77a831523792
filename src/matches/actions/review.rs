use crate::app::context::Context;
use crate::compute::Work;
use crate::error::Result;
use crate::games::Advisor;
use crate::matches::model::{Match, Status};

/// A review of each game that was begun.
pub async fn review<G: Advisor>(context: &mut Context, finished: &Match) -> Result<Vec<G::Review>> {
    finished.record.check_status(Status::Finished)?;
    let series = finished.series::<G>()?;
    let judge = move || series.games().iter().map(G::review).collect();
    context.compute(Work::Advice, judge).await
}
