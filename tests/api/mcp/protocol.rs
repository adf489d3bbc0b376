use serde_json::json;

use super::{CURRENT, call, message, request};
use crate::harness::{Server, eventually};

#[test]
fn the_current_revision_is_discovered_with_no_handshake() {
    let server = Server::start();
    let found = request(&server.stranger(), "server/discover", json!({})).ok();
    let versions = found["result"]["supportedVersions"].as_array().unwrap();
    assert!(versions.contains(&CURRENT.into()), "{found}");
    assert_eq!(found["result"]["capabilities"], json!({"tools": {}}));
}

#[test]
fn older_revisions_shake_hands_with_one_replica_and_play_on_another() {
    let first = Server::start();
    let second = Server::on(&first.database, &[]);
    for revision in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"] {
        let hello = json!({
            "protocolVersion": revision,
            "capabilities": {},
            "clientInfo": {"name": "test", "version": "1"},
        });
        let welcome = first.stranger().post("/mcp", message("initialize", hello));
        assert_eq!(welcome.ok()["result"]["protocolVersion"], revision);
        assert_eq!(welcome.header("mcp-session-id"), None);

        let client = second
            .stranger()
            .with_header("MCP-Protocol-Version", revision);
        let ready = json!({"jsonrpc": "2.0", "method": "notifications/initialized"});
        client.post("/mcp", ready).expect(202);
        let start = message("tools/call", json!({"name": "start_animals"}));
        let started = client.post("/mcp", start).ok();
        let id = &started["result"]["structuredContent"]["id"];
        let game = call(&first.stranger(), "get_game", json!({"id": id}));
        assert_eq!(game["phase"], "question");
    }
}

#[test]
fn no_request_opens_a_stream() {
    let server = Server::start();
    let client = server.stranger().with_header("Accept", "text/event-stream");
    for method in ["GET", "DELETE"] {
        let reply = client.send(method, "/mcp", "");
        reply.problem(405, "method_not_allowed");
        assert_eq!(reply.header("allow"), Some("POST"));
    }
    let listen = json!({"notifications": {"toolsListChanged": true}});
    let refused = request(&client, "subscriptions/listen", listen).expect(404);
    assert_eq!(refused["error"]["code"], -32601);
}

#[test]
fn what_is_not_mcp_is_refused_with_its_cause() {
    let server = Server::start();
    let client = server.stranger();
    for (body, code) in [("", -32700), ("{", -32700), ("{}", -32600), ("[]", -32600)] {
        let refused = client.send("POST", "/mcp", body).expect(400);
        assert_eq!(refused["error"]["code"], code, "{body}");
    }
    let unknown = request(&client, "tools/call", json!({"name": "delete_tree"})).ok();
    assert_eq!(
        unknown["error"]["message"],
        "There is no tool `delete_tree`."
    );

    let ping = message("ping", json!({}));
    let ancient = client.with_header("MCP-Protocol-Version", "1999-01-01");
    let problem = ancient.post("/mcp", ping.clone());
    let problem = problem.problem(400, "malformed_request");
    assert!(problem["detail"].as_str().unwrap().contains("1999-01-01"));
    for path in ["/mcp/tools", "/mcp//tools/", "/%6dcp/%C3%A9//"] {
        client.post(path, ping.clone()).problem(404, "not_found");
    }
    assert_eq!(client.post("/mcp/", ping).ok()["result"], json!({}));
}

#[test]
fn a_games_id_reaches_neither_the_log_nor_the_metrics() {
    let server = Server::start();
    let client = server.stranger();
    let game = call(&client, "start_go_fish", json!({}));
    let id = game["id"].as_str().unwrap();
    // The SDK would quote each of these in a warning.
    request(&client, "tools/call", json!({"name": id})).ok();
    client.post("/mcp", json!({"jsonrpc": "2.0", "id": id, "method": id}));
    client.post(&format!("/mcp/{id}"), json!({}));

    let metrics = client.get("/metrics").text;
    let log = eventually("the last request is logged", || {
        Some(server.log()).filter(|log| log.contains("/metrics"))
    });
    for record in [log, metrics] {
        assert!(record.contains("\"/mcp\""), "{record}");
        assert!(!record.contains(id), "{record}");
    }
}

#[cfg(unix)]
#[test]
fn a_call_that_waits_for_a_move_is_answered_when_the_server_stops() {
    use std::{
        io::{Read, Write},
        net::TcpStream,
        process::Command,
    };

    let mut server = Server::start();
    let id = &call(&server.stranger(), "start_go_fish", json!({}))["id"];
    let wait = json!({"name": "get_game", "arguments": {"id": id, "after_version": 1, "wait": 30}});
    let body = message("tools/call", wait).to_string();
    let mut socket = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = "POST /mcp HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nConnection: close";
    write!(socket, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    // The first byte of "100 Continue" shows that the server has taken the request.
    socket.read_exact(&mut [0]).unwrap();
    socket.write_all(body.as_bytes()).unwrap();

    let terminate = format!("kill -TERM {}", server.process.id());
    Command::new("sh")
        .args(["-c", &terminate])
        .status()
        .unwrap();
    // The wait outlasts a shutdown's patience, so a call left waiting would get no reply.
    let mut reply = String::new();
    socket.read_to_string(&mut reply).unwrap();
    assert!(reply.contains(r#""isError":false"#), "{reply}");
    assert!(server.process.wait().unwrap().success());
}
