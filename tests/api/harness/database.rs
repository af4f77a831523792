use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, thread};

use crossnine::internals::PrivateCluster;
use rustix::process::{Pid, Signal, test_kill_process};
use tempfile::TempDir;

use super::Relay;

/// Most tests share this one. It stops with the process, and the next run removes its folder.
static SHARED: LazyLock<Arc<Cluster>> =
    LazyLock::new(|| Cluster::with(&["fsync = off", "max_connections = 600"]));

/// Copying it is quicker than migrating a database for each test.
static TEMPLATE: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let template = Database::create();
    let mut migrate = super::crossnine();
    let (succeeded, printed) =
        super::run_to_end(migrate.arg("migrate").env("DATABASE_URL", template.url()));
    assert!(succeeded, "{printed}");
    template
});

pub struct Cluster {
    running: PrivateCluster,
    folder: TempDir,
}

impl Cluster {
    /// A cluster that is durable unless `settings` say otherwise.
    pub fn with(settings: &[&str]) -> Arc<Self> {
        let folder = new_folder();
        let start = || start_in(&folder);
        if !settings.is_empty() {
            drop(start());
            fs::write(
                folder.path().join("postgres/postgresql.auto.conf"),
                settings.join("\n") + "\n",
            )
            .unwrap();
        }
        let running = start();
        Arc::new(Self { running, folder })
    }

    /// A streaming standby of the cluster to which the relay leads.
    pub fn standby(&self, relay: &Relay) -> Arc<Self> {
        let folder = new_folder();
        let data = folder.path().join("postgres");
        let mut copy = Command::new(self.program("pg_basebackup"));
        copy.args([
            "--write-recovery-conf",
            "--checkpoint=fast",
            "--no-sync",
            "-U",
            "crossnine",
        ]);
        copy.args(["-h", "127.0.0.1", "-p", &relay.port.to_string(), "-D"]);
        let (succeeded, printed) = super::run_to_end(copy.arg(&data));
        assert!(succeeded, "{printed}");
        fs::remove_file(data.join(".s.PGSQL.5432.lock")).unwrap();
        let owner = fs::metadata(self.folder.path().join("postgres")).unwrap();
        let mut chown = Command::new("chown");
        chown.args(["-R", &format!("{}:{}", owner.uid(), owner.gid())]);
        assert!(chown.arg(&data).status().unwrap().success());
        let running = start_in(&folder);
        Arc::new(Self { running, folder })
    }

    pub fn socket(&self) -> PathBuf {
        self.running.socket_folder().join(".s.PGSQL.5432")
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.running.program(name)
    }

    /// Stops the server with no shutdown. It starts again by itself, and recovers from its log.
    pub fn crash(&self, how: Signal) {
        super::signal(self.process_id(), how);
    }

    pub fn process_id(&self) -> u32 {
        let pid_file =
            fs::read_to_string(self.folder.path().join("postgres/postmaster.pid")).unwrap();
        pid_file.lines().next().unwrap().parse().unwrap()
    }

    fn url(&self, database: &str) -> String {
        let folder = self.running.socket_folder();
        let host: String =
            form_urlencoded::byte_serialize(folder.to_str().unwrap().as_bytes()).collect();
        format!(
            "postgres://crossnine@localhost:5432/{database}?host={}",
            host.replace('+', "%20")
        )
    }

    pub fn psql(&self, database: &str, script: &str) -> Result<String, String> {
        let mut psql = Command::new(self.program("psql"))
            .args(["-qXAt", "-v", "ON_ERROR_STOP=1", &self.url(database)])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = psql.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || input.write_all(script.as_bytes()));
            psql.wait_with_output().unwrap()
        });
        if output.status.success() {
            Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
        } else {
            Err(String::from_utf8_lossy(&output.stderr).into_owned())
        }
    }
}

fn new_folder() -> TempDir {
    let parent = Path::new(env!("CARGO_TARGET_TMPDIR")).join("clusters");
    fs::create_dir_all(&parent).unwrap();
    remove_leftovers(&parent);
    TempDir::with_prefix_in(format!("{}-", std::process::id()), parent).unwrap()
}

fn start_in(folder: &TempDir) -> PrivateCluster {
    let starting = PrivateCluster::start(folder.path(), None);
    actix_web::rt::System::new().block_on(starting).unwrap()
}

fn remove_leftovers(parent: &Path) {
    for folder in fs::read_dir(parent).unwrap().flatten() {
        let name = folder.file_name().into_string().unwrap();
        let owner = name
            .split('-')
            .next()
            .and_then(|pid| Pid::from_raw(pid.parse().ok()?));
        if owner.is_some_and(|owner| test_kill_process(owner).is_err()) {
            let _ = fs::remove_dir_all(folder.path());
        }
    }
}

/// A database, dropped with this value.
pub struct Database {
    pub cluster: Arc<Cluster>,
    pub name: String,
}

impl Database {
    pub fn create() -> Arc<Self> {
        Self::create_in(SHARED.clone())
    }

    pub fn migrated() -> Arc<Self> {
        let copy = Self::create_with(SHARED.clone(), &format!("TEMPLATE {}", TEMPLATE.name));
        // Or it would begin with an outage, as long as the tests have run.
        copy.sql("UPDATE heartbeat SET last_beat = now()");
        copy
    }

    pub fn create_in(cluster: Arc<Cluster>) -> Arc<Self> {
        Self::create_with(cluster, "")
    }

    pub fn with_encoding(encoding: &str) -> Arc<Self> {
        Self::create_with(
            SHARED.clone(),
            &format!("ENCODING {encoding} TEMPLATE template0"),
        )
    }

    fn create_with(cluster: Arc<Cluster>, options: &str) -> Arc<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
        cluster
            .psql("postgres", &format!("CREATE DATABASE {name} {options}"))
            .unwrap();
        Arc::new(Self { cluster, name })
    }

    pub fn url(&self) -> String {
        self.cluster.url(&self.name)
    }

    /// What psql prints for the script: a line for each row, with `|` between columns.
    #[track_caller]
    pub fn sql(&self, script: &str) -> String {
        self.try_sql(script).unwrap()
    }

    pub fn try_sql(&self, script: &str) -> Result<String, String> {
        self.cluster.psql(&self.name, script)
    }

    /// Ends every connection, and says whether new ones are let in.
    pub fn cut_connections(&self, allow_new: bool) {
        let name = &self.name;
        let script = format!(
            "ALTER DATABASE {name} ALLOW_CONNECTIONS {allow_new};
             SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
        );
        self.cluster.psql("postgres", &script).unwrap();
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // A test that failed may have left commits waiting for a standby.
        let script = format!(
            "SET synchronous_commit = off; DROP DATABASE {} WITH (FORCE)",
            self.name
        );
        let _ = self.cluster.psql("postgres", &script);
    }
}
