//! Reading an ID token. Only the claims that we use are read: providers write the others in many
//! ways, and the `openidconnect` crate refuses a whole token for one that it does not expect.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use chrono::{DateTime, Utc};
use openidconnect::core::CoreJwsSigningAlgorithm::{
    self, EcdsaP256Sha256, EcdsaP384Sha384, EdDsa, RsaSsaPkcs1V15Sha256, RsaSsaPssSha256,
};
use openidconnect::core::{CoreJsonWebKey, CoreJsonWebKeySet};
use openidconnect::{JsonWebKey, JsonWebKeyId};
use serde::Deserialize;
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};

const LONGEST_TOKEN: usize = 16 << 10;
/// The specification's own limit.
const LONGEST_SUBJECT: usize = 255;
/// None has a shared secret, which a public key could be passed off as.
const ALGORITHMS: [CoreJwsSigningAlgorithm; 5] = [
    RsaSsaPkcs1V15Sha256,
    RsaSsaPssSha256,
    EcdsaP256Sha256,
    EcdsaP384Sha384,
    EdDsa,
];
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// Nothing in it is to be believed until [`IdToken::is_signed_by`] says so.
pub struct IdToken<'a> {
    pub issuer: String,
    pub subject: String,
    pub audiences: Vec<String>,
    pub expires_at: DateTime<Utc>,
    nonce: Option<String>,
    header: Header,
    signed_part: &'a str,
    signature: Vec<u8>,
}

#[derive(Deserialize)]
struct Header {
    alg: CoreJwsSigningAlgorithm,
    kid: Option<JsonWebKeyId>,
    typ: Option<String>,
    /// Extensions that a reader must understand. We know none.
    crit: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Claims {
    iss: String,
    sub: String,
    aud: Audiences,
    exp: f64,
    nonce: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Audiences {
    One(String),
    Many(Vec<String>),
}

impl<'a> IdToken<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        if text.len() > LONGEST_TOKEN {
            return None;
        }
        let (signed_part, signature) = text.trim().rsplit_once('.')?;
        let (header, claims) = signed_part.split_once('.')?;
        let header: Header = serde_json::from_slice(&BASE64.decode(header).ok()?).ok()?;
        let claims: Claims = serde_json::from_slice(&BASE64.decode(claims).ok()?).ok()?;
        let is_storable =
            (1..=LONGEST_SUBJECT).contains(&claims.sub.len()) && !claims.sub.contains('\0');
        if !is_storable || header.crit.is_some() || !header.typ.as_deref().is_none_or(is_plain_type)
        {
            return None;
        }
        Some(Self {
            issuer: claims.iss,
            subject: claims.sub,
            audiences: match claims.aud {
                Audiences::One(audience) => vec![audience],
                Audiences::Many(audiences) => audiences,
            },
            expires_at: DateTime::from_timestamp(claims.exp as i64, 0)?,
            nonce: claims.nonce,
            header,
            signed_part,
            signature: BASE64.decode(signature).ok()?,
        })
    }

    pub fn is_signed_by(&self, keys: &CoreJsonWebKeySet) -> bool {
        let Header { alg, kid, .. } = &self.header;
        let has_signed = |key: &CoreJsonWebKey| {
            (kid.is_none() || kid.as_ref() == key.key_id())
                && (key.verify_signature(alg, self.signed_part.as_bytes(), &self.signature)).is_ok()
        };
        ALGORITHMS.contains(alg) && keys.keys().iter().any(has_signed)
    }

    /// Apps that sign in with Apple give it the nonce's SHA-256, in hex.
    pub fn has_nonce(&self, nonce: &str) -> bool {
        let hashed: String = (Sha256::digest(nonce).iter())
            .map(|byte| format!("{byte:02x}"))
            .collect();
        (self.nonce.as_deref()).is_some_and(|own| own == nonce || own.eq_ignore_ascii_case(&hashed))
    }

    pub fn digest(&self) -> [u8; 32] {
        Sha256::digest(self.signed_part).into()
    }
}

/// Access tokens and logout tokens have types of their own, such as `at+jwt`.
fn is_plain_type(media_type: &str) -> bool {
    let media_type = media_type.to_ascii_lowercase();
    matches!(
        media_type.trim_start_matches("application/"),
        "jwt" | "jose"
    )
}
