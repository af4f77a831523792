//! The client for the service's own requests: to the webhook, and to sign-in providers.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, Url};

use crate::app::loopback::is_loopback;

/// Whether nobody on a network can read or change what passes.
pub fn is_protected(url: &Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && url.host_str().is_some_and(is_loopback))
}

/// For requests that begin at `url`. From https they never step down to http. Plain http is for what
/// is near, so it is shown to no proxy that the environment names.
pub fn client(url: &Url, redirects: Policy, time_limit: Duration) -> reqwest::Result<Client> {
    // This fails only if it has been done before.
    #[expect(
        deprecated,
        reason = "the database's TLS uses ring, and one library is enough"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let client = Client::builder()
        .user_agent(concat!("crossnine/", env!("CARGO_PKG_VERSION")))
        .redirect(redirects)
        .timeout(time_limit);
    if url.scheme() == "https" {
        client.https_only(true).build()
    } else {
        client.no_proxy().build()
    }
}

/// The error with its causes, and without the URL, which may hold a secret.
pub fn describe(error: reqwest::Error) -> String {
    format!("{:#}", anyhow::Error::from(error.without_url()))
}
