//! What an instance tells Prometheus.

mod gauges;
mod registry;
mod requests;

pub use registry::Metrics;
