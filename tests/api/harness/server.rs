use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;

use rustix::process::Signal;
use serde_json::json;
use tempfile::NamedTempFile;

use super::{Client, Database, Reply, eventually};

/// `CROSSNINE_BINARY`, or else the binary that cargo built.
pub fn crossnine() -> Command {
    let built = env!("CARGO_BIN_EXE_crossnine").into();
    crossnine_by(std::env::var_os("CROSSNINE_BINARY").unwrap_or(built))
}

/// On a free port, with none of the caller's settings and no rate limits.
pub fn crossnine_by(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        if name == "DATABASE_URL" || name.to_string_lossy().starts_with("CROSSNINE_") {
            command.env_remove(name);
        }
    }
    command.envs([
        ("CROSSNINE_BIND", "127.0.0.1:0"),
        ("CROSSNINE_RATE_LIMITS", "off"),
        ("CROSSNINE_WORKERS", "2"),
        ("NO_PROXY", "127.0.0.1"),
        Server::PROMETHEUS,
    ]);
    command
}

/// Whether the command succeeded, and all that it printed.
pub fn run_to_end(command: &mut Command) -> (bool, String) {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), printed)
}

/// A running `crossnine`, killed with this value.
pub struct Server {
    process: Child,
    pub address: String,
    log: NamedTempFile,
    database: Option<Arc<Database>>,
}

impl Server {
    pub const LOG_STATEMENTS: (&str, &str) = ("CROSSNINE_LOG", "warn,sqlx::query=debug");

    pub const OPERATOR: (&str, &str) = ("CROSSNINE_ADMIN_TOKEN", "the-operators-own-token");

    pub const PROMETHEUS: (&str, &str) = ("CROSSNINE_METRICS_TOKEN", "Qv7k2LwZp9xR4tHs8dNb");

    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(settings: &[(&str, &str)]) -> Self {
        Self::on(&Database::migrated(), settings)
    }

    pub fn on(database: &Arc<Database>, settings: &[(&str, &str)]) -> Self {
        Self::on_by(crossnine(), database, settings)
    }

    pub fn on_by(
        mut command: Command,
        database: &Arc<Database>,
        settings: &[(&str, &str)],
    ) -> Self {
        let mut server = Self::spawn(
            command
                .env("DATABASE_URL", database.url())
                .envs(settings.to_vec()),
        );
        server.database = Some(database.clone());
        server
    }

    /// Another instance on the same database.
    pub fn twin(&self) -> Self {
        Self::on(self.database(), &[])
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut greeting)
            .unwrap();
        let address = greeting
            .trim()
            .strip_prefix("API docs: http://")
            .and_then(|url| url.strip_suffix("/docs/"));
        let server = Self {
            address: address.unwrap_or_default().to_owned(),
            process,
            log,
            database: None,
        };
        assert!(address.is_some(), "no server started:\n{}", server.log());
        server
    }

    pub fn database(&self) -> &Arc<Database> {
        self.database.as_ref().unwrap()
    }

    #[track_caller]
    pub fn sql(&self, script: &str) -> String {
        self.database().sql(script)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    /// How many SQL statements have served requests, given [`Server::LOG_STATEMENTS`].
    pub fn statement_count(&self) -> usize {
        const BACKGROUND: [&str; 5] = [
            r#""name":"job""#,
            "pg_notify",
            "pg_settings",
            "SHOW ",
            "SELECT 1",
        ];
        let is_counted = |line: &&str| {
            line.contains("sqlx::query") && !BACKGROUND.iter().any(|word| line.contains(word))
        };
        self.log().lines().filter(is_counted).count()
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }

    pub fn terminate(&mut self) -> ExitStatus {
        super::signal(self.process_id(), Signal::TERM);
        eventually("the server stops", || self.has_ended());
        self.exit_status()
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    /// The value of one series of `/metrics`, named without its prefix.
    #[track_caller]
    pub fn metric(&self, series: &str) -> f64 {
        let text = self.prometheus().get("/metrics").text;
        let start = format!("crossnine_{series} ");
        let value = text.lines().find_map(|line| line.strip_prefix(&start));
        value.expect(series).parse().unwrap()
    }

    pub fn is_ready(&self) -> bool {
        self.anyone().get("/health/ready").status == 200
    }

    pub fn has_ended(&mut self) -> bool {
        self.process.try_wait().unwrap().is_some()
    }

    /// Waits until this many streams and long polls are open.
    pub fn await_waiters(&self, count: usize) {
        eventually(&format!("{count} are waiting"), || {
            self.metric("waiters") == count as f64
        });
    }

    pub fn anyone(&self) -> Client {
        Client::new(&self.address)
    }

    /// A client that a trusted proxy says is at this address.
    pub fn client_at(&self, forwarded_for: &str) -> Client {
        self.anyone().with_header("x-forwarded-for", forwarded_for)
    }

    /// Given [`Server::OPERATOR`].
    pub fn operator(&self) -> Client {
        let mut operator = self.anyone();
        operator.token = Some(Self::OPERATOR.1.to_owned());
        operator
    }

    pub fn prometheus(&self) -> Client {
        let mut prometheus = self.anyone();
        prometheus.token = Some(Self::PROMETHEUS.1.to_owned());
        prometheus
    }

    pub fn set_banned(&self, player: &Client, is_banned: bool) -> Reply {
        let path = format!("/v1/admin/players/{}", player.username);
        self.operator().patch(&path, json!({"banned": is_banned}))
    }

    pub fn guest(&self) -> Client {
        self.anyone()
            .signed_in(&self.anyone().act("/v1/guests").expect(201))
    }

    pub fn player(&self, username: &str) -> Client {
        let body = json!({"username": username, "password": Client::PASSWORD});
        self.anyone()
            .signed_in(&self.anyone().post("/v1/players", body).expect(201))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            log.lines()
                .filter(|line| !line.contains("\"INFO\""))
                .take(20)
                .for_each(|line| eprintln!("{line}"));
        }
    }
}
