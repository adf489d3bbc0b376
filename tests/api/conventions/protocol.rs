//! Methods, routes and CORS.

use serde_json::json;

use crate::{
    contract::Api,
    go_fish::{GAMES, url},
    harness::{Database, Server},
};

fn in_a_page(server: &Server) -> Api {
    Api::stranger(server).with_header("Origin", "https://page.example")
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    let server = Server::start();
    let caller = in_a_page(&server);
    let game = caller.post(GAMES, json!({})).created();
    for (method, path, allowed) in [
        ("PUT", GAMES, "GET, HEAD, POST"),
        ("POST", &url(&game, ""), "GET, HEAD, PATCH, DELETE"),
        ("GET", &url(&game, "/resign"), "POST"),
        ("DELETE", "/healthz", "GET, HEAD"),
        ("POST", "/openapi.json", "GET, HEAD"),
        ("POST", "/docs", "GET, HEAD"),
        ("POST", "/docs/", "GET, HEAD"),
    ] {
        let reply = caller.send(method, path, "");
        reply.problem(405, "method_not_allowed");
        assert_eq!(reply.header("allow"), Some(allowed), "{path}");
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    }
    assert_eq!(caller.get(&url(&game, "")).ok(), game);
}

#[test]
fn an_unknown_route_is_a_problem_that_a_page_can_read() {
    let server = Server::start();
    for path in [
        "/v1/chess",
        "/v2/go-fish/games",
        "/docs/nothing.js",
        "/%ff%00",
    ] {
        let reply = in_a_page(&server).get(path);
        reply.problem(404, "not_found");
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    }
}

#[test]
fn head_answers_as_get_does_without_the_body() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let game = caller.post(GAMES, json!({})).created();
    for path in [&url(&game, ""), "/healthz", "/v1/leaderboard", "/v1/chess"] {
        let (head, get) = (caller.send("HEAD", path, ""), caller.get(path));
        assert_eq!((head.status, &*head.text), (get.status, ""));
        for name in ["content-type", "content-length"] {
            assert_eq!(head.header(name), get.header(name), "{path}");
        }
    }
}

#[test]
fn a_preflight_needs_no_key_and_allows_the_headers_of_the_api() {
    let server = Server::on(&Database::new(), &["--require-key"]);
    let headers = "authorization, content-type, idempotency-key";
    let preflight = in_a_page(&server)
        .with_header("Access-Control-Request-Method", "DELETE")
        .with_header("Access-Control-Request-Headers", headers)
        .send("OPTIONS", GAMES, "");
    preflight.ok();
    let allowed = |what| preflight.header(&format!("access-control-allow-{what}"));
    assert_eq!(
        (allowed("origin"), allowed("credentials")),
        (Some("*"), None)
    );
    assert_eq!(allowed("headers"), Some(headers));
    assert!(allowed("methods").unwrap().contains("DELETE"));

    let refused = in_a_page(&server).post(GAMES, json!({}));
    refused.problem(401, "key_required");
    assert_eq!(refused.header("access-control-allow-origin"), Some("*"));
}

#[test]
fn a_page_can_read_where_a_game_is_and_no_cache_keeps_it() {
    let server = Server::start();
    let reply = in_a_page(&server).post(GAMES, json!({}));
    let exposed = reply.header("access-control-expose-headers").unwrap();
    assert!(exposed.contains("location") && exposed.contains("retry-after"));
    assert_eq!(reply.header("cache-control"), Some("no-store"));
}
