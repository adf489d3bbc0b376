//! Requests that wait for the next version.

use std::{sync::mpsc, thread, time::Duration};

use serde_json::{Value, json};

use super::{play, table_of_two, url};
use crate::{
    contract::Api,
    harness::{Database, Reply, Server},
};

const MOST_WAITING: usize = 100;
/// Less than the requests wait for, so that one that was never woken fails the test.
const GIVE_UP: Duration = Duration::from_secs(25);

/// The bound on waiting requests is off without a rate limit.
fn limited_server() -> Server {
    Server::on(&Database::new(), &["--rate-limit", "100000"])
}

/// Sends one request more than may wait: once that one is refused, all the others are waiting.
fn replies_to_waiters(caller: &Api, seat: &Value, wake: impl FnOnce()) -> Vec<Reply> {
    let path = url(seat, &format!("?wait=30&after_version={}", seat["version"]));
    let (sender, replies) = mpsc::channel();
    for _ in 0..=MOST_WAITING {
        let (caller, path, sender) = (caller.clone(), path.clone(), sender.clone());
        thread::spawn(move || sender.send(caller.get(&path)));
    }
    let next = || replies.recv_timeout(GIVE_UP).expect("a reply");
    let refused = next();
    refused.problem(429, "rate_limited");
    assert!(refused.header("retry-after").is_some());
    wake();
    (0..MOST_WAITING).map(|_| next()).collect()
}

#[test]
fn a_move_on_any_replica_wakes_all_who_wait_and_frees_their_places() {
    let server = limited_server();
    let replica = Server::on(&server.database, &[]);
    let caller = Api::stranger(&server);
    for mover in [Api::stranger(&server), Api::stranger(&replica)] {
        let [host, guest] = table_of_two(&caller, json!({}));
        let replies = replies_to_waiters(&caller, &guest, || drop(play(&mover, &host)));
        let view = caller.get(&url(&guest, "")).ok();
        assert_eq!(view["version"], 3);
        assert!(replies.iter().all(|reply| reply.ok() == view));
    }
}

#[test]
fn those_who_wait_hear_that_the_other_player_has_left() {
    let server = limited_server();
    let caller = Api::stranger(&server);
    let [host, guest] = table_of_two(&caller, json!({}));
    let leave = || drop(caller.delete(&url(&host, "")).expect(204));
    for reply in replies_to_waiters(&caller, &guest, leave) {
        assert_eq!(reply.ok()["result"]["winners"], json!([1]));
    }
}

#[test]
fn those_who_wait_hear_that_the_game_is_gone() {
    let server = limited_server();
    let caller = Api::stranger(&server);
    let [_, guest] = table_of_two(&caller, json!({}));
    let expire = || drop(server.database.sql("DELETE FROM games"));
    for reply in replies_to_waiters(&caller, &guest, expire) {
        reply.problem(404, "not_found");
    }
}

#[test]
fn those_who_wait_with_a_token_are_refused_once_it_is_ended() {
    let server = limited_server();
    let key = server
        .database
        .run(&["keys", "create", "--app", "site", "--role", "player"]);
    let site = Api::stranger(&server).with_key(&key);
    let [host, _] = table_of_two(&site, json!({}));
    let browser = site.token(json!({"player": "player-1"}));
    let revoke = || drop(server.database.run(&["keys", "revoke", key.trim()]));
    for reply in replies_to_waiters(&browser, &host, revoke) {
        reply.problem(401, "bad_key");
    }
}

#[test]
fn a_request_with_news_or_with_a_finished_game_does_not_wait() {
    let server = limited_server();
    let caller = Api::stranger(&server);
    let [host, guest] = table_of_two(&caller, json!({}));
    let [finished, _] = table_of_two(&caller, json!({}));
    caller.post(&url(&finished, "/resign"), json!({})).ok();
    // With every place taken, a request that tried to wait would be refused.
    replies_to_waiters(&caller, &guest, || {
        caller.get(&url(&guest, "?wait=30&after_version=1")).ok();
        caller.get(&url(&finished, "?wait=30")).ok();
        play(&caller, &host);
    });
}

#[test]
fn a_wait_that_runs_out_gives_the_game_as_it_is() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [_, guest] = table_of_two(&caller, json!({}));
    let view = caller.get(&url(&guest, "?wait=1&after_version=2")).ok();
    assert_eq!((&view["version"], &view["events"]), (&json!(2), &json!([])));
    let too_long = caller.get(&url(&guest, "?wait=31"));
    assert_eq!(too_long.problem(422, "invalid_field")["field"], "wait");
}
