//! Telling who an ID token stands for.

use chrono::{DateTime, Utc};
use openidconnect::IssuerUrl;
use openidconnect::core::CoreJsonWebKeySet;

use super::id_token::IdToken;
use super::keys::Keys;
use crate::error::{Code, Error, Reason, Result};

/// An account at a provider. Its email address is no part of it, since addresses change hands.
pub struct Identity {
    pub issuer: String,
    pub subject: String,
    /// SHA-256 of the token's signed part, so that a signature written anew is the same token.
    pub token_digest: [u8; 32],
    pub expires_at: DateTime<Utc>,
}

pub struct Providers(Vec<Provider>);

struct Provider {
    issuer: IssuerUrl,
    /// An app has one client id for each platform.
    audiences: Vec<String>,
    keys: Keys,
}

impl Providers {
    pub fn new(pairs: &[(IssuerUrl, String)]) -> reqwest::Result<Self> {
        let mut providers: Vec<Provider> = Vec::new();
        for (issuer, audience) in pairs.iter().cloned() {
            match providers.iter_mut().find(|known| known.issuer == issuer) {
                Some(known) => known.audiences.push(audience),
                None => providers.push(Provider {
                    keys: Keys::new(issuer.clone())?,
                    audiences: vec![audience],
                    issuer,
                }),
            }
        }
        Ok(Self(providers))
    }

    /// A nonce is checked only if it is given, since some SDKs add one that the app never sees.
    pub async fn verify(&self, id_token: &str, nonce: Option<&str>) -> Result<Identity> {
        let token = IdToken::read(id_token).ok_or_else(|| {
            refusal(
                Reason::NotIdToken,
                "is not an ID token. An access token will not do.",
            )
        })?;
        let provider = self.0.iter().find(|known| known.is_called(&token.issuer));
        let provider = provider.ok_or_else(|| {
            refusal(
                Reason::UnknownIssuer,
                "is from a provider that is not set up.",
            )
        })?;
        let is_ours = |audience| provider.audiences.contains(audience);
        if token.audiences.is_empty() || !token.audiences.iter().all(is_ours) {
            return Err(refusal(
                Reason::WrongAudience,
                "was issued to an app that is not set up.",
            ));
        }
        if token.expires_at <= Utc::now() {
            return Err(refusal(
                Reason::IdTokenExpired,
                "has expired. Get a new one from the provider.",
            ));
        }
        if !provider.has_signed(&token).await? {
            return Err(refusal(
                Reason::WrongSignature,
                "is not signed by its provider.",
            ));
        }
        if nonce.is_some_and(|nonce| !token.has_nonce(nonce)) {
            return Err(refusal(
                Reason::WrongNonce,
                "does not go with `nonce`. Send the nonce that you gave the provider.",
            ));
        }
        Ok(Identity {
            issuer: provider.issuer.to_string(),
            token_digest: token.digest(),
            expires_at: token.expires_at,
            subject: token.subject,
        })
    }
}

impl Provider {
    /// Google leaves out the scheme in some of its tokens.
    fn is_called(&self, name: &str) -> bool {
        let issuer = self.issuer.as_str();
        issuer == name
            || issuer
                .split_once("://")
                .is_some_and(|(_, rest)| rest == name)
    }

    async fn has_signed(&self, token: &IdToken<'_>) -> Result<bool> {
        let is_signer = |keys: CoreJsonWebKeySet| token.is_signed_by(&keys);
        if self.keys.fresh().is_some_and(is_signer) {
            return Ok(true);
        }
        match self.keys.refresh().await {
            Ok(keys) => Ok(is_signer(keys)),
            Err(_) if self.keys.usable().is_some_and(is_signer) => Ok(true),
            Err(cause) => Err(Error::unavailable(
                "The sign-in provider is not answering. Try again shortly.",
            )
            .caused_by(format!("the keys of {}: {cause}", self.issuer.as_str()))),
        }
    }
}

fn refusal(reason: Reason, fault: &str) -> Error {
    Code::WrongCredentials
        .because(format!("id_token {fault}"))
        .with_field("id_token")
        .with_reason(reason)
}
