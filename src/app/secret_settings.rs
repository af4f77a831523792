//! Refusing to start on a secret that is missing or weak. No message quotes a value.

use anyhow::{bail, ensure};

use crate::app::config::{Settings, given};

const SHORTEST_TOKEN: usize = 20;
const FEWEST_GUESSES_LOG10: f64 = 14.0;

pub fn check(settings: &Settings) -> anyhow::Result<()> {
    let [database, direct, standby, webhook, key, admin, metrics] = [
        ("DATABASE_URL", &settings.database_url),
        (
            "CROSSNINE_DIRECT_DATABASE_URL",
            &settings.direct_database_url,
        ),
        ("CROSSNINE_READ_DATABASE_URL", &settings.read_database_url),
        ("CROSSNINE_WEBHOOK_URL", &settings.webhook_url),
        ("CROSSNINE_WEBHOOK_SECRET", &settings.webhook_secret),
        ("CROSSNINE_ADMIN_TOKEN", &settings.admin_token),
        ("CROSSNINE_METRICS_TOKEN", &settings.metrics_token),
    ]
    .map(|(name, setting)| (name, given(setting)));

    for (name, value) in [database, direct, standby, webhook, key, admin, metrics] {
        ensure!(
            value != Some(""),
            "{name} is empty, as when a secret is missing; give it a value, or unset it"
        );
    }
    for ((name, value), (needed, other)) in
        [(direct, database), (standby, database), (key, webhook)]
    {
        ensure!(
            value.is_none() || other.is_some(),
            "{name} is set, but {needed} is not"
        );
    }
    for (name, token) in [admin, metrics] {
        if let Some(fault) = token.and_then(fault_of_token) {
            bail!("{name} {fault}; make one with: openssl rand -base64 32");
        }
    }
    ensure!(
        admin.1.is_none() || admin.1 != metrics.1,
        "CROSSNINE_METRICS_TOKEN must differ from CROSSNINE_ADMIN_TOKEN, which can ban players"
    );
    Ok(())
}

fn fault_of_token(token: &str) -> Option<String> {
    if !token.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        Some("has a character that a header cannot carry".to_owned())
    } else if token.len() < SHORTEST_TOKEN {
        Some(format!("is shorter than {SHORTEST_TOKEN} characters"))
    } else if zxcvbn::zxcvbn(token, &["crossnine"]).guesses_log10() < FEWEST_GUESSES_LOG10 {
        Some("is too easy to guess".to_owned())
    } else {
        None
    }
}
