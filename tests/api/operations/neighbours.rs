//! One caller, within the limits, must not hold up the rest or use up the server's memory.

use std::fmt::Write;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::tools::{GO_FISH, Socket, TREE, WriteLock, assert_try_later, await_metric, metric};
use crate::harness::{Database, Server, eventually};

const WIDE: &str = "/v1/animals/trees/wide/file";
/// How many of a caller's requests go on waiting after their sockets have closed.
const KEPT_AFTER_HANGING_UP: u32 = 8;

/// A tree whose `table` is large, because each of its animals has a question of its own.
fn import_wide_tree(server: &Server, animals: usize) {
    let records = 2 * animals - 1;
    let mut file = format!("{records}\n");
    for at in 1..=records {
        if 2 * at < records {
            writeln!(file, "Q|Has it trait {at}?|{}|{}", 2 * at, 2 * at + 1).unwrap();
        } else {
            writeln!(file, "G|animal {at}").unwrap();
        }
    }
    server.moderator("public").send("PUT", WIDE, file).created();
}

#[test]
fn unread_replies_are_bounded_by_caller_and_their_readers_are_dropped() {
    let server = Server::start();
    import_wide_tree(&server, 400);
    let (stranger, table) = (server.stranger(), format!("{WIDE}?format=table"));
    let script = "/docs/swagger-ui-bundle.js";
    let size = server.player("other").get(script).text.len();
    let unread = |_| Socket::get(&server, script);
    let mut stalled: Vec<_> = (0..(16_usize << 20).div_ceil(size)).map(unread).collect();
    stalled.iter().for_each(Socket::await_reply);

    assert_try_later(&stranger.get(&table), 429, "rate_limited");
    stranger.post(GO_FISH, json!({})).created();
    let whole = server.player("public").get(&table);
    assert_eq!((whole.status, whole.text.lines().count()), (200, 401));

    for socket in &mut stalled {
        eventually("a stalled reader is dropped", || {
            socket.was_reset().then_some(())
        });
        assert!(socket.read_to_the_end() < size);
    }
    eventually("their room is free again", || {
        (stranger.get(&table).status == 200).then_some(())
    });
}

/// Makes a moderator's key, and returns the header that carries it.
fn new_authorization(server: &Server, app: &str) -> String {
    let create = ["keys", "create", "--app", app, "--role", "moderator"];
    format!(
        "Authorization: Bearer {}",
        server.database.run(&create).trim()
    )
}

/// Sends a request for the wide tree's file, with as much of its body as is `sent`.
fn file_request(server: &Server, method: &str, header: &str, length: usize, sent: &str) -> Socket {
    let mut socket = Socket::to(server);
    socket.send(&format!(
        "{method} {WIDE} HTTP/1.1\r\nHost: parlor\r\n{header}\r\n\
         Content-Length: {length}\r\n\r\n{sent}"
    ));
    socket
}

#[test]
fn an_apps_uploads_take_turns_and_hold_up_no_other_app() {
    let server = Server::start();
    let slow = new_authorization(&server, "slow");
    let upload = |length, sent: &str| file_request(&server, "PUT", &slow, length, sent);
    // This is more than a socket's buffers hold, so once it is sent the server is reading it.
    let start = format!("1\n{}\nG|", " ".repeat(8 << 20));
    let mut first = upload(start.len() + 4, &start);
    let other = server.moderator("other");
    other.send("PUT", WIDE, "1\nG|hen\n").created();
    let mut second = upload(8, "1\nG|dog\n");
    assert_eq!(upload(1 << 30, "").reply().0, 413);
    other.send("PUT", WIDE, "1\nG|owl\n").ok();

    // The first to have its turn is the one that makes the tree.
    first.send("cat\n");
    assert_eq!((first.reply().0, second.reply().0), (201, 200));
}

