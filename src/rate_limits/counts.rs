//! How many requests an address or a player may make.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use uuid::Uuid;

use super::WorkAllowance;
use super::debts::Debts;
use crate::error::{Code, Error, Reason, Result};

/// An address earns back one wrong guess in this time.
const WRONG_GUESS: Duration = Duration::from_secs(2);
/// A join code is short, so guesses at it come back more slowly.
const WRONG_JOIN_CODE: Duration = Duration::from_secs(30);

/// What one address may use. Each has room for a school.
#[derive(Clone, Copy)]
pub enum Allowance {
    Requests,
    NewAccounts,
    NewPupils(usize),
}

/// What could be found by trying. Only wrong guesses are limited, so any number of people who
/// know theirs can share an address.
#[derive(Clone, Copy)]
pub enum Guess {
    Credentials,
    InviteCode,
    /// Apart from other credentials, since a whole school mistypes them.
    PupilCode,
    JoinCode,
}

pub struct RateLimits {
    is_on: bool,
    requests: Limit<IpAddr>,
    new_accounts: Limit<IpAddr>,
    new_pupils: Limit<IpAddr>,
    wrong_credentials: Debts,
    wrong_invite_codes: Debts,
    wrong_pupil_codes: Debts,
    wrong_join_codes: Debts,
    pub work: Arc<WorkAllowance>,
    players: Limit<Uuid>,
}

impl RateLimits {
    pub fn new(is_on: bool, work_per_minute: Duration) -> Self {
        Self {
            is_on,
            requests: Limit::new(
                Reason::TooManyRequests,
                "requests from this address",
                1_500,
                6_000,
            ),
            new_accounts: Limit::new(
                Reason::TooManySignIns,
                "new accounts from this address",
                400,
                60,
            ),
            new_pupils: Limit::new(
                Reason::TooManySignIns,
                "new pupils from this address",
                1_500,
                60,
            ),
            wrong_credentials: wrong_guesses(
                Reason::TooManySignIns,
                "failed sign-ins from this address",
                120,
            ),
            wrong_invite_codes: wrong_guesses(
                Reason::TooManyInviteCodes,
                "unknown invite codes from this address",
                60,
            ),
            wrong_pupil_codes: wrong_guesses(
                Reason::TooManySignIns,
                "wrong sign-in codes from this address",
                400,
            ),
            wrong_join_codes: Debts::new(
                Reason::TooManySignIns,
                "wrong join codes from this address",
                WRONG_JOIN_CODE * 119,
            ),
            work: Arc::new(WorkAllowance::new(is_on.then_some(work_per_minute))),
            players: Limit::new(Reason::TooManyRequests, "requests by this player", 200, 600),
        }
    }

    /// When they are off, so are the caps on what one player may have open.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn charge(&self, address: IpAddr, allowance: Allowance) -> Result<()> {
        match allowance {
            _ if !self.is_on => Ok(()),
            Allowance::Requests => self.requests.charge(&address),
            Allowance::NewAccounts => self.new_accounts.charge(&address),
            Allowance::NewPupils(count) => {
                (0..count).try_for_each(|_| self.new_pupils.charge(&address))
            }
        }
    }

    pub fn charge_player(&self, player: Uuid) -> Result<()> {
        if self.is_on {
            self.players.charge(&player)?;
        }
        Ok(())
    }

    /// Makes the `attempt` unless the address has guessed wrong too often, and counts it if wrong.
    pub async fn guess<T>(
        &self,
        address: IpAddr,
        guess: Guess,
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let (debts, wrong, cost) = match guess {
            Guess::Credentials => (&self.wrong_credentials, Code::WrongCredentials, WRONG_GUESS),
            Guess::PupilCode => (&self.wrong_pupil_codes, Code::WrongCredentials, WRONG_GUESS),
            Guess::JoinCode => (&self.wrong_join_codes, Code::NotFound, WRONG_JOIN_CODE),
            Guess::InviteCode => (&self.wrong_invite_codes, Code::NotFound, WRONG_GUESS),
        };
        debts.check(address)?;
        attempt.await.inspect_err(|error| {
            if self.is_on && error.code == wrong {
                debts.charge(address, cost);
            }
        })
    }

    /// Forgets whoever has a full allowance again, to bound memory.
    pub fn forget_idle(&self) {
        self.requests.forget_idle();
        self.new_accounts.forget_idle();
        self.new_pupils.forget_idle();
        self.players.forget_idle();
        self.wrong_credentials.forget_idle();
        self.wrong_invite_codes.forget_idle();
        self.wrong_pupil_codes.forget_idle();
        self.wrong_join_codes.forget_idle();
        self.work.debts.forget_idle();
    }
}

fn wrong_guesses(reason: Reason, what: &'static str, burst: u32) -> Debts {
    Debts::new(reason, what, WRONG_GUESS * (burst - 1))
}

struct Limit<K: Clone + Eq + Hash> {
    reason: Reason,
    what: &'static str,
    limiter: DefaultKeyedRateLimiter<K>,
}

impl<K: Clone + Eq + Hash> Limit<K> {
    fn new(reason: Reason, what: &'static str, burst: u32, per_minute: u32) -> Self {
        let quota = Quota::per_minute(at_least_one(per_minute)).allow_burst(at_least_one(burst));
        let limiter = DefaultKeyedRateLimiter::keyed(quota);
        Self {
            reason,
            what,
            limiter,
        }
    }

    fn charge(&self, key: &K) -> Result<()> {
        self.limiter.check_key(key).map_err(|refusal| {
            Error::rate_limited(
                self.what,
                refusal.wait_time_from(self.limiter.clock().now()),
            )
            .with_reason(self.reason)
        })
    }

    fn forget_idle(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}
