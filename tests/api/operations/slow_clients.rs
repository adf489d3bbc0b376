use std::{thread, time::Duration};

use serde_json::{Value, json};

use super::tools::{
    GO_FISH, Player, Socket, WriteLock, assert_intact, assert_nothing_lost, count_rows,
    during_play, serve_after,
};
use crate::harness::{Client, Database, Server, eventually};

#[test]
fn clients_that_stall_while_sending_or_reading_hold_nobody_up() {
    let server = Server::start();
    let client = server.player("bot");
    let stalled: Vec<_> = (0..4)
        .map(|_| {
            let (mut in_head, mut not_reading) = (Socket::to(&server), Socket::to(&server));
            in_head.send("POST /v1/go-fish/ga");
            not_reading.send(&"GET /openapi.json HTTP/1.1\r\nHost: parlor\r\n\r\n".repeat(40));
            let mut in_body = Socket::begin(&server, "POST", GO_FISH, 2);
            in_body.send("{");
            (in_head, not_reading, in_body)
        })
        .collect();
    Player::new(1).play(&client, 8);
    // Had play needed these to time out first, they could not be finished now.
    for (_, _, mut in_body) in stalled {
        in_body.send("}");
        assert_eq!(in_body.reply().0, 201);
    }
}

#[test]
fn a_low_soft_limit_on_open_files_does_not_let_idle_connections_shut_others_out() {
    let server = serve_after("ulimit -S -n 48", &Database::new(), &[]);
    let stalled: Vec<_> = (0..48)
        .map(|_| Socket::begin(&server, "POST", GO_FISH, 2))
        .collect();
    for mut socket in stalled {
        socket.send("{}");
        assert_eq!(socket.reply().0, 201);
    }
}

/// A lesson's path and body, at the first guess of a tree.
fn lesson_in(client: &Client, tree: &str, animal: &str) -> (String, String) {
    let nodes = format!("/v1/animals/trees/{tree}/nodes");
    let list = client.get(&nodes).ok();
    let mut listed = list["items"].as_array().unwrap().iter();
    let guess = listed.find(|node| node["kind"] == "guess").unwrap();
    let question = format!("Is it like {animal}?");
    (
        format!("{nodes}/{}/lessons", guess["id"].as_str().unwrap()),
        json!({"animal": animal, "question": question, "answer": "yes"}).to_string(),
    )
}

#[test]
fn a_client_that_vanishes_at_any_point_of_a_lesson_leaves_all_of_it_or_none_and_harms_nobody() {
    let server = Server::start();
    let (client, stranger) = (server.player("bot"), server.stranger());
    let zoo = || stranger.get("/v1/animals/trees/zoo").ok();
    let before = zoo();
    let mut players = Player::several(2);
    // The first lesson to get through also copies the zoo, and so has the writer for a long time.
    let vanish = || {
        for number in 0..25 {
            let (path, body) = lesson_in(&stranger, "zoo", &format!("ghost {number}"));
            let socket = Socket::request(&server, "POST", &path, &body);
            thread::sleep(Duration::from_millis(number));
            drop(socket);
        }
    };
    let stops = during_play(&mut players, |player| player.step(&client), 1, vanish);
    assert_eq!(stops, []);
    assert_nothing_lost(&client, &players);

    // This write is behind all of theirs.
    stranger.post(GO_FISH, json!({})).created();
    let (after, count) = (zoo(), |tree: &Value, what: &str| {
        tree[what].as_u64().unwrap()
    });
    let growth = |what| (count(&after, what) - count(&before, what)) as usize;
    let file = stranger.get("/v1/animals/trees/zoo/file").text;
    assert_eq!(file.matches("ghost ").count(), growth("record_count"));
    assert_eq!(growth("record_count"), 2 * growth("animal_count"));
    assert_intact(&server.database);
}

#[test]
fn a_client_that_vanishes_while_its_lesson_waits_on_postgres_gives_the_writer_back() {
    let database = Database::new();
    if database.file().is_some() {
        return;
    }
    let server = Server::on(&database, &[]);
    let stranger = server.stranger();
    let (path, body) = lesson_in(&stranger, "default", "ghost");
    let lock = WriteLock::by(&database, "BEGIN; LOCK TABLE changes");
    let socket = Socket::request(&server, "POST", &path, &body);
    let waiting = "SELECT query FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event = 'relation'";
    eventually("the lesson is half done", || database.sql(waiting).pop());
    drop(socket);
    stranger.get("/readyz").ok();
    drop(lock);

    stranger.post(GO_FISH, json!({})).created();
    let again = stranger.send("POST", &path, &body);
    assert!(matches!(again.status, 200 | 409), "{}", again.text);
    assert_eq!(count_rows(&database, "changes"), 1);
}