#[test]
fn a_backlog_of_exports_holds_up_nobody_else_and_ends_when_its_sockets_close() {
    let server = Server::start();
    let (busy, other) = (
        new_authorization(&server, "busy"),
        server.moderator("other"),
    );
    other.send("PUT", WIDE, "1\nG|hen\n").created();

    // The busy app's import cannot be stored, so it keeps the app's one turn.
    let lock = WriteLock::take(&server.database);
    let mut import = file_request(&server, "PUT", &busy, 8, "1\nG|cat\n");
    await_metric(&server, "jobs_running", 1);
    let export = |_| file_request(&server, "GET", &busy, 0, "");
    let backlog: Vec<_> = (0..30).map(export).collect();
    await_metric(&server, "jobs_waiting", 30);
    assert!(other.get(WIDE).text.contains("G|hen"));
    assert_eq!(metric(&server, "jobs_waiting"), 30.0);

    drop(backlog);
    await_metric(&server, "jobs_waiting", KEPT_AFTER_HANGING_UP);
    drop(lock);
    assert_eq!(import.reply().0, 201);
    await_metric(&server, "jobs_waiting", 0);
}

#[test]
fn closed_sockets_free_their_places_among_those_who_wait() {
    rlimit::increase_nofile_limit(1024).unwrap();
    let server = Server::on(&Database::new(), &["--rate-limit", "100000"]);
    let stranger = server.stranger();
    let game = stranger.post(GO_FISH, json!({})).created();
    let wait = format!("{GO_FISH}/{}?wait=", game["id"].as_str().unwrap());
    let long_wait = |_| Socket::get(&server, &format!("{wait}30"));
    let waiting: Vec<_> = (0..100).map(long_wait).collect();
    await_metric(&server, "watchers", 100);
    assert_try_later(&stranger.get(&format!("{wait}1")), 429, "rate_limited");

    drop(waiting);
    await_metric(&server, "watchers", KEPT_AFTER_HANGING_UP);
    stranger.get(&format!("{wait}1")).ok();
}

#[test]
fn a_client_that_closes_only_its_sending_half_is_served_in_full() {
    let server = Server::start();
    let mut start = Socket::request(&server, "POST", GO_FISH, "{}");
    start.stop_sending();
    let (status, game) = start.reply();
    assert_eq!(status, 201);

    let game = format!("{GO_FISH}/{}", game["id"].as_str().unwrap());
    let mut waiting = Socket::get(&server, &format!("{game}?after_version=1&wait=30"));
    waiting.stop_sending();
    await_metric(&server, "watchers", 1);
    server
        .stranger()
        .post(&format!("{game}/resign"), json!({}))
        .ok();
    assert_eq!(waiting.reply().1["status"], "finished");
}

#[test]
fn bad_keys_past_the_limit_cost_no_query_each_and_good_keys_go_on_working() {
    let server = Server::on(&Database::new(), &["--rate-limit", "1"]);
    let (seen, unseen) = (server.player("bot"), server.player("bot"));
    seen.get(TREE).ok();
    let guess = |number: u32| {
        let key = format!("Bearer parlor_{number}");
        server
            .stranger()
            .with_header("Authorization", &key)
            .get(TREE)
    };
    guess(0).problem(401, "bad_key");
    guess(1).problem(429, "rate_limited");
    for good in [&seen, &unseen] {
        good.get(TREE).ok();
    }
    let newest = server.player("bot");
    eventually("a new key works", || {
        (newest.get(TREE).status == 200).then_some(())
    });

    // A key that only a query could find is still refused: a slow machine may need another try.
    let hash_of = |number| {
        let hash = hex::encode(Sha256::digest(format!("parlor_{number}")));
        match server.database.file() {
            Some(_) => format!("x'{hash}'"),
            None => format!("decode('{hash}', 'hex')"),
        }
    };
    let mut number = 1;
    eventually("the key is refused", || {
        number += 1;
        guess(1).problem(429, "rate_limited");
        let sneak_in = format!(
            "UPDATE api_keys SET hash = {} WHERE id = 1",
            hash_of(number)
        );
        server.database.sql(&sneak_in);
        (guess(number).status == 429).then_some(())
    });
}
