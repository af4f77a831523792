//! Telling who an ID token stands for.

use chrono::{DateTime, Utc};
use openidconnect::core::CoreJwsSigningAlgorithm::{
    EcdsaP256Sha256, EcdsaP384Sha384, EdDsa, RsaSsaPkcs1V15Sha256, RsaSsaPssSha256,
};
use openidconnect::core::{CoreIdToken, CoreIdTokenVerifier, CoreJsonWebKeySet};
use openidconnect::{ClaimsVerificationError, ClientId, IssuerUrl, Nonce};
use sha2::{Digest, Sha256};

use super::keys::Keys;
use crate::error::{Code, Error, Result};
use crate::reason::Reason;

const LONGEST_TOKEN: usize = 16 << 10;
/// The specification's own limit.
const LONGEST_SUBJECT: usize = 255;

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

    /// A token that has a nonce needs it given, and one that has none must come without.
    pub async fn verify(&self, id_token: &str, nonce: Option<&str>) -> Result<Identity> {
        let token = (id_token.len() <= LONGEST_TOKEN).then(|| id_token.trim().parse().ok());
        let token: CoreIdToken = token.flatten().ok_or_else(|| {
            refusal(
                Reason::NotIdToken,
                "is not an ID token. An access token will not do.",
            )
        })?;
        // Read unchecked, only to choose the provider whose keys will check it.
        let reader = CoreIdTokenVerifier::new_insecure_without_verification();
        let any_nonce = |_: Option<&Nonce>| Ok(());
        let claimed = token.claims(&reader, any_nonce).map_err(explain)?;
        let provider = (self
            .0
            .iter()
            .find(|known| known.issuer == *claimed.issuer()))
        .ok_or_else(|| {
            refusal(
                Reason::UnknownIssuer,
                "is from a provider that is not set up.",
            )
        })?;
        let audience = (claimed.audiences().iter())
            .find(|&audience| provider.audiences.contains(audience))
            .ok_or_else(wrong_audience)?;
        let check = |keys| provider.check(&token, audience, nonce, keys);
        let knows_key = |checked: &Result<_, _>| {
            !matches!(
                checked,
                Err(ClaimsVerificationError::SignatureVerification(_))
            )
        };

        let checked = match provider.keys.fresh().map(check).filter(knows_key) {
            Some(checked) => checked,
            None => match provider.keys.refresh().await {
                Ok(keys) => check(keys),
                Err(cause) => (provider.keys.usable().map(check).filter(knows_key))
                    .ok_or_else(|| provider.is_away(&cause))?,
            },
        };
        let identity = checked.map_err(explain)?;
        if identity.subject.len() > LONGEST_SUBJECT || identity.subject.contains('\0') {
            return Err(refusal(
                Reason::NotIdToken,
                "has a subject that cannot be stored.",
            ));
        }
        Ok(identity)
    }
}

impl Provider {
    fn check(
        &self,
        token: &CoreIdToken,
        audience: &str,
        nonce: Option<&str>,
        keys: CoreJsonWebKeySet,
    ) -> Result<Identity, ClaimsVerificationError> {
        let client = ClientId::new(audience.to_owned());
        let verifier = CoreIdTokenVerifier::new_public_client(client, self.issuer.clone(), keys)
            .set_other_audience_verifier_fn(|other| self.audiences.contains(other))
            .set_allowed_algs([
                RsaSsaPkcs1V15Sha256,
                RsaSsaPssSha256,
                EcdsaP256Sha256,
                EcdsaP384Sha384,
                EdDsa,
            ]);
        let claims = match nonce {
            Some(nonce) => token.claims(&verifier, &Nonce::new(nonce.to_owned())),
            None => token.claims(&verifier, |claimed: Option<&Nonce>| {
                claimed.map_or(Ok(()), |_| Err(String::new()))
            }),
        }?;
        let text = token.to_string();
        let signed = text.rsplit_once('.').map_or(&*text, |(signed, _)| signed);
        Ok(Identity {
            issuer: self.issuer.to_string(),
            subject: claims.subject().to_string(),
            token_digest: Sha256::digest(signed).into(),
            expires_at: claims.expiration(),
        })
    }

    fn is_away(&self, cause: &str) -> Error {
        Error::unavailable("The sign-in provider is not answering. Try again shortly.")
            .caused_by(format!("the keys of {}: {cause}", self.issuer.as_str()))
    }
}

/// In our own words, since the crate's quote the token's claims.
fn explain(error: ClaimsVerificationError) -> Error {
    use ClaimsVerificationError::*;
    match error {
        Expired(_) => refusal(
            Reason::IdTokenExpired,
            "has expired. Get a new one from the provider.",
        ),
        InvalidAudience(_) => wrong_audience(),
        InvalidNonce(_) => refusal(
            Reason::WrongNonce,
            "does not go with `nonce`. Send exactly the nonce that you gave the provider.",
        ),
        SignatureVerification(_) => {
            refusal(Reason::WrongSignature, "is not signed by its provider.")
        }
        _ => refusal(Reason::NotIdToken, "is of a kind that cannot be checked."),
    }
}

fn wrong_audience() -> Error {
    refusal(
        Reason::WrongAudience,
        "was issued to an app that is not set up.",
    )
}

fn refusal(reason: Reason, fault: &str) -> Error {
    Code::WrongCredentials
        .because(format!("id_token {fault}"))
        .with_field("id_token")
        .with_reason(reason)
}
