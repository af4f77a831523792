//! The command line. Every setting is a flag and an environment variable.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue};
use clap::{Args, Parser, Subcommand, ValueEnum};
use ipnet::IpNet;
use openidconnect::IssuerUrl;

use crate::app::outbound;

/// Serves Triple Nine and Cross Purposes over HTTP.
#[derive(Parser)]
#[command(name = "crossnine", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub settings: Settings,
}

impl Cli {
    /// Exits on a mistake. A stray argument is not quoted, since it may be a URL with its password,
    /// or a token.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|mut error| {
            for kind in [ContextKind::InvalidSubcommand, ContextKind::InvalidArg] {
                if (error.get(kind)).is_some_and(|stray| !stray.to_string().starts_with('-')) {
                    error.insert(kind, ContextValue::String("...".to_owned()));
                    error.remove(ContextKind::Suggested);
                }
            }
            error.exit()
        })
    }
}

#[derive(Clone, Copy, Subcommand)]
pub enum Command {
    /// Serve the API (the default)
    Serve,
    /// Bring the database's schema up to date, then exit
    Migrate,
    /// Print the OpenAPI spec
    Openapi,
    /// Succeed if the service at --bind is ready
    Health,
}

#[derive(Args)]
pub struct Settings {
    /// Address to listen on; port 0 picks a free one, and no port means $PORT or else 8080
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_BIND",
        default_value = "127.0.0.1:8080",
        value_parser = address
    )]
    pub bind: String,

    /// PostgreSQL to use and migrate [default: a private cluster in --data-dir]
    #[arg(long, global = true, env = "DATABASE_URL", hide_env_values = true)]
    pub database_url: Option<String>,

    /// Needed behind a pooler: the same database without it, for LISTEN and migrations
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_DIRECT_DATABASE_URL",
        hide_env_values = true
    )]
    pub direct_database_url: Option<String>,

    /// A standby that answers history for callers with no token
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_READ_DATABASE_URL",
        hide_env_values = true
    )]
    pub read_database_url: Option<String>,

    /// Where the private cluster lives [default: ~/.local/share/crossnine, or
    /// /var/lib/crossnine for root]
    #[arg(long, global = true, env = "CROSSNINE_DATA_DIR")]
    pub data_dir: Option<PathBuf>,

    /// Folder of PostgreSQL's initdb and postgres [default: searched for]
    #[arg(long, global = true, env = "CROSSNINE_POSTGRES_BIN")]
    pub postgres_bin: Option<PathBuf>,

    /// Threads that serve requests [default: one per core, at most 8]
    #[arg(long, global = true, env = "CROSSNINE_WORKERS")]
    pub workers: Option<NonZeroUsize>,

    /// Threads that one address can keep busy with each of solvers, hints, bots, passwords and
    /// exports; each of those has one more for others [default: one per core, at most 4]
    #[arg(long, global = true, env = "CROSSNINE_COMPUTE_THREADS")]
    pub compute_threads: Option<NonZeroUsize>,

    /// Database connections for requests, shared out among the workers
    #[arg(long, global = true, env = "CROSSNINE_POOL_SIZE", default_value = "16")]
    pub pool_size: NonZeroU32,

    /// How long a request waits for a database connection before it gets 503
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_POOL_TIMEOUT_MS",
        default_value = "2000"
    )]
    pub pool_timeout_ms: NonZeroU32,

    /// How long one SQL statement may run
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_STATEMENT_TIMEOUT_MS",
        default_value = "5000"
    )]
    pub statement_timeout_ms: NonZeroU32,

    /// How long a client may leave an answer unread before it is cut off (Linux only)
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_STALL_TIMEOUT_MS",
        default_value = "60000"
    )]
    pub stall_timeout_ms: NonZeroU32,

    /// Limits per address and per player, and the throttle on wrong passwords
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_RATE_LIMITS",
        default_value = "on"
    )]
    pub rate_limits: Switch,

    /// Seconds of CPU time a minute that one address may spend on solvers, hints, reviews and exports
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_WORK_SECONDS",
        default_value = "60"
    )]
    pub work_seconds: NonZeroU32,

    /// Proxies whose X-Forwarded-For is believed: addresses or networks, separated by commas
    #[arg(long, global = true, env = "CROSSNINE_TRUSTED_PROXIES", default_value = "",
          hide_default_value = true, value_parser = networks)]
    pub trusted_proxies: List<IpNet>,

    /// Origins whose pages may call the API, separated by commas; * for any, empty for none
    #[arg(long, global = true, env = "CROSSNINE_CORS_ORIGINS", default_value = "*",
          value_parser = origins)]
    pub cors_origins: List<String>,

    /// Where events for push notifications and reports are posted
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_WEBHOOK_URL",
        hide_env_values = true
    )]
    pub webhook_url: Option<String>,

    /// The whsec_ key that signs the webhook's events; while it is changed, both, separated by a comma
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_WEBHOOK_SECRET",
        hide_env_values = true
    )]
    pub webhook_secret: Option<String>,

    /// OpenID Connect providers whose ID tokens sign players in: ISSUER=AUDIENCE pairs, separated
    /// by commas
    #[arg(long, global = true, env = "CROSSNINE_OIDC_PROVIDERS", default_value = "",
          hide_default_value = true, value_parser = providers)]
    pub oidc_providers: List<(IssuerUrl, String)>,

    /// The bearer token for the routes under /v1/admin, which do not exist without it
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_ADMIN_TOKEN",
        hide_env_values = true
    )]
    pub admin_token: Option<String>,

    /// A bearer token that opens only /metrics, which does not exist without it or the admin token
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_METRICS_TOKEN",
        hide_env_values = true
    )]
    pub metrics_token: Option<String>,

    /// How long after a password, ID token or recovery code a token may change the ways to sign in
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_PROOF_SECONDS",
        default_value = "600"
    )]
    pub proof_seconds: NonZeroU32,

    /// Refuse names that hold rude English words
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_SIGN_UP_CHECKS",
        default_value = "off"
    )]
    pub sign_up_checks: Switch,

    /// What to log: a level, or tracing directives such as warn,crossnine=info
    #[arg(
        long,
        global = true,
        env = "CROSSNINE_LOG",
        default_value = "info,sqlx=warn,actix_server=warn,actix_http=off"
    )]
    pub log: String,

    /// How to write the log [default: text on a terminal, otherwise json]
    #[arg(long, global = true, env = "CROSSNINE_LOG_FORMAT")]
    pub log_format: Option<LogFormat>,
}

