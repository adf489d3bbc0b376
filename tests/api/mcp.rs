//! MCP, spoken as plain JSON-RPC over HTTP.

mod access;
mod habits;
mod mystery;
mod protocol;
mod tools;

use serde_json::{Value, json};

use crate::harness::{Client, Reply};

const CURRENT: &str = "2026-07-28";

/// A request in the current revision, which has no handshake.
#[track_caller]
fn request(client: &Client, method: &str, mut params: Value) -> Reply {
    params["_meta"] = json!({
        "io.modelcontextprotocol/protocolVersion": CURRENT,
        "io.modelcontextprotocol/clientInfo": {"name": "test", "version": "1"},
        "io.modelcontextprotocol/clientCapabilities": {},
    });
    let mut client = client
        .with_header("MCP-Protocol-Version", CURRENT)
        .with_header("Mcp-Method", method);
    if let Some(name) = params["name"].as_str() {
        client = client.with_header("Mcp-Name", name);
    }
    client.post("/mcp", message(method, params))
}

fn message(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

#[track_caller]
fn list_tools(client: &Client) -> Reply {
    request(client, "tools/list", json!({}))
}

#[track_caller]
fn outcome(client: &Client, tool: &str, arguments: Value, is_error: bool) -> Value {
    let params = json!({"name": tool, "arguments": arguments});
    let reply = request(client, "tools/call", params).ok();
    let result = &reply["result"];
    assert_eq!(result["isError"], is_error, "{reply}");
    let text = result["content"][0]["text"].as_str().unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(text).unwrap(),
        result["structuredContent"]
    );
    result["structuredContent"].clone()
}

/// The result of a call that must succeed.
#[track_caller]
fn call(client: &Client, tool: &str, arguments: Value) -> Value {
    outcome(client, tool, arguments, false)
}

/// The problem document of a call that must be refused with this code.
#[track_caller]
fn refusal(client: &Client, tool: &str, arguments: Value, code: &str) -> Value {
    let problem = outcome(client, tool, arguments, true);
    assert_eq!(problem["code"], code, "{problem}");
    problem
}

/// The id of a classic game whose guess has missed.
#[track_caller]
fn stump(client: &Client) -> Value {
    let mut game = call(client, "start_animals", json!({}));
    while game["phase"] != "teach" {
        let no = json!({"id": game["id"], "answer": "no"});
        game = call(client, "answer_prompt", no);
    }
    game["id"].clone()
}
