use std::fs;

use serde_json::json;

use super::tools::{
    GO_FISH, Player, Socket, Stop, WriteLock, assert_nothing_lost, during_play, terminate,
};
use crate::harness::Server;

/// Had the waiting or the idle client held things up, the grace period would have run out, and the
/// requests in flight would have been cut off.
#[test]
fn sigterm_lets_go_of_waiting_and_idle_clients_and_finishes_the_requests_in_flight() {
    let mut server = Server::start();
    let game = server.stranger().post(GO_FISH, json!({})).created();
    let path = format!("{GO_FISH}/{}?wait=30", game["id"].as_str().unwrap());
    let mut waiting = Socket::request(&server, "GET", &path, "");
    let mut idle = Socket::request(&server, "GET", "/healthz", "");
    assert_eq!(idle.reply().0, 200);
    let lock = WriteLock::take(&server.database);
    let mut writing = Socket::request(&server, "POST", GO_FISH, "{}");
    let mut sending = Socket::begin(&server, "POST", GO_FISH, 2);

    terminate(&server);
    assert_eq!(waiting.reply(), (200, game));
    idle.await_close();
    sending.send("{}");
    drop(lock);
    let replies = [writing.reply(), sending.reply()];
    assert!(server.process.wait().unwrap().success());

    let server = server.restart();
    for (status, game) in replies {
        assert_eq!(status, 201);
        let path = format!("{GO_FISH}/{}", game["id"].as_str().unwrap());
        assert_eq!(server.stranger().get(&path).ok(), game);
    }
}

#[test]
fn sigterm_under_load_fails_no_request_and_leaves_everything_in_the_one_file() {
    let mut server = Server::start();
    let client = server.player("bot");
    let mut players = Player::several(4);
    let stop = || {
        terminate(&server);
        assert!(server.process.wait().unwrap().success());
    };
    let stops = during_play(&mut players, |player| player.step(&client), 30, stop);
    assert!(!stops.contains(&Stop::Unavailable));
    let log = server.log();
    let mut complaints = log.lines().filter(|line| !line.contains(r#""INFO""#));
    assert_eq!(complaints.next(), None);
    let log_file = server.database.folder().join("parlor.db-wal");
    assert_eq!(fs::metadata(log_file).map_or(0, |found| found.len()), 0);

    // No write was stored without being answered, so none has to be sent again.
    let server = server.restart();
    assert_nothing_lost(&client.at(&server.url), &players);
}
