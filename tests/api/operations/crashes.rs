use super::tools::{Player, Stop, assert_intact, assert_nothing_lost, during_play};
use crate::harness::Server;

#[test]
fn whatever_was_acknowledged_survives_one_sigkill_after_another_and_nothing_is_doubled() {
    let mut server = Server::start();
    let mut client = server.player("bot");
    let mut players = Player::several(6);
    for round in 0..12 {
        let kill = || {
            server.process.kill().unwrap();
        };
        let stops = during_play(&mut players, |player| player.step(&client), 8 + round, kill);
        assert!(!stops.contains(&Stop::Unavailable));
        server = server.restart();
        client = client.at(&server.url);
    }
    // A write that the last kill left unanswered may or may not be stored until it is sent again.
    for player in &mut players {
        player.play(&client, 1);
    }
    assert_nothing_lost(&client, &players);
    assert_intact(&server.database);
}
