//! How the web page is served. What it does is tested in a browser, in `tests/browser`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::harness::{Database, Server};

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("web")
}

/// The path at which each file under this folder of the source should be served.
fn paths_under(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(source().join(folder)).unwrap();
    entries
        .map(Result::unwrap)
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .flat_map(|entry| {
            let path = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                paths_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn every_file_of_the_page_is_served_as_it_is_written_with_its_type() {
    let server = Server::start();
    let assets = paths_under("assets");
    assert!(assets.contains(&"assets/main.js".to_owned()));
    let assets = assets.iter().map(|path| (path.as_str(), path.as_str()));
    for (path, file) in assets.chain([("", "index.html")]) {
        let reply = server.stranger().get(&format!("/{path}"));
        assert_eq!(reply.status, 200, "{file}");
        let written = fs::read_to_string(source().join(file)).unwrap();
        assert!(reply.text == written, "{file} differs");
        let content_type = match file.rsplit_once('.').unwrap().1 {
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "svg" => "image/svg+xml",
            other => panic!("no content type is known for .{other}"),
        };
        assert_eq!(reply.header("content-type"), Some(content_type), "{file}");
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn each_listed_language_has_its_catalogue_served() {
    let server = Server::on(&Database::new(), &["--require-key"]);
    let listed = server.stranger().get("/locales/index.json");
    let tags: Vec<String> = serde_json::from_str(&listed.text).unwrap();
    assert_eq!(tags[0], "en");
    for tag in tags {
        let path = format!("/locales/{tag}/page.ftl");
        let written = fs::read_to_string(source().join(format!("..{path}"))).unwrap();
        assert!(server.stranger().get(&path).text == written, "{path}");

        let compiled = server.stranger().get(&format!("/locales/{tag}/page.json"));
        assert_eq!(compiled.header("content-type"), Some("application/json"));
        let phrases: serde_json::Value = serde_json::from_str(&compiled.text).unwrap();
        // These two are in different files of the catalogue.
        for id in ["play-again", "tree-title"] {
            assert!(phrases[id].is_string(), "{tag} lacks {id}");
        }
    }
}

#[test]
fn the_policy_allows_nothing_inline_and_nothing_from_another_host() {
    let server = Server::start();
    for path in ["/", "/assets/icon.svg"] {
        let reply = server.stranger().get(path);
        let policy = reply.header("content-security-policy").unwrap();
        let directives: Vec<_> = policy.split("; ").collect();
        for needed in [
            "default-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'",
            "trusted-types 'none'",
        ] {
            assert!(directives.contains(&needed), "{policy}");
        }
        for source in directives.iter().flat_map(|each| each.split(' ').skip(1)) {
            assert!(
                matches!(source, "'none'" | "'self'" | "'script'"),
                "{source}"
            );
        }
        assert_eq!(reply.header("referrer-policy"), Some("no-referrer"));
    }
}

#[test]
fn a_browser_is_sent_a_file_again_only_if_its_copy_differs() {
    let server = Server::start();
    let first = server.stranger().get("/assets/main.js");
    assert_eq!(first.header("cache-control"), Some("no-cache"));
    let tag = first.header("etag").unwrap();

    // A proxy that compresses the file weakens its tag.
    for held in [tag.to_owned(), format!("\"other\", W/{tag}")] {
        let browser = server.stranger().with_header("If-None-Match", &held);
        let again = browser.get("/assets/main.js");
        assert_eq!((again.status, again.text.as_str()), (304, ""));
        assert_eq!(browser.get("/assets/home.js").status, 200);
    }
}

#[test]
fn the_page_needs_no_key_on_a_server_that_requires_one() {
    let server = Server::on(&Database::new(), &["--require-key"]);
    assert_eq!(server.stranger().get("/").status, 200);
    assert_eq!(server.stranger().get("/assets/main.js").status, 200);
}

#[test]
fn other_paths_and_methods_are_refused_as_problems() {
    let server = Server::start();
    let browser = server.stranger();
    for path in ["/assets/", "/assets/missing.js", "/assets/../mod.rs"] {
        browser.get(path).problem(404, "not_found");
    }
    for path in ["/", "/assets/main.js"] {
        assert_eq!(browser.send("HEAD", path, "").status, 200);
        let refusal = browser.send("POST", path, "");
        refusal.problem(405, "method_not_allowed");
        assert_eq!(refusal.header("allow"), Some("GET, HEAD"));
    }
}
