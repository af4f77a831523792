//! A cluster that outlives the benchmark, since filling one takes minutes.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crossnine::internals::PrivateCluster;
use sqlx::{Connection, PgConnection};

use crate::support::harness::{Server, crossnine};

/// Only reads are timed, so filling need not be durable.
const SETTINGS: &str =
    "fsync = off\nfull_page_writes = off\nmax_wal_size = 4GB\nshared_buffers = 1GB\n";

pub struct Store(PrivateCluster);

fn folder(match_count: u32) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("history-{match_count}"))
}

impl Store {
    pub fn create(match_count: u32) -> Self {
        let folder = folder(match_count);
        let _ = fs::remove_dir_all(&folder);
        drop(Self::open(match_count));
        fs::write(folder.join("postgres/postgresql.auto.conf"), SETTINGS).unwrap();
        Self::open(match_count)
    }

    pub fn open(match_count: u32) -> Self {
        let folder = folder(match_count);
        let starting = PrivateCluster::start(&folder, None);
        Self(actix_web::rt::System::new().block_on(starting).unwrap())
    }

    fn url(&self) -> String {
        let folder = self.0.socket_folder();
        format!(
            "postgres://crossnine@localhost:5432/postgres?host={}",
            folder.display()
        )
    }

    pub fn migrate_to(&self, schema: i64) {
        actix_web::rt::System::new().block_on(async {
            let mut connection = PgConnection::connect(&self.url()).await.unwrap();
            sqlx::migrate!()
                .run_to(schema, &mut connection)
                .await
                .unwrap();
        });
    }

    pub fn serve(&self) -> Server {
        Server::spawn(crossnine().env("DATABASE_URL", self.url()))
    }

    pub fn sql(&self, script: &str) -> String {
        let mut psql = Command::new(self.0.program("psql"));
        psql.args(["-qXAt", "-v", "ON_ERROR_STOP=1", &self.url()]);
        let mut psql = psql
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        psql.stdin
            .take()
            .unwrap()
            .write_all(script.as_bytes())
            .unwrap();
        let output = psql.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }
}
