//! Settings that must stop the start.

use std::net::TcpListener;

use tempfile::TempDir;

use crate::harness::{Server, crossnine, run_to_end};

/// What a start prints. It ends even if the settings pass, since its port is taken.
#[track_caller]
fn refusal(settings: &[(&str, &str)]) -> String {
    let (folder, taken) = (
        TempDir::new().unwrap(),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let (_, printed) = run_to_end(
        crossnine()
            .env("CROSSNINE_BIND", taken.local_addr().unwrap().to_string())
            .env("CROSSNINE_DATA_DIR", folder.path())
            .envs(settings.to_vec()),
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{printed}");
    printed
}

#[test]
fn a_secret_that_is_left_empty_is_not_taken_for_none() {
    for name in [
        "DATABASE_URL",
        "CROSSNINE_DIRECT_DATABASE_URL",
        "CROSSNINE_READ_DATABASE_URL",
        "CROSSNINE_WEBHOOK_URL",
        "CROSSNINE_WEBHOOK_SECRET",
        "CROSSNINE_ADMIN_TOKEN",
        "CROSSNINE_METRICS_TOKEN",
    ] {
        for value in ["", "\n"] {
            let printed = refusal(&[(name, value)]);
            assert!(printed.contains(&format!(" {name} is empty")), "{printed}");
        }
    }
}

#[test]
fn a_setting_needs_the_one_that_it_goes_with() {
    for (name, needed) in [
        ("CROSSNINE_DIRECT_DATABASE_URL", "DATABASE_URL"),
        ("CROSSNINE_READ_DATABASE_URL", "DATABASE_URL"),
        ("CROSSNINE_WEBHOOK_SECRET", "CROSSNINE_WEBHOOK_URL"),
    ] {
        let printed = refusal(&[(name, "something")]);
        assert!(
            printed.contains(&format!("but {needed} is not")),
            "{printed}"
        );
    }
}

#[test]
fn a_weak_token_is_refused_with_its_fault_and_a_way_to_make_one() {
    for name in [Server::OPERATOR.0, Server::PROMETHEUS.0] {
        for (token, fault) in [
            ("admin", "is shorter than 20"),
            ("passwordpasswordpassword", "is too easy"),
            ("crossnine-1234567890", "is too easy"),
            ("abcdefghijklmnopqrstuvwxyz", "is too easy"),
            ("Qv7k2LwZp9xR4tHs8dNbé", "has a character"),
        ] {
            let printed = refusal(&[(name, token)]);
            assert!(printed.contains(&format!("{name} {fault}")), "{printed}");
            assert!(printed.contains("openssl rand") && !printed.contains(token));
        }
    }
    let printed = refusal(&[(Server::OPERATOR.0, Server::PROMETHEUS.1)]);
    assert!(printed.contains("must differ"), "{printed}");
}

#[test]
fn plain_http_is_refused_beyond_this_machine() {
    let printed = refusal(&[("CROSSNINE_OIDC_PROVIDERS", "http://0.0.0.0:9=app")]);
    assert!(printed.contains("an issuer must be https"), "{printed}");
    let printed = refusal(&[("CROSSNINE_WEBHOOK_URL", "http://0.0.0.0:9/?key=hunter2")]);
    assert!(
        printed.contains("URL must be https") && !printed.contains("hunter2"),
        "{printed}"
    );
}

#[test]
fn a_stray_argument_is_not_quoted() {
    let url = "postgres://ada:hunter2@localhost/games";
    for (arguments, named) in [
        (&[url][..], "unrecognized subcommand"),
        (&["migrate", url], "unexpected argument"),
        (&["--", url], "Usage"),
        (&["--databse-url", url], "--databse-url"),
        (&[&format!("--databse-url={url}")], "--databse-url"),
        (
            &["serve", &format!("DATABASE_URL={url}")],
            "unexpected argument",
        ),
    ] {
        let (succeeded, printed) = run_to_end(crossnine().args(arguments));
        assert!(
            !succeeded && printed.contains(named) && !printed.contains("hunter2"),
            "{printed}"
        );
    }
}
