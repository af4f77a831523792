use std::sync::Arc;
use std::time::Duration;

use crate::accounts::oidc::Providers;
use crate::app::config::{Settings, Switch, given};
use crate::app::metrics::Metrics;
use crate::compute::Compute;
use crate::events::Events;
use crate::rate_limits::RateLimits;
use crate::rate_limits::Shares;
use crate::webhooks::Webhook;

const MOST_EXPORTS: usize = 64;

/// What the whole process shares. None of it is state that another instance would need.
pub struct Services {
    pub compute: Compute,
    pub events: Arc<Events>,
    pub metrics: Metrics,
    pub rate_limits: RateLimits,
    /// Each download under way holds a page of its matches in memory.
    pub exports: Shares,
    pub webhook: Option<Arc<Webhook>>,
    pub providers: Providers,
    pub proof_time: Duration,
    pub has_word_filter: bool,
}

impl Services {
    pub fn start(settings: &Settings) -> anyhow::Result<Self> {
        let work_per_minute = Duration::from_secs(settings.work_seconds.get().into());
        let rate_limits = RateLimits::new(settings.rate_limits == Switch::On, work_per_minute);
        let secret = settings.webhook_secret.as_deref();
        let webhook = given(&settings.webhook_url).map(|url| Webhook::new(url, secret));
        Ok(Self {
            webhook: webhook.transpose()?.map(Arc::new),
            providers: Providers::new(&settings.oidc_providers)?,
            proof_time: Duration::from_secs(settings.proof_seconds.get().into()),
            has_word_filter: settings.sign_up_checks == Switch::On,
            compute: Compute::start(settings.compute_threads(), rate_limits.work.clone())?,
            events: Arc::default(),
            metrics: Metrics::default(),
            rate_limits,
            exports: Shares::new(MOST_EXPORTS, MOST_EXPORTS / 2),
        })
    }
}
