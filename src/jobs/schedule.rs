//! Which jobs there are, and how often each runs.

use std::time::{Duration, Instant};

use tokio::task::{JoinHandle, spawn_local};
use tracing::Instrument;

use super::notifications::Notifier;
use super::{analysis, cleanup, due_matches, probes};
use crate::app::context::Context;
use crate::database::Database;
use crate::error::Result;

/// Well within the two seconds in which a deadline must take effect, or a beat be missed.
const OFTEN: Duration = Duration::from_millis(400);
const SOON: Duration = Duration::from_secs(1);
const SELDOM: Duration = Duration::from_secs(10 * 60);
const RETRY_WITHIN: Duration = Duration::from_secs(10);

pub fn start(context: &Context, database: &Database) -> Vec<JoinHandle<()>> {
    // Its own connection, so that a backlog of other work does not pass for an outage.
    let heartbeat_pool = database.pool(1);
    // Its own too, so that old matches delay no deadline.
    let analysis = &context.fork_to(database.pool(2));
    let mut jobs = vec![
        repeat("heartbeat", OFTEN, context, async move |_| {
            probes::beat(&heartbeat_pool).await
        }),
        repeat("deadlines", OFTEN, context, due_matches::enforce_deadlines),
        repeat("bots", OFTEN, context, due_matches::play_bots),
        repeat("tournaments", OFTEN, context, due_matches::run_tournaments),
        repeat("analysis", OFTEN, analysis, analysis::keep_up),
        repeat("accuracy", OFTEN, analysis, analysis::judge),
        repeat("classes", SOON, analysis, crate::classes::erase_some),
        repeat("cleanup", SELDOM, context, cleanup::delete_expired),
    ];
    jobs.extend(database.standby(1).map(|standby| {
        repeat("standby", OFTEN, context, async move |_| {
            probes::check_standby(&standby).await
        })
    }));
    let notifier = context.services.webhook.clone().map(Notifier::new);
    jobs.extend(notifier.map(|notifier| {
        repeat("webhook", OFTEN, context, async move |context| {
            notifier.send_due(context).await
        })
    }));
    jobs
}

/// Runs `step` for ever. It answers whether it has more to do, and is then run again at once.
fn repeat(
    job: &'static str,
    pause: Duration,
    context: &Context,
    step: impl AsyncFn(&mut Context) -> Result<bool> + 'static,
) -> JoinHandle<()> {
    let context = context.fork();
    let running = async move {
        let metrics = &context.services.metrics;
        metrics.note_job_due(job, Instant::now());
        let mut was_failing = false;
        loop {
            let outcome = step(&mut context.fork()).await;
            match (&outcome, was_failing) {
                (Err(error), false) => tracing::warn!(%error, "a job is failing"),
                (Ok(_), true) => tracing::info!("a job works again"),
                _ => {}
            }
            was_failing = outcome.is_err();
            match outcome {
                Ok(true) => {}
                Ok(false) => {
                    metrics.note_job_due(job, Instant::now() + pause);
                    tokio::time::sleep(pause).await;
                }
                Err(_) => tokio::time::sleep(pause.min(RETRY_WITHIN)).await,
            }
        }
    };
    spawn_local(running.instrument(tracing::error_span!("job", job)))
}
