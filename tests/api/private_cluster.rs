use std::fs;
use std::path::Path;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::tempdir;

use crate::harness::{PUZZLE, Server, TestMatch, crossnine, eventually, run_to_end, signal};

fn in_folder(folder: &Path) -> Command {
    let mut command = crossnine();
    command.env("CROSSNINE_DATA_DIR", folder);
    command
}

fn postgres_id(folder: &Path) -> Option<u32> {
    fs::read_to_string(folder.join("postgres/postmaster.pid"))
        .ok()?
        .lines()
        .next()?
        .parse()
        .ok()
}

#[test]
fn data_outlasts_every_kind_of_stop_even_in_an_awkward_folder() {
    let parent = tempdir().unwrap();
    let is_linux = cfg!(target_os = "linux");
    let folder = parent.path().join(if is_linux {
        "a \"long\" name, with spaces ".repeat(5)
    } else {
        "data".into()
    });
    let mut server = Server::spawn(&mut in_folder(&folder));
    let guest = server.guest();
    let test_match = TestMatch::create(&guest, PUZZLE, json!({"bot": "perfect"}));
    test_match.cross(&guest, 11).ok();
    let view_on = |server: &Server| {
        let mut view = test_match.read(&guest.via(server)).ok();
        // A slow restart is an outage, which puts it off.
        view["deadline"].take();
        view
    };
    let view = view_on(&server);

    signal(postgres_id(&folder).unwrap(), Signal::QUIT);
    eventually("PostgreSQL is started again", || {
        server.log().contains("starting it again") && test_match.read(&guest).status == 200
    });

    server.kill();
    let mut server = Server::spawn(&mut in_folder(&folder));
    assert_eq!(view_on(&server), view);
    assert!(server.terminate().success());
    assert_eq!(postgres_id(&folder), None);

    let mut server = Server::spawn(&mut in_folder(&folder));
    assert_eq!(view_on(&server), view);
    server.kill();
    eventually("PostgreSQL stops after SIGKILL", || {
        postgres_id(&folder).is_none()
    });
}

#[test]
fn a_folder_in_use_or_of_another_version_is_refused_and_unharmed() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let mut server = Server::spawn(&mut in_folder(folder));
    let guest = server.guest();
    let (succeeded, printed) = run_to_end(&mut in_folder(folder));
    assert!(
        !succeeded && printed.contains("already in use by another crossnine"),
        "{printed}"
    );
    guest.get("/v1/me").ok();
    server.terminate();

    let version_file = folder.join("postgres/PG_VERSION");
    let version = fs::read(&version_file).unwrap();
    fs::write(&version_file, "11\n").unwrap();
    let (succeeded, printed) = run_to_end(&mut in_folder(folder));
    assert!(
        !succeeded && printed.contains("made by PostgreSQL 11"),
        "{printed}"
    );
    fs::write(&version_file, version).unwrap();
    let mut server = Server::spawn(&mut in_folder(folder));
    guest.via(&server).get("/v1/me").ok();
    server.terminate();
}

#[test]
fn missing_programs_are_named_with_how_to_get_them() {
    let folder = tempdir().unwrap();
    let (succeeded, printed) =
        run_to_end(in_folder(folder.path()).env("CROSSNINE_POSTGRES_BIN", folder.path()));
    assert!(
        !succeeded && printed.contains("apt install postgresql"),
        "{printed}"
    );
}

#[test]
fn a_version_that_is_too_old_is_named_with_the_one_needed() {
    let folder = tempdir().unwrap();
    let script = folder.path().join("script");
    fs::write(&script, "#!/bin/sh\necho 'postgres (PostgreSQL) 13.20'\n").unwrap();
    for program in ["initdb", "postgres"] {
        // By another process: a file that this one has had open for writing may refuse to run.
        let mut install = Command::new("install");
        assert!(
            install
                .arg(&script)
                .arg(folder.path().join(program))
                .status()
                .unwrap()
                .success()
        );
    }
    let (succeeded, printed) =
        run_to_end(in_folder(folder.path()).env("CROSSNINE_POSTGRES_BIN", folder.path()));
    let names_both =
        printed.contains("PostgreSQL 13 is installed") && printed.contains("14 or later");
    assert!(!succeeded && names_both, "{printed}");
}

#[test]
fn a_server_that_is_told_to_stop_is_started_again() {
    let folder = tempdir().unwrap();
    let mut server = Server::spawn(&mut in_folder(folder.path()));
    let (guest, first) = (server.guest(), postgres_id(folder.path()).unwrap());
    signal(first, Signal::TERM);
    eventually("another server runs", || {
        postgres_id(folder.path()).is_some_and(|id| id != first)
    });
    eventually("the service is whole", || {
        server.is_ready() && guest.get("/v1/me").status == 200
    });
    assert!(server.terminate().success());
}

#[test]
fn the_service_stops_though_its_server_is_frozen() {
    let folder = tempdir().unwrap();
    let mut server = Server::spawn(&mut in_folder(folder.path()));
    let (guest, postgres) = (server.guest(), postgres_id(folder.path()).unwrap());
    signal(postgres, Signal::STOP);
    signal(server.process_id(), Signal::TERM);
    let has_stopped = (0..300).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        server.has_ended()
    });
    // The kernel itself wakes a stopped process whose group is orphaned, so it may have gone.
    let _ = kill_process(Pid::from_raw(postgres.cast_signed()).unwrap(), Signal::CONT);
    assert!(has_stopped && server.log().contains("stopping took too long"));

    let mut server = Server::spawn(&mut in_folder(folder.path()));
    guest.via(&server).get("/v1/me").ok();
    server.terminate();
}
