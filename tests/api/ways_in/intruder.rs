//! An intruder takes account actions at random, and keeps all that they gain.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use self::Action::*;
use super::{id_of, stored_ways_in};
use crate::harness::{Client, Reply, Server};
use crate::identities::{Provider, server_for};

const SEEDS: u64 = 12;
const STEPS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Action {
    ProveByPassword,
    ProveByIdentity,
    Link,
    Unlink,
    SignInByPassword,
    SignInByIdentity,
    SetPassword,
    Rename,
    GetRecoveryCode,
    Recover,
    SignOutDevice,
    SignOutEverywhere,
    Delete,
}

const COMMON: [Action; 11] = [
    ProveByPassword,
    ProveByIdentity,
    Link,
    Unlink,
    SignInByPassword,
    SignInByIdentity,
    SetPassword,
    Rename,
    GetRecoveryCode,
    Recover,
    SignOutDevice,
];
/// These can leave nothing more to try, so they are rare.
const FINAL: [Action; 2] = [SignOutEverywhere, Delete];

/// An account as its owner set it up.
struct Account<'a> {
    server: &'a Server,
    provider: &'a Provider,
    id: String,
    has_password: bool,
    subject: Option<String>,
    code: Option<String>,
}

impl<'a> Account<'a> {
    /// By turns it has a password, an identity or both, with a recovery code or without.
    fn open(server: &'a Server, provider: &'a Provider, seed: u64) -> (Self, Client) {
        let (name, has_password) = (format!("owner{seed}"), seed % 3 != 1);
        let subject = (!seed.is_multiple_of(3)).then(|| name.clone());
        let device = if has_password {
            server.player(&name)
        } else {
            server.guest()
        };
        if let Some(subject) = &subject {
            device.link(&provider.token_of(subject)).ok();
        }
        let account = Self {
            server,
            provider,
            id: id_of(&device),
            has_password,
            subject,
            code: seed
                .is_multiple_of(2)
                .then(|| server.operators_code(&device.username)),
        };
        (account, device)
    }

    /// Empty once the account is deleted.
    fn username(&self) -> String {
        let id = &self.id;
        (self.server).sql(&format!("SELECT username FROM players WHERE id = '{id}'"))
    }

    fn is_opened_by(&self, reply: &Reply) -> bool {
        reply.json["id"] == self.id || reply.json["player"]["id"] == self.id
    }

    /// With the owner's own code if it still works, and else with the operator's.
    fn recover(&self) -> Client {
        let (anyone, name) = (self.server.anyone(), self.username());
        let recover = |code: &str| anyone.recover(&name, code, Client::NEW_PASSWORD);
        let by_own_code = (self.code.as_deref().map(recover)).filter(|reply| reply.status == 201);
        anyone.enter(by_own_code.unwrap_or_else(|| recover(&self.server.operators_code(&name))))
    }
}

struct Intruder<'a> {
    account: &'a Account<'a>,
    rng: StdRng,
    username: String,
    devices: Vec<Client>,
    passwords: Vec<String>,
    subjects: Vec<String>,
    codes: Vec<String>,
    /// Each action, and whether it had its effect on the account.
    done: Vec<(Action, bool)>,
}

/// Mostly the latest, which is the likeliest to work.
fn pick<T: Clone>(held: &[T], rng: &mut StdRng) -> T {
    let any = held.choose(rng).filter(|_| rng.random_bool(0.15));
    any.or(held.last()).unwrap().clone()
}

impl<'a> Intruder<'a> {
    /// Besides the device, they start with a wrong guess of each kind.
    fn with(device: Client, account: &'a Account, seed: u64) -> Self {
        Self {
            account,
            rng: StdRng::seed_from_u64(seed),
            username: device.username.clone(),
            devices: vec![device],
            passwords: vec!["a wrong guess".into()],
            subjects: vec![format!("stranger to {}", account.id)],
            codes: vec!["7KQM-2X9D-W4HT-B0ZC-5NRA".into()],
            done: Vec::new(),
        }
    }

