use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use prometheus_client::encoding::text;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

use super::gauges;
use super::requests::Requests;
use crate::compute::{Compute, Load};
use crate::database::Pool;
use crate::events::Events;

#[derive(Default)]
pub struct Metrics {
    pub requests: Requests,
    pools: Mutex<Vec<(&'static str, Pool)>>,
    /// When each job was to start again after it last had nothing left to do.
    jobs_due: Mutex<BTreeMap<&'static str, Instant>>,
}

impl Metrics {
    pub fn watch_pool(&self, name: &'static str, pool: &Pool) {
        let mut pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
        pools.push((name, pool.clone()));
    }

    pub fn note_job_due(&self, job: &'static str, due: Instant) {
        let mut jobs = self.jobs_due.lock().unwrap_or_else(PoisonError::into_inner);
        jobs.insert(job, due);
    }

    /// In the OpenMetrics format. The gauges are read now.
    pub fn encode(&self, events: &Events, compute: &Compute) -> Result<String, fmt::Error> {
        let registry = &mut Registry::with_prefix("crossnine");
        self.requests.register(registry);
        let waiters = ConstGauge::new(events.waiters() as i64);
        registry.register("waiters", "Open event streams and long polls", waiters);

        let pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
        let mut per_pool = |about, read: fn(deadpool::Status) -> usize| {
            let readings = pools
                .iter()
                .map(|(name, pool)| (*name, read(pool.status()) as f64));
            gauges::register(registry, about, "pool", readings);
        };
        per_pool(("pool_size", "Connections allowed"), |pool| pool.max_size);
        per_pool(("pool_in_use", "Connections in use"), |pool| {
            pool.size - pool.available
        });
        per_pool(
            ("pool_waiting", "Callers waiting for a connection"),
            |pool| pool.waiting,
        );

        let mut per_queue = |about, read: fn(Load) -> usize| {
            let readings = compute
                .loads()
                .map(|(name, load)| (name, read(load) as f64));
            gauges::register(registry, about, "queue", readings);
        };
        per_queue(("compute_running", "Computations running"), |load| {
            load.running
        });
        per_queue(("compute_waiting", "Computations waiting"), |load| {
            load.waiting
        });

        let jobs = self.jobs_due.lock().unwrap_or_else(PoisonError::into_inner);
        let lags = jobs
            .iter()
            .map(|(job, due)| (*job, due.elapsed().as_secs_f64()));
        let about = (
            "job_lag_seconds",
            "How long a job has been busy or failing without catching up",
        );
        // Prometheus keeps the label `job` for itself.
        gauges::register(registry, about, "job_name", lags);

        let mut encoded = String::new();
        text::encode(&mut encoded, registry)?;
        Ok(encoded)
    }
}
