use std::slice;

use serde_json::json;

use super::tools::{
    GO_FISH, Player, Relay, Stop, TREE, WriteLock, assert_intact, assert_nothing_lost,
    assert_try_later, during_play, serve_after,
};
use crate::harness::{Database, eventually};

#[test]
fn a_full_disk_refuses_writes_whole_and_serves_reads_until_there_is_room_again() {
    let database = Database::sqlite();
    database.run(&["keys", "list"]);
    // No file may pass 1,024 blocks, so SQLite's log soon cannot grow.
    let server = serve_after("trap '' XFSZ; ulimit -f 1024", &database, &[]);
    let client = server.player("bot");
    // Another process, which has no such limit, empties the log.
    let make_room = || drop(WriteLock::by(&database, "PRAGMA wal_checkpoint(TRUNCATE)"));
    let mut player = Player::new(1);
    for _ in 0..4 {
        let stop = (0..1000).find_map(|_| player.step(&client).err());
        assert_eq!(stop, Some(Stop::Unavailable));
        assert_eq!(player.step(&client), Err(Stop::Unavailable));
        client.get("/healthz").ok();
        client.get("/readyz").ok();
        assert_nothing_lost(&client, slice::from_ref(&player));

        make_room();
        player.play(&client, 2);
    }
    eventually("the cause is logged", || {
        server.log().find("disk I/O error")
    });
    let server = server.restart();
    assert_nothing_lost(&client.at(&server.url), &[player]);
    assert_intact(&database);
}

#[test]
fn while_postgres_is_away_the_server_is_up_but_not_ready_and_then_it_recovers() {
    let Some((relay, server)) = Relay::start() else {
        return;
    };
    let client = server.player("bot");
    let mut player = Player::new(1);
    player.play(&client, 8);

    relay.cut();
    assert_eq!(player.step(&client), Err(Stop::Unavailable));
    let stranger = server.stranger();
    for reply in [
        stranger.post(GO_FISH, json!({})),
        stranger.get(TREE),
        stranger.get("/readyz"),
    ] {
        assert_try_later(&reply, 503, "unavailable");
    }
    stranger.get("/healthz").ok();

    relay.mend();
    stranger.get("/readyz").ok();
    assert_nothing_lost(&client, slice::from_ref(&player));
    player.play(&client, 8);
    assert_nothing_lost(&client, &[player]);
}

#[test]
fn links_to_postgres_that_break_under_load_lose_nothing_and_double_nothing() {
    let Some((relay, server)) = Relay::start() else {
        return;
    };
    let client = server.player("bot");
    let mut players = Player::several(4);
    for _ in 0..5 {
        let stops = during_play(&mut players, |p| p.step(&client), 12, || relay.cut());
        assert!(!stops.contains(&Stop::NoReply));
        relay.mend();
    }
    for player in &mut players {
        player.play(&client, 1);
    }
    assert_nothing_lost(&client, &players);
}

#[test]
fn a_link_to_postgres_that_falls_silent_is_given_up_for_a_new_one() {
    let Some((relay, server)) = Relay::start() else {
        return;
    };
    let start = || server.stranger().post(GO_FISH, json!({}));
    start().created();
    relay.fall_silent_after_commit();
    start().created();
    assert!((0..5).any(|_| start().status == 201));
}
