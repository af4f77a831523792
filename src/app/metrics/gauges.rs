use std::sync::atomic::AtomicU64;

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

type Labelled = Family<[(&'static str, &'static str); 1], Gauge<f64, AtomicU64>>;

/// Registers a gauge with one label. Readings with the same label are added up.
pub fn register(
    registry: &mut Registry,
    (name, help): (&str, &str),
    label: &'static str,
    readings: impl IntoIterator<Item = (&'static str, f64)>,
) {
    let family = Labelled::default();
    for (value, reading) in readings {
        family.get_or_create(&[(label, value)]).inc_by(reading);
    }
    registry.register(name, help, family);
}
