//! Rate limits. Each instance counts for itself.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;

use actix_web::HttpRequest;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use ipnet::IpNet;
use uuid::Uuid;

use crate::config::{Settings, Switch};
use crate::error::{Error, Result};

/// What one address may use. Each has room for a class of thirty acting at once.
#[derive(Clone, Copy)]
pub enum Allowance {
    Requests,
    /// New accounts, sign-ins and changes of password.
    Credentials,
    InviteCodes,
    /// Milliseconds of solver time, as asked for.
    Work,
}

pub struct Guards {
    is_on: bool,
    trusted_proxies: Vec<IpNet>,
    requests: Limit<IpAddr>,
    credentials: Limit<IpAddr>,
    invite_codes: Limit<IpAddr>,
    work: Limit<IpAddr>,
    players: Limit<Uuid>,
}

impl Guards {
    pub fn new(settings: &Settings) -> Self {
        Self {
            is_on: settings.rate_limits == Switch::On,
            trusted_proxies: settings.trusted_proxies.clone(),
            requests: Limit::new("requests from this address", 1_500, 6_000),
            credentials: Limit::new("sign-ins and new accounts from this address", 120, 30),
            invite_codes: Limit::new("invite codes tried from this address", 60, 30),
            work: Limit::new("solver calls from this address", 60_000, 60_000),
            players: Limit::new("requests by this player", 200, 600),
        }
    }

    pub fn charge(&self, request: &HttpRequest, allowance: Allowance, cost: u32) -> Result<()> {
        let limit = match allowance {
            Allowance::Requests => &self.requests,
            Allowance::Credentials => &self.credentials,
            Allowance::InviteCodes => &self.invite_codes,
            Allowance::Work => &self.work,
        };
        self.limited_address(request)
            .map_or(Ok(()), |address| limit.charge(&address, cost))
    }

    pub fn charge_player(&self, player: Uuid) -> Result<()> {
        match self.is_on {
            true => self.players.charge(&player, 1),
            false => Ok(()),
        }
    }

    /// The client's address, unless limits are off.
    ///
    /// A client can write what it likes at the start of `X-Forwarded-For`, so it is read from the
    /// end, and only for as long as each hop is a trusted proxy.
    pub fn limited_address(&self, request: &HttpRequest) -> Option<IpAddr> {
        let mut address = request
            .peer_addr()
            .filter(|_| self.is_on)?
            .ip()
            .to_canonical();
        let lines: Vec<_> = request.headers().get_all("x-forwarded-for").collect();
        let mut hops = lines
            .iter()
            .rev()
            .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        while self
            .trusted_proxies
            .iter()
            .any(|proxies| proxies.contains(&address))
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            address = hop;
        }
        Some(match address {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// Forgets whoever has a full allowance again, to bound memory.
    pub fn tidy(&self) {
        for limit in [
            &self.requests,
            &self.credentials,
            &self.invite_codes,
            &self.work,
        ] {
            limit.tidy();
        }
        self.players.tidy();
    }
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    let address = hop
        .parse()
        .or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()));
    address.ok().map(|address: IpAddr| address.to_canonical())
}

struct Limit<K: Clone + Eq + Hash> {
    what: &'static str,
    limiter: DefaultKeyedRateLimiter<K>,
}

impl<K: Clone + Eq + Hash> Limit<K> {
    fn new(what: &'static str, at_once: u32, per_minute: u32) -> Self {
        let quota = Quota::per_minute(at_least_one(per_minute)).allow_burst(at_least_one(at_once));
        let limiter = DefaultKeyedRateLimiter::keyed(quota);
        Self { what, limiter }
    }

    fn charge(&self, key: &K, cost: u32) -> Result<()> {
        let verdict = self
            .limiter
            .check_key_n(key, at_least_one(cost))
            .map_err(Error::internal)?;
        verdict.map_err(|refusal| {
            Error::rate_limited(
                self.what,
                refusal.wait_time_from(self.limiter.clock().now()),
            )
        })
    }

    fn tidy(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}
