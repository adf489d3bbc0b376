use serde_json::json;

use super::{call, list_tools, message, refusal, stump};
use crate::harness::{Database, Server};

#[test]
fn an_apps_game_is_found_only_with_its_key() {
    let server = Server::start();
    let club = server.player("club");
    let game = json!({"id": call(&club, "start_go_fish", json!({}))["id"]});
    call(&club, "get_game", game.clone());
    for other in [server.stranger(), server.player("rival")] {
        refusal(&other, "get_game", game.clone(), "not_found");
    }
    let forged = server.stranger().with_header("Authorization", "Bearer no");
    list_tools(&forged).problem(401, "bad_key");
}

#[test]
fn a_server_that_requires_a_key_requires_it_here_too() {
    let server = Server::on(&Database::new(), &["--require-key"]);
    for path in ["/mcp", "/mcp/", "/%6dcp"] {
        let refused = server.stranger().post(path, message("ping", json!({})));
        refused.problem(401, "key_required");
        assert_eq!(refused.header("www-authenticate"), Some("Bearer"));
    }
    list_tools(&server.player("club")).ok();
}

#[test]
fn mcp_and_rest_draw_on_one_allowance() {
    let server = Server::on(&Database::new(), &["--rate-limit", "2"]);
    let client = server.stranger();
    call(&client, "start_animals", json!({}));
    client.get("/v1/animals/trees").ok();
    let refused = list_tools(&client);
    refused.problem(429, "rate_limited");
    assert!(refused.header("retry-after").is_some());
}

#[test]
fn a_lesson_past_the_limit_is_a_tool_error_that_says_how_long_to_wait() {
    let server = Server::on(&Database::new(), &["--rate-limit", "20"]);
    let client = server.stranger();
    let hen = json!({"id": stump(&client), "animal": "hen", "question": "Clucks?", "answer": "y"});
    call(&client, "teach_animal", hen);
    let cow = json!({"id": stump(&client), "animal": "cow", "question": "Moos?", "answer": "y"});
    let problem = refusal(&client, "teach_animal", cow, "rate_limited");
    assert!(problem["retry_after"].as_u64().unwrap() > 0);
}

#[test]
fn a_body_may_hold_64_kib_and_no_more() {
    let server = Server::start();
    let client = server.stranger();
    let mut body = message("ping", json!({})).to_string().into_bytes();
    body.resize(64 << 10, b' ');
    client.send("POST", "/mcp", &body).ok();
    body.push(b' ');
    client.send("POST", "/mcp", &body).problem(413, "too_large");
}

#[test]
fn only_the_servers_own_pages_and_the_named_origins_may_call() {
    let named = "HTTPS://Chat.example:443/, http://localhost:1";
    let server = Server::on(&Database::new(), &["--allow-origin", named]);
    let port = server.url.rsplit(':').next().unwrap();
    let from = |origin: &str| {
        let origin = origin.replace("PORT", port);
        list_tools(&server.stranger().with_header("Origin", &origin))
    };
    for origin in [
        "http://127.0.0.1:PORT",
        "http://localhost:PORT",
        "http://[::1]:PORT",
        "https://chat.example",
        "http://localhost:1",
    ] {
        from(origin).ok();
    }
    for origin in [
        "null",
        "",
        "http://localhost",
        "http://localhost:2",
        "http://localhost.other.example:PORT",
        "http://chat.example",
        "https://chat.example:8443",
        "https://chat.example.other.example",
    ] {
        from(origin).problem(403, "forbidden");
    }
}

#[test]
fn any_host_is_served_but_does_not_vouch_for_an_origin() {
    let server = Server::start();
    let host = server.url.replace("http://127.0.0.1", "games.example");
    let proxied = server.stranger().with_header("Host", &host);
    list_tools(&proxied).ok();
    let rebound = proxied.with_header("Origin", &format!("http://{host}"));
    list_tools(&rebound).problem(403, "forbidden");
}

#[test]
fn an_allowed_origin_that_no_browser_would_send_is_refused_at_the_start() {
    let database = Database::new();
    for origin in [
        "*",
        "null",
        "example.com",
        "https://*.example.com",
        "https://example.com/chat",
        "https://example.com:99999",
    ] {
        // The address is bad too, so that a server that took the origin would still stop.
        let options = ["serve", "--listen", "nowhere", "--allow-origin", origin];
        let output = database.parlor(&options).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(complaint.contains("expected an origin"), "{complaint}");
    }
}