/// Under this name clap takes the list as one value instead of as a repeated flag.
type List<T> = Vec<T>;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    pub fn workers(&self) -> usize {
        self.workers.map_or(cores().min(8), NonZeroUsize::get)
    }

    pub fn compute_threads(&self) -> usize {
        self.compute_threads
            .map_or(cores().min(4), NonZeroUsize::get)
    }
}

/// Without the line break that a secret from a file often ends in.
pub fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().map(str::trim)
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Many hosting services name the port to listen on in `PORT`.
fn address(given: &str) -> Result<String, String> {
    if given.contains(':') && !given.ends_with(']') {
        return Ok(given.to_owned());
    }
    if given.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("give a host too, as in 127.0.0.1:8080 or 0.0.0.0:8080".to_owned());
    }
    let port = std::env::var("PORT").ok().filter(|port| !port.is_empty());
    let port = port.map_or(Ok(8080_u16), |port| port.parse());
    Ok(format!(
        "{given}:{}",
        port.map_err(|_| "PORT is not a port number")?
    ))
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty())
}

fn networks(list: &str) -> Result<Vec<IpNet>, String> {
    items(list)
        .map(|item| {
            item.parse()
                .or_else(|_| item.parse::<std::net::IpAddr>().map(IpNet::from))
                .map_err(|_| format!("{item} is not an address or a network such as 10.0.0.0/8"))
        })
        .collect()
}

fn providers(list: &str) -> Result<Vec<(IssuerUrl, String)>, String> {
    let pair = |item: &str| {
        let (issuer, audience) = item.split_once('=')?;
        let issuer = IssuerUrl::new(issuer.trim().to_owned()).ok()?;
        (!audience.is_empty()).then(|| (issuer, audience.trim().to_owned()))
    };
    let example = "https://appleid.apple.com=org.example.app";
    items(list)
        .map(|item| match pair(item) {
            Some(pair) if outbound::is_protected(pair.0.url()) => Ok(pair),
            Some(_) => Err("an issuer must be https, or http on loopback".to_owned()),
            None => Err(format!("{item} is not a pair such as {example}")),
        })
        .collect()
}

fn origins(list: &str) -> Result<Vec<String>, String> {
    items(list)
        .map(|item| {
            let origin = item.trim_end_matches('/');
            match origin.split_once("://") {
                Some((_, host)) if !host.contains('/') => Ok(origin.to_ascii_lowercase()),
                None if origin == "*" => Ok(origin.to_owned()),
                _ => Err(format!(
                    "{item} is not an origin such as https://example.org"
                )),
            }
        })
        .collect()
}
