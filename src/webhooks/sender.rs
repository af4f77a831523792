//! Posting an event, signed as the Standard Webhooks specification says.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context as _, ensure};
use chrono::Utc;
use reqwest::Url;
use reqwest::header::CONTENT_TYPE;
use reqwest::redirect::Policy;
use standardwebhooks::{HEADER_WEBHOOK_ID, HEADER_WEBHOOK_SIGNATURE, HEADER_WEBHOOK_TIMESTAMP};
use uuid::Uuid;

use super::pause::Pause;
use crate::app::outbound;
use crate::error::{Error, Result};

/// The shortest that the specification recommends.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(15);
/// The specification's shortest key, 24 bytes, in base 64.
const SHORTEST_SECRET: usize = 32;

pub struct Webhook {
    url: Url,
    /// Two while the secret is being changed.
    signers: Vec<standardwebhooks::Webhook>,
    client: reqwest::Client,
    pub pause: Pause,
}

impl Webhook {
    /// Its errors quote neither setting, as both may be secret.
    pub fn new(url: &str, secrets: Option<&str>) -> anyhow::Result<Self> {
        let url = Url::parse(url).ok().filter(stays_private).context(
            "CROSSNINE_WEBHOOK_URL must be https, since events hold names and push tokens; http will \
             do for loopback, a private address or a host name with no dot",
        )?;
        let advice = "CROSSNINE_WEBHOOK_SECRET must be whsec_ and then 24 or more random bytes in \
            base 64; make one with: echo whsec_$(openssl rand -base64 32)";
        let signer = |secret: &str| {
            let key = secret.trim().trim_start_matches("whsec_");
            ensure!(key.len() >= SHORTEST_SECRET, advice);
            standardwebhooks::Webhook::new(key).ok().context(advice)
        };
        let signers = secrets.context(advice)?.split(',').map(signer);
        Ok(Self {
            signers: signers.collect::<anyhow::Result<_>>()?,
            client: outbound::client(&url, Policy::none(), TIME_LIMIT)?,
            url,
            pause: Pause::default(),
        })
    }

    /// Fails unless the receiver answers with a success in time.
    pub async fn post(&self, id: Uuid, body: String) -> Result<()> {
        let (id, now) = (id.to_string(), Utc::now().timestamp());
        let signatures: Vec<_> = (self.signers.iter())
            .map(|signer| {
                signer
                    .sign(&id, now, body.as_bytes())
                    .map_err(Error::internal)
            })
            .collect::<Result<_>>()?;
        let request = (self.client.post(self.url.clone()))
            .header(CONTENT_TYPE, "application/json")
            .header(HEADER_WEBHOOK_ID, id)
            .header(HEADER_WEBHOOK_TIMESTAMP, now)
            .header(HEADER_WEBHOOK_SIGNATURE, signatures.join(" "))
            .body(body);
        let failure = match request.send().await {
            Ok(answer) if answer.status().is_success() => return Ok(()),
            Ok(answer) => {
                self.pause.heed(&answer);
                format!("it answered {}", answer.status())
            }
            Err(error) => outbound::describe(error),
        };
        Err(Error::unavailable(&format!(
            "The webhook took no event: {failure}"
        )))
    }
}

/// Whether the events are encrypted, or keep off the internet, as between two containers.
fn stays_private(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default();
    let is_near = match host.trim_matches(['[', ']']).parse() {
        Ok(IpAddr::V4(address)) => address.is_private(),
        Ok(IpAddr::V6(address)) => address.is_unique_local(),
        Err(_) => !host.contains('.'),
    };
    outbound::is_protected(url) || (url.scheme() == "http" && is_near)
}

#[cfg(test)]
mod tests {
    #[test]
    fn plain_http_is_only_for_what_is_near() {
        let is_taken = |url: &str| super::stays_private(&url.parse().unwrap());
        for url in [
            "https://example.org",
            "http://[::1]:80",
            "http://10.0.0.7",
            "http://push:8000",
        ] {
            assert!(is_taken(url), "{url}");
        }
        for url in [
            "http://example.org",
            "http://192.0.2.1",
            "http://[2001:db8::1]",
            "ftp://push",
        ] {
            assert!(!is_taken(url), "{url}");
        }
    }
}
