//! How the play page is served. Playing on it needs a browser: see `scripts/check-page`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::Server;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Where the page says that its scripts are.
fn assets_of(server: &Server) -> String {
    let page = server.anyone().get("/").text;
    let (before, _) = page.split_once("/main.js").unwrap();
    before.rsplit_once('"').unwrap().1.to_owned()
}

#[test]
fn every_file_of_the_page_is_in_the_binary_under_a_strict_policy() {
    let server = Server::start();
    let (folder, assets) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("web/public"),
        assets_of(&server),
    );
    for file in files_under(&folder)
        .into_iter()
        .filter(|it| !it.ends_with("index.html"))
    {
        let path = format!("{assets}/{}", file.strip_prefix(&folder).unwrap().display());
        let reply = server.anyone().open("GET", &path, Vec::new()).unwrap();
        let header = |name| reply.headers()[name].to_str().unwrap().to_owned();
        let (policy, tag) = (header("content-security-policy"), header("etag"));
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        assert!(header("cache-control").ends_with("immutable"));
        assert!(reply.bytes().unwrap() == fs::read(&file).unwrap(), "{path}");
        (server
            .anyone()
            .with_header("if-none-match", &tag)
            .get(&path))
        .expect(304);
    }
}

#[test]
fn only_this_releases_scripts_are_served_and_what_names_them_is_never_kept() {
    let server = Server::start();
    for path in [
        "/assets/earlier/main.js",
        &format!("{}/gone.js", assets_of(&server)),
    ] {
        let reply = server.anyone().get(path);
        assert_eq!(
            (reply.status, reply.header("cache-control")),
            (404, "no-store")
        );
    }
    for path in [
        "/",
        "/service-worker.js",
        "/manifest.webmanifest",
        "/icons/icon.svg",
    ] {
        let reply = server.anyone().get(path);
        assert_eq!(
            (reply.status, reply.header("cache-control")),
            (200, "no-cache")
        );
    }
    assert!(
        server
            .anyone()
            .get("/")
            .text
            .contains(r#"data-languages="en fr""#)
    );
}
