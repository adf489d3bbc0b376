//! How a group really talks: loosely, across each other, and to other bots.

use serde_json::Value;

use super::{Chat, announced, assert_announces, assert_ignored, member, members, press, say};
use crate::{chat::assert_says, harness::Server};

/// Seats these people and deals. The rules are books, which no deal ends.
fn deal(people: &[Chat]) -> Value {
    say(&people[0], "go fish in books");
    for other in &people[1..] {
        say(other, "join");
    }
    say(&people[0], "start")
}

/// Returns a rank that the person to whom this reply went has in their hand.
fn a_rank(reply: &Value) -> &str {
    let card = reply["go_fish"]["hand"][0].as_str().unwrap();
    &card[..card.len() - 1]
}

#[test]
fn another_bots_commands_are_ignored_unless_they_name_parlor() {
    let server = Server::start();
    let [red] = members(&server.player("bot"));
    say(&red, "animals");
    for text in ["!help", "!leaderboard", "!stop", "!play go fish", "!yes"] {
        assert_ignored(&say(&red, text));
    }
    for text in ["!parlor help", "@parlor !help", "!help@parlor", "/help"] {
        assert_announces(&say(&red, text), "Does it live exclusively in water?");
    }
}
