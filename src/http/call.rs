//! Who is calling.

use std::future::{Ready, ready};
use std::mem;
use std::net::IpAddr;

use actix_web::dev::Payload;
use actix_web::http::header::{self, HeaderMap};
use actix_web::{FromRequest, HttpRequest, web};
use uuid::Uuid;

use super::client_address::client_address;
use super::input::Fingerprint;
use super::state::AppState;
use crate::access::Viewer;
use crate::accounts::{self, Player, TokenHash};
use crate::app::context::Context;
use crate::app::idempotency::IdempotencyKey;
use crate::classes::{self, Task};
use crate::database::{Pool, Standby};
use crate::error::{Code, Error, Reason, Result};
use crate::games::Kind;
use crate::matches::{self, Match};
use crate::rate_limits::{Allowance, Guess};

const LONGEST_KEY: usize = 255;

/// A request and its context. The token is checked when the handler asks, so that no database
/// connection is held while a slow body arrives.
pub struct Call {
    pub context: Context,
    pub request: HttpRequest,
    address: IpAddr,
    /// The holder of the token, once that is known.
    player: Option<Player>,
    has_left_standby: bool,
}

impl FromRequest for Call {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let state = request.app_data::<web::Data<AppState>>();
        let pool = request.app_data::<web::Data<Pool>>();
        let call = state.zip(pool).map(|(state, pool)| {
            let address = client_address(request, &state.trusted_proxies);
            Self {
                context: Context::new(
                    state.services.clone(),
                    pool.get_ref().clone(),
                    Some(address),
                ),
                request: request.clone(),
                address,
                player: None,
                has_left_standby: false,
            }
        });
        ready(call.ok_or_else(|| Error::internal("the app has no state")))
    }
}

pub fn bearer_token(headers: &HeaderMap) -> Result<&str> {
    headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, token)| token.trim())
        .ok_or_else(|| {
            Code::Unauthenticated
                .because(
                    "Send the header `Authorization: Bearer TOKEN`. POST /v1/guests gives a token.",
                )
                .with_reason(Reason::TokenMissing)
        })
}

impl Call {
    pub fn token(&self) -> Result<TokenHash> {
        bearer_token(self.request.headers()).map(TokenHash::of)
    }

    /// Where a token is optional, a bad one is still an error.
    pub fn optional_token(&self) -> Result<Option<TokenHash>> {
        let is_sent = self.request.headers().contains_key(header::AUTHORIZATION);
        is_sent.then(|| self.token()).transpose()
    }

    pub async fn player(&mut self) -> Result<Player> {
        if let Some(player) = &self.player {
            return Ok(player.clone());
        }
        let token = self.token()?;
        let player = accounts::authenticate(&mut self.context, &token).await?;
        self.context.services.rate_limits.charge_player(player.id)?;
        Ok(self.player.insert(player).clone())
    }

    /// For whatever a pupil's teacher looks after, or a pupil is kept from.
    pub async fn non_pupil(&mut self) -> Result<Player> {
        let player = self.player().await?;
        player.check_not_pupil().map(|()| player)
    }

    /// The homework that the request names, which must be the caller's.
    pub async fn task(&mut self, id: Option<Uuid>) -> Result<Option<Task>> {
        let Some(id) = id else {
            return Ok(None);
        };
        let pupil = self.player().await?;
        classes::own_task(&mut self.context, &pupil, id)
            .await
            .map(Some)
    }

    /// Whether the token is the operator's.
    pub fn is_operator(&self) -> bool {
        let state = self.request.app_data::<web::Data<AppState>>();
        let known = state.and_then(|state| state.admin_token.as_ref());
        known
            .zip(self.token().ok())
            .is_some_and(|(known, sent)| known.as_bytes() == sent.as_bytes())
    }

    pub async fn viewer(&mut self) -> Result<Viewer> {
        match self.optional_token()? {
            Some(_) => Ok(Viewer::Player(self.player().await?.id)),
            None => Ok(Viewer::Anonymous),
        }
    }

    /// A match that the caller may see, and the caller, mostly in a single statement. `kind` is
    /// the game that the route is for, if it is for one.
    pub async fn visible_match(&mut self, id: Uuid, kind: Option<Kind>) -> Result<(Match, Viewer)> {
        let token = self.optional_token()?;
        let (found, viewer) = matches::load_for(&mut self.context, id, token.as_ref()).await?;
        if let Some(player) = viewer.id() {
            self.context.services.rate_limits.charge_player(player)?;
        }
        let found = found.ok_or_else(matches::not_found)?;
        found.record.check_visible(kind, viewer)?;
        Ok((found, viewer))
    }

    /// Runs `read` on the standby if there is one and the caller has no token, so that players
    /// always read their own writes. What fails there, if only because it has yet to arrive, is read
    /// from the primary, as is everything after it.
    pub async fn read_history<T>(
        &mut self,
        mut read: impl AsyncFnMut(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let may_lag = self.optional_token()?.is_none() && !self.has_left_standby;
        let standby = self
            .request
            .app_data::<Option<Standby>>()
            .and_then(Option::as_ref);
        if let Some(standby) = standby.filter(|standby| may_lag && standby.is_usable()) {
            let on_standby = self.context.fork_to(standby.pool.clone());
            let on_primary = mem::replace(&mut self.context, on_standby);
            let outcome = read(self).await;
            self.context = on_primary;
            if outcome.is_ok() {
                return outcome;
            }
        }
        self.has_left_standby = true;
        read(self).await
    }

    pub async fn player_and_key(
        &mut self,
        request: Fingerprint,
    ) -> Result<(Player, Option<IdempotencyKey>)> {
        let player = self.player().await?;
        let key = self.key(player.id, request)?;
        Ok((player, key))
    }

    /// The player's `Idempotency-Key`, tied to this request.
    pub fn key(&self, player: Uuid, request: Fingerprint) -> Result<Option<IdempotencyKey>> {
        let Some(header) = self.request.headers().get("idempotency-key") else {
            return Ok(None);
        };
        let text = match header.as_bytes() {
            [b'"', quoted @ .., b'"'] if !quoted.is_empty() => quoted,
            bare => bare,
        };
        if !(1..=LONGEST_KEY).contains(&String::from_utf8_lossy(text).chars().count()) {
            return Err(
                Error::invalid_field("Idempotency-Key", "from 1 to 255 characters")
                    .with_reason(Reason::WrongLength)
                    .with_range(1..=LONGEST_KEY),
            );
        }
        Ok(Some(IdempotencyKey::new(player, text.to_vec(), request)))
    }

    /// Counts the request against an allowance of the caller's address.
    pub fn charge(&self, allowance: Allowance) -> Result<()> {
        let rate_limits = &self.context.services.rate_limits;
        rate_limits.charge(self.address, allowance)
    }

    /// Makes an attempt that counts against the caller's address if its guess is wrong.
    pub async fn guess<T>(
        &mut self,
        guess: Guess,
        attempt: impl AsyncFnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (services, address) = (self.context.services.clone(), self.address);
        (services.rate_limits.guess(address, guess, attempt(self))).await
    }

    /// Fails while the caller's address has used up its CPU time.
    pub fn check_work_allowance(&self) -> Result<()> {
        self.context.services.rate_limits.work.check(self.address)
    }

    /// The caller's address, unless limits are off.
    pub fn limited_address(&self) -> Option<String> {
        let rate_limits = &self.context.services.rate_limits;
        rate_limits.is_on().then(|| self.address.to_string())
    }
}
