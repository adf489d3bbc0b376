use std::{sync::mpsc, thread};

use serde_json::json;

use super::tools::{GO_FISH, Socket, TREE, WriteLock, assert_try_later, count_rows};
use crate::harness::{Database, Reply, Server, eventually};

const QUEUE: usize = 4;

/// Stops the writer, sends more than its queue holds, and once some have been refused, lets
/// `release` end the lock. Returns the replies to the rest.
fn overfill(database: &Database, release: impl FnOnce(WriteLock)) -> Vec<Reply> {
    let server = Server::on(database, &["--write-queue", &QUEUE.to_string()]);
    let client = server.stranger();
    // By the second reply, the sweep with which a server starts has left the queue.
    for _ in 0..2 {
        client.post(GO_FISH, json!({})).created();
    }
    let lock = WriteLock::take(database);
    let (replied, replies) = mpsc::channel();
    for _ in 0..5 * QUEUE {
        let (client, replied) = (client.clone(), replied.clone());
        thread::spawn(move || replied.send(client.post(GO_FISH, json!({}))));
    }
    drop(replied);
    // The writer may have taken up one queue's worth, and another may wait.
    for refusal in replies.iter().take(3 * QUEUE) {
        assert_try_later(&refusal, 503, "unavailable");
        assert!(refusal.text.contains("too busy"), "{}", refusal.text);
    }
    client.get(TREE).ok();
    client.get("/readyz").ok();

    release(lock);
    let rest = replies.iter().collect();
    client.post(GO_FISH, json!({})).created();
    rest
}

#[test]
fn writes_beyond_the_queue_are_refused_at_once_and_those_in_it_are_kept() {
    let database = Database::new();
    let replies = overfill(&database, drop);
    let started = replies.iter().filter(|reply| reply.status == 201).count();
    assert!(started >= QUEUE, "{replies:?}");
    assert_eq!(count_rows(&database, "games"), started + 3);
}

#[test]
fn when_the_writer_cannot_have_postgres_the_whole_queue_is_told_together() {
    let database = Database::new();
    if database.file().is_some() {
        return;
    }
    let replies = overfill(&database, |lock| {
        let end_the_wait = "SELECT CAST(pg_terminate_backend(pid, 60000) AS TEXT)
                            FROM pg_stat_activity
                            WHERE datname = current_database() AND wait_event = 'advisory'";
        eventually("the writer waits", || database.sql(end_the_wait).pop());
        drop(lock);
    });
    // Only a request that was slow to arrive can have missed both refusals.
    let started = replies.iter().filter(|reply| reply.status == 201);
    assert!(started.count() < QUEUE, "{replies:?}");
}

#[test]
fn a_groups_messages_that_pile_up_are_answered_in_order_of_arrival() {
    let server = Server::start();
    let key = server
        .database
        .run(&["keys", "create", "--app", "bot", "--role", "player"]);
    let send = |number: usize| {
        let body = json!({
            "conversation": "channel", "group": true, "player": number.to_string(),
            "idempotency_key": "first", "text": "help",
        });
        let (key, body) = (key.trim(), body.to_string());
        let mut socket = Socket::to(&server);
        socket.send(&format!(
            "POST /v1/chat HTTP/1.1\r\nHost: parlor\r\nAuthorization: Bearer {key}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        ));
        socket
    };
    assert_eq!(send(0).reply().0, 200);

    let lock = WriteLock::take(&server.database);
    let mut waiting = Vec::new();
    for number in 1..20 {
        waiting.push(send(number));
        // Connections go to the workers in rotation, so after these the message has been taken up.
        for _ in 0..thread::available_parallelism().unwrap().get() {
            assert_eq!(Socket::get(&server, "/healthz").reply().0, 200);
        }
    }
    drop(lock);
    assert!(waiting.iter_mut().all(|socket| socket.reply().0 == 200));
    let answered = (server.database).sql("SELECT idempotency_key FROM replies ORDER BY slot");
    let arrived: Vec<_> = (0..20).map(|number| format!("{number}\tfirst")).collect();
    assert_eq!(answered, arrived);
}
