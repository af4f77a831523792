//! Finding PostgreSQL's server programs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, bail, ensure};

const OLDEST_MAJOR: u32 = 14;

/// Where package managers put versions side by side: a parent, and its children's prefix.
const VERSIONED_HOMES: [(&str, &str); 5] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/usr/local", "pgsql"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
];

pub struct Programs {
    pub folder: PathBuf,
    major: u32,
}

impl Programs {
    /// The programs that can open `cluster`, or the newest if there is no cluster yet.
    pub fn for_cluster(cluster: &Path, only_in: Option<&Path>) -> anyhow::Result<Self> {
        let folders = only_in.map_or_else(usual_folders, |folder| vec![folder.to_owned()]);
        let mut installed: Vec<Self> = folders.iter().filter_map(|path| Self::at(path)).collect();
        installed.sort_by_key(|programs| programs.major);
        let Some(newest) = installed.last().map(|programs| programs.major) else {
            bail!(
                "PostgreSQL's server programs (initdb and postgres, version {OLDEST_MAJOR} or \
                 later) were not found. Install them with `apt install postgresql`, `dnf install \
                 postgresql-server` or `brew install postgresql@17`; or set \
                 CROSSNINE_POSTGRES_BIN to their folder, or DATABASE_URL to a server"
            );
        };
        ensure!(
            newest >= OLDEST_MAJOR,
            "PostgreSQL {newest} is installed, and crossnine needs version {OLDEST_MAJOR} or later. \
             On RHEL and its kin, run `dnf module switch-to postgresql:16`; elsewhere see \
             https://www.postgresql.org/download/. Or set CROSSNINE_POSTGRES_BIN to the folder of a \
             newer version, or DATABASE_URL to a server"
        );
        let wanted = if cluster.exists() {
            fs::read_to_string(cluster.join("PG_VERSION"))
                .with_context(|| format!("cannot read the cluster in {}", cluster.display()))?
        } else {
            newest.to_string()
        };
        let wanted = wanted.trim();
        installed
            .into_iter()
            .find(|programs| programs.major.to_string() == wanted)
            .with_context(|| {
                format!(
                    "{} was made by PostgreSQL {wanted}, but the major version installed is \
                     {newest}. Install version {wanted} to open it, or choose another \
                     CROSSNINE_DATA_DIR. Nothing was changed",
                    cluster.display()
                )
            })
    }

    fn at(folder: &Path) -> Option<Self> {
        let initdb = folder.join("initdb").canonicalize().ok()?;
        let folder = initdb.parent()?.to_owned();
        let output = Command::new(folder.join("postgres"))
            .arg("--version")
            .output()
            .ok()?;
        let major = String::from_utf8_lossy(&output.stdout)
            .split(|letter: char| !letter.is_ascii_digit())
            .find_map(|number| number.parse().ok())?;
        Some(Self { folder, major })
    }
}

fn usual_folders() -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    for (parent, prefix) in VERSIONED_HOMES {
        let children = fs::read_dir(parent).into_iter().flatten().flatten();
        folders.extend(
            children
                .filter(|child| child.file_name().to_string_lossy().starts_with(prefix))
                .map(|child| child.path().join("bin")),
        );
    }
    folders
}
