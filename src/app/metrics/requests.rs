//! Counts and times of requests.

use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const SECONDS: [f64; 11] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, 60.0,
];

pub struct Requests {
    counts: Family<Answered, Counter>,
    /// A series of `counts` begins at 1, so Prometheus sees no increase for its first request.
    internal_errors: Counter,
    durations: Family<Asked, Histogram, fn() -> Histogram>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Asked {
    method: String,
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answered {
    status: u16,
    #[prometheus(flatten)]
    asked: Asked,
}

impl Default for Requests {
    fn default() -> Self {
        Self {
            counts: Family::default(),
            internal_errors: Counter::default(),
            durations: Family::new_with_constructor(|| Histogram::new(SECONDS)),
        }
    }
}

impl Requests {
    pub fn register(&self, registry: &mut Registry) {
        registry.register("http_requests", "Requests answered", self.counts.clone());
        registry.register(
            "internal_errors",
            "Requests answered with 500",
            self.internal_errors.clone(),
        );
        registry.register(
            "http_request_duration_seconds",
            "Time until the answer began",
            self.durations.clone(),
        );
    }

    pub fn count(&self, method: &str, route: &str, status: u16, took: Duration) {
        let asked = Asked {
            method: method.to_owned(),
            route: route.to_owned(),
        };
        self.durations
            .get_or_create(&asked)
            .observe(took.as_secs_f64());
        self.counts.get_or_create(&Answered { status, asked }).inc();
        if status == 500 {
            self.internal_errors.inc();
        }
    }
}