    fn act_at_random(&mut self, seed: u64) {
        for _ in 0..STEPS {
            let is_final = self.rng.random_bool(0.01);
            let choices: &[Action] = if is_final { &FINAL } else { &COMMON };
            let action = *choices.choose(&mut self.rng).unwrap();
            self.act(action);
        }
        match seed % 5 {
            1 => self.act(SignOutEverywhere),
            3 => self.act(Delete),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        let rng = &mut self.rng;
        let (device, password) = (pick(&self.devices, rng), pick(&self.passwords, rng));
        let id_token = self.account.provider.token_of(&pick(&self.subjects, rng));
        let novelty = format!("x{:x}", rng.random::<u64>());
        let new_password = format!("intruding {novelty}");
        let mut any_id_in = |path: &str| {
            let list = device.get(path).json;
            let items = list["items"].as_array().into_iter().flatten();
            let others: Vec<_> = items.filter(|item| item["current"] != true).collect();
            let id = others.choose(rng).and_then(|item| item["id"].as_str());
            format!("{path}/{}", id.unwrap_or(&self.account.id))
        };
        let reply = match action {
            ProveByPassword => device.prove(json!({"password": password})),
            ProveByIdentity => device.prove(json!({"id_token": id_token})),
            Link => device.link(&self.account.provider.token_of(&novelty)),
            Unlink => device.delete(&any_id_in("/v1/me/identities")),
            SignInByPassword => device.sign_in(&self.username, &password),
            SignInByIdentity => device.sign_in_by(&id_token),
            SetPassword => {
                let mut body = json!({"password": new_password});
                if rng.random_bool(0.7) {
                    body["current_password"] = json!(password);
                }
                if rng.random_bool(0.3) {
                    body["username"] = json!(novelty);
                }
                device.put("/v1/me/credentials", body)
            }
            Rename => device.patch("/v1/me", json!({"username": novelty})),
            GetRecoveryCode => device.ask_recovery_code(&password),
            Recover => device.recover(&self.username, &pick(&self.codes, rng), &new_password),
            SignOutDevice => device.delete(&any_id_in("/v1/tokens")),
            SignOutEverywhere => device.delete("/v1/tokens"),
            Delete => device.delete("/v1/me"),
        };
        assert!(reply.status < 500, "{action:?}: {}", reply.text);
        // An identity that is not linked opens an account of its own.
        let is_session = reply.json["token"].is_string();
        let has_worked = reply.status < 300 && (!is_session || self.account.is_opened_by(&reply));
        self.done.push((action, has_worked));
        if !has_worked {
            return;
        }
        if is_session {
            self.devices.push(device.signed_in(&reply.json));
        }
        (self.codes).extend(reply.json["recovery_code"].as_str().map(str::to_owned));
        if let Some(username) = reply.json["username"].as_str() {
            self.username = username.to_owned();
        }
        match action {
            Link => self.subjects.push(novelty),
            SetPassword | Recover => self.passwords.push(new_password),
            _ => {}
        }
    }

    /// Tries everything that they hold, and names the kinds that open the account.
    fn ways_in(&self, tries_codes: bool) -> BTreeSet<&'static str> {
        let (account, name) = (self.account, &self.account.username());
        let anyone = account.server.anyone();
        let by_token = (self.devices.iter()).map(|device| ("token", device.get("/v1/me")));
        let by_password =
            (self.passwords.iter()).map(|password| ("password", anyone.sign_in(name, password)));
        let by_identity = (self.subjects.iter())
            .map(|subject| account.provider.token_of(subject))
            .map(|id_token| ("identity", anyone.sign_in_by(&id_token)));
        let by_code = (self.codes.iter().filter(|_| tries_codes))
            .map(|code| ("code", anyone.recover(name, code, Client::PASSWORD)));
        let tries = by_token
            .chain(by_password)
            .chain(by_identity)
            .chain(by_code);
        tries
            .filter(|(_, reply)| account.is_opened_by(reply))
            .map(|(kind, _)| kind)
            .collect()
    }

    fn successes(&self) -> impl Iterator<Item = Action> {
        let worked = self.done.iter().filter(|(_, has_worked)| *has_worked);
        worked.map(|(action, _)| *action)
    }

    #[track_caller]
    fn assert_shut_out_by_recovery(&self, seed: u64) {
        let owner = self.account.recover();
        let left = self.ways_in(true);
        assert!(left.is_empty(), "seed {seed}: {left:?} {:?}", self.done);
        assert_eq!(id_of(&owner), self.account.id);
    }
}

#[test]
fn a_stale_token_alone_gains_nothing() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let mut tried = BTreeSet::new();
    for seed in 0..SEEDS / 2 {
        let (account, device) = Account::open(&server, &provider, seed);
        server.make_tokens_stale();
        let before = stored_ways_in(&server, &account.id);
        let mut intruder = Intruder::with(device, &account, seed);
        assert_eq!(intruder.ways_in(true), ["token"].into());
        intruder.act_at_random(seed);

        let done = &intruder.done;
        let is_no_way_in = |action| matches!(action, SignOutDevice | SignOutEverywhere);
        assert!(intruder.successes().all(is_no_way_in), "{seed}: {done:?}");
        assert_eq!(stored_ways_in(&server, &account.id), before, "{done:?}");
        if let Some(subject) = &account.subject {
            let reply = server.anyone().sign_in_by(&provider.token_of(subject));
            assert!(account.is_opened_by(&reply));
        }
        intruder.assert_shut_out_by_recovery(seed);
        tried.extend(done.iter().map(|(action, _)| *action));
    }
    assert_eq!(tried.len(), COMMON.len() + FINAL.len());
}

#[test]
fn nothing_gained_with_the_password_outlasts_the_owners_recovery() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let (mut worked, mut lost) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..SEEDS {
        let (account, device) = Account::open(&server, &provider, seed);
        let mut intruder = Intruder::with(device, &account, seed);
        // Where there is no password to know, they have the token while it is fresh.
        if account.has_password {
            server.make_tokens_stale();
            intruder.passwords.push(Client::PASSWORD.into());
        }
        intruder.act_at_random(seed);
        worked.extend(intruder.successes());

        if account.username().is_empty() {
            assert_eq!(intruder.ways_in(true), [].into());
        } else {
            lost.extend(intruder.ways_in(false));
            lost.extend((intruder.codes.len() > 1).then_some("code"));
            intruder.assert_shut_out_by_recovery(seed);
        }
    }
    assert_eq!(worked, COMMON.into_iter().chain(FINAL).collect());
    assert_eq!(lost, ["code", "identity", "password", "token"].into());
}
