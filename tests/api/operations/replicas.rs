use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use serde_json::json;

use super::tools::{
    GO_FISH, Player, Socket, Stop, assert_intact, assert_nothing_lost, during_play,
};
use crate::harness::{Database, Server, at_once};

fn two_replicas() -> Vec<Server> {
    let database = Database::new();
    at_once(2, |_| Server::on(&database, &[]))
}

#[test]
fn play_that_alternates_between_replicas_loses_nothing_when_one_is_killed() {
    let mut replicas = two_replicas();
    let client = replicas[0].player("bot");
    let clients = [client.at(&replicas[0].url), client.at(&replicas[1].url)];
    let (turn, failovers) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let as_a_proxy_would =
        |player: &mut Player| match player.step(&clients[turn.fetch_add(1, SeqCst) % 2]) {
            Err(Stop::NoReply) => {
                failovers.fetch_add(1, SeqCst);
                player.step(&clients[1])
            }
            outcome => outcome,
        };
    let mut players = Player::several(4);
    let kill = || drop(replicas.remove(0));
    assert_eq!(during_play(&mut players, as_a_proxy_would, 80, kill), []);
    assert_eq!(during_play(&mut players, as_a_proxy_would, 40, || ()), []);

    assert!(failovers.into_inner() > 0);
    assert_nothing_lost(&clients[1], &players);
    assert_intact(&replicas[0].database);
}

#[test]
fn a_client_waiting_at_one_replica_hears_of_a_move_and_a_deletion_at_the_other() {
    let replicas = two_replicas();
    let elsewhere = replicas[1].stranger();
    let game = elsewhere.post(GO_FISH, json!({})).created();
    let path = format!("{GO_FISH}/{}", game["id"].as_str().unwrap());

    // A wait that ran out would end with the same view, but not before this one, begun earlier.
    let other = elsewhere.post(GO_FISH, json!({})).created();
    let other = format!("{GO_FISH}/{}", other["id"].as_str().unwrap());
    let mut earlier = Socket::request(&replicas[0], "GET", &format!("{other}?wait=30"), "");

    let wait = format!("{path}?wait=30&after_version=1");
    let mut waiting = Socket::request(&replicas[0], "GET", &wait, "");
    let ask = game["actions"][0]["body"].clone();
    let moved = elsewhere.post(&format!("{path}/asks"), ask).ok();
    assert_eq!(waiting.reply(), (200, moved));

    elsewhere.delete(&other).expect(204);
    let (status, view) = earlier.reply();
    assert!(status == 404 || view["status"] == "finished", "{view}");
}

#[test]
fn a_replica_does_not_play_on_from_its_memory_of_a_game_that_another_has_changed() {
    let replicas = two_replicas();
    let (here, there) = (replicas[0].stranger(), replicas[1].stranger());
    let start = || {
        let game = here.post(GO_FISH, json!({})).created();
        let path = format!("{GO_FISH}/{}", game["id"].as_str().unwrap());
        (
            format!("{path}/asks"),
            game["actions"][0]["body"].clone(),
            path,
        )
    };
    let (asks, ask, _) = start();
    let moved = there.post(&asks, ask.clone()).ok();
    assert_eq!(
        here.post(&asks, ask).problem(409, "stale_version")["game"],
        moved
    );

    let (asks, ask, game) = start();
    there.delete(&game).expect(204);
    here.post(&asks, ask).problem(404, "not_found");
}
