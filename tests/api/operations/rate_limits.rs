use std::{sync::mpsc, thread};

use serde_json::json;

use super::tools::{ANIMALS, GO_FISH, Socket, TREE, assert_try_later, count_rows};
use crate::harness::{Client, Database, Server};

/// One request a minute from an address.
fn strict(options: &[&str]) -> Server {
    Server::on(
        &Database::new(),
        &[&["--rate-limit", "1"], options].concat(),
    )
}

fn status_via(server: &Server, forwarded_for: &str) -> u16 {
    let client = server.stranger();
    client
        .with_header("X-Forwarded-For", forwarded_for)
        .get(TREE)
        .status
}

/// How many requests are answered before one is refused. An allowance refills meanwhile, so a slow
/// machine may get more.
fn allowance(client: &Client) -> usize {
    let mut replies = (0..2000).map(|_| client.get("/v1/nothing")).enumerate();
    let (answered, refusal) = replies.find(|(_, reply)| reply.status != 404).unwrap();
    assert_try_later(&refusal, 429, "rate_limited");
    answered
}

#[test]
fn an_address_past_its_limit_is_refused_but_may_still_check_the_servers_health() {
    let server = strict(&[]);
    let client = server.stranger();
    client.post(GO_FISH, json!({})).created();
    assert_try_later(&client.post(GO_FISH, json!({})), 429, "rate_limited");
    assert_eq!(count_rows(&server.database, "games"), 1);
    for path in ["/healthz", "/readyz", "/metrics"] {
        assert_eq!(client.get(path).status, 200);
    }
}

#[test]
fn each_key_has_a_hundred_times_as_much_whatever_its_address_has_used() {
    let server = strict(&[]);
    assert_eq!(allowance(&server.stranger()), 1);
    for key in [server.player("bot"), server.player("bot")] {
        assert!(allowance(&key) >= 100);
    }
}

#[test]
fn bad_keys_count_against_the_address() {
    let server = strict(&[]);
    let guess = |key| {
        server
            .stranger()
            .with_header("Authorization", key)
            .get(TREE)
    };
    guess("Bearer one").problem(401, "bad_key");
    guess("Bearer two").problem(429, "rate_limited");
}

#[test]
fn lessons_with_and_without_a_game_share_a_tighter_limit_that_leaves_play_alone() {
    let server = Server::on(&Database::new(), &["--rate-limit", "20"]);
    let client = server.stranger();
    let game = client.post(ANIMALS, json!({})).created();
    let game = format!("{ANIMALS}/{}", game["id"].as_str().unwrap());
    for _ in 0..2 {
        client
            .post(&format!("{game}/answers"), json!({"answer": "no"}))
            .ok();
    }
    let root = client.get(TREE).ok()["root"].take();
    let root = client
        .get(&format!("{TREE}/nodes/{}", root.as_str().unwrap()))
        .ok();
    let guess = format!("{TREE}/nodes/{}", root["yes"].as_str().unwrap());

    let lesson = json!({"animal": "cod", "question": "Is it served with chips?", "answer": "yes"});
    client
        .post(&format!("{guess}/lessons"), lesson.clone())
        .ok();
    let refusal = client.post(&format!("{game}/lessons"), lesson);
    assert_try_later(&refusal, 429, "rate_limited");
    assert!(refusal.text.contains("Too many lessons"));
    assert_eq!(client.get(&game).ok()["phase"], "teach");
}

#[test]
fn a_forwarded_address_is_ignored_unless_the_proxy_is_trusted() {
    for options in [&[][..], &["--trusted-proxy", "192.0.2.0/24"]] {
        let server = strict(options);
        assert_eq!(status_via(&server, "203.0.113.1"), 200);
        assert_eq!(status_via(&server, "203.0.113.2"), 429);
    }
}

#[test]
fn behind_trusted_proxies_the_caller_is_the_last_address_that_is_not_theirs() {
    let server = strict(&["--trusted-proxy", "127.0.0.1,192.0.2.0/24"]);
    for (forwarded_for, status) in [
        ("203.0.113.1", 200),
        ("203.0.113.2", 200),
        ("203.0.113.1:4711", 429),
        ("::ffff:203.0.113.1", 429),
        ("198.51.100.9, 203.0.113.1", 429),
        ("203.0.113.1, 192.0.2.7", 429),
        ("2001:db8:0:1::1", 200),
        ("2001:db8:0:1::2", 429),
        ("2001:db8:0:2::1", 200),
        // With nothing that it can read, the server counts against the proxy.
        ("unknown", 200),
        ("203.0.113.3, nonsense", 429),
    ] {
        assert_eq!(
            status_via(&server, forwarded_for),
            status,
            "{forwarded_for}"
        );
    }
}

#[test]
fn an_address_may_have_a_hundred_requests_waiting() {
    rlimit::increase_nofile_limit(1024).unwrap();
    let server = Server::on(&Database::new(), &["--rate-limit", "1000"]);
    let game = server.stranger().post(GO_FISH, json!({})).created();
    let game = format!("{GO_FISH}/{}", game["id"].as_str().unwrap());
    let (replied, statuses) = mpsc::channel();
    for _ in 0..101 {
        let mut socket = Socket::request(&server, "GET", &format!("{game}?wait=30"), "");
        let replied = replied.clone();
        thread::spawn(move || replied.send(socket.reply().0));
    }
    drop(replied);
    assert_eq!(statuses.recv(), Ok(429));
    server
        .stranger()
        .post(&format!("{game}/resign"), json!({}))
        .ok();
    assert_eq!(statuses.iter().collect::<Vec<_>>(), [200; 100]);
}
