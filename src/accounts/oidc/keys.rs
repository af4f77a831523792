//! A provider's signing keys, cached.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use openidconnect::IssuerUrl;
use openidconnect::core::CoreJsonWebKeySet;
use reqwest::Url;
use reqwest::redirect::Policy;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep_until};

use crate::app::outbound;

/// A key that its provider has withdrawn is trusted for this long at most,
const FRESH_FOR: Duration = Duration::from_hours(1);
/// or for this long while the provider cannot be reached.
const USABLE_FOR: Duration = Duration::from_hours(24);
/// So that made-up key ids cannot make us flood the provider.
const BETWEEN_FETCHES: Duration = Duration::from_secs(1);
const TIME_LIMIT: Duration = Duration::from_secs(4);
const MOST_REDIRECTS: usize = 5;

pub struct Keys {
    issuer: IssuerUrl,
    client: reqwest::Client,
    cached: watch::Sender<Option<(CoreJsonWebKeySet, Instant)>>,
    last_fetch: Mutex<Option<Fetch>>,
}

struct Fetch {
    ended_at: Instant,
    outcome: Result<CoreJsonWebKeySet, Arc<str>>,
}

/// The part of a provider's discovery document that we need.
#[derive(Deserialize)]
struct Discovery {
    jwks_uri: String,
}

impl Keys {
    pub fn new(issuer: IssuerUrl) -> reqwest::Result<Self> {
        let redirects = Policy::custom(|next| {
            if outbound::is_protected(next.url()) {
                Policy::limited(MOST_REDIRECTS).redirect(next)
            } else {
                next.error("it leads to an address that is not https")
            }
        });
        Ok(Self {
            client: outbound::client(issuer.url(), redirects, TIME_LIMIT)?,
            issuer,
            cached: watch::Sender::default(),
            last_fetch: Mutex::default(),
        })
    }

    pub fn fresh(&self) -> Option<CoreJsonWebKeySet> {
        self.younger_than(FRESH_FOR)
    }

    pub fn usable(&self) -> Option<CoreJsonWebKeySet> {
        self.younger_than(USABLE_FOR)
    }

    fn younger_than(&self, age: Duration) -> Option<CoreJsonWebKeySet> {
        let (keys, fetched_at) = self.cached.borrow().clone()?;
        (fetched_at.elapsed() < age).then_some(keys)
    }

    /// Asks the provider. Callers who wait meanwhile share the answer.
    pub async fn refresh(&self) -> Result<CoreJsonWebKeySet, Arc<str>> {
        let asked_at = Instant::now();
        let mut last_fetch = self.last_fetch.lock().await;
        match &*last_fetch {
            Some(fetch) if fetch.ended_at > asked_at => return fetch.outcome.clone(),
            Some(fetch) => sleep_until(fetch.ended_at + BETWEEN_FETCHES).await,
            None => {}
        }
        let outcome = self.fetch().await;
        let outcome = outcome.map_err(|error| error.to_string().into());
        let ended_at = Instant::now();
        if let Ok(keys) = &outcome {
            self.cached.send_replace(Some((keys.clone(), ended_at)));
        }
        last_fetch
            .insert(Fetch { ended_at, outcome })
            .outcome
            .clone()
    }

    async fn fetch(&self) -> anyhow::Result<CoreJsonWebKeySet> {
        let issuer = self.issuer.trim_end_matches('/');
        let document = format!("{issuer}/.well-known/openid-configuration");
        let discovery: Discovery = self.get(document.parse()?).await?;
        let keys = discovery.jwks_uri.parse()?;
        ensure!(outbound::is_protected(&keys), "its jwks_uri is not https");
        self.get(keys).await
    }

    async fn get<T: DeserializeOwned>(&self, url: Url) -> anyhow::Result<T> {
        let answer = async {
            self.client
                .get(url)
                .send()
                .await?
                .error_for_status()?
                .json()
                .await
        };
        answer
            .await
            .map_err(|error| anyhow!(outbound::describe(error)))
    }
}
