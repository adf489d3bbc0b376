use serde_json::{Value, json};

use super::{Chat, MISS, animals_path, assert_says, labels};
use crate::harness::{Database, Server, eventually};

#[test]
fn it_greets_with_its_animals_and_offers_the_games() {
    let server = Server::start();
    let greeting = Chat::issued(&server.stranger()).say("/start");
    assert_says(&greeting, "I know 2 animals: an elephant and a shark.");
    assert_eq!(
        labels(&greeting),
        [
            "Go Fish",
            "Animals",
            "20 Questions",
            "Mystery",
            "Daily mystery",
            "List",
            "Rules"
        ]
    );
    assert!(greeting["go_fish"].is_null() && greeting["animals"].is_null());
}

#[test]
fn each_app_conversation_and_player_has_its_own_dialogue() {
    let server = Server::start();
    let chat = Chat::of(&server.player("bot"), "player-1");
    chat.say("animals");
    for other in [
        chat.with("player", "player-2"),
        chat.with("conversation", "channel-2"),
        Chat::of(&server.player("other-bot"), "player-1"),
    ] {
        assert_eq!(other.say("yes")["animals"], Value::Null);
    }
    assert_eq!(chat.say("yes")["animals"]["version"], 2);
}

#[test]
fn only_an_app_of_ones_own_may_name_a_conversation() {
    let server = Server::start();
    let named = |client| Chat::of(&client, "player-1").send("text", "hi");
    named(server.stranger()).problem(401, "key_required");
    named(server.player("public")).problem(404, "not_found");
}

#[test]
fn an_issued_conversation_belongs_to_one_person_and_one_app() {
    let server = Server::start();
    let chat = Chat::issued(&server.player("bot"));
    chat.with("player", "player-1").say("animals");
    let server = server.restart();
    let chat = chat.at(&server.url);
    let other = chat.with("player", "player-2");
    assert_says(
        &other.say_all(&["yes", "yes", "again", "no", "yes"]),
        "I knew it",
    );
    assert_eq!(
        chat.client.get("/v1/players/player-1").ok()["animals"]["played"],
        2
    );
    for client in [server.stranger(), server.player("other-bot")] {
        let outsider = Chat {
            client,
            ..chat.clone()
        };
        outsider.send("text", "hi").problem(404, "not_found");
    }
}

#[test]
fn bad_fields_are_refused_by_name_and_store_nothing() {
    let server = Server::start();
    let bot = server.player("bot");
    for (field, body) in [
        ("text", json!({})),
        ("action", json!({"text": "hi", "action": "x"})),
        ("text", json!({"text": "é".repeat(2_001)})),
        ("tree", json!({"text": "hi", "tree": "a/b"})),
        ("conversation", json!({"text": "hi", "conversation": "a\0"})),
        (
            "conversation",
            json!({"text": "hi", "conversation": "c".repeat(256)}),
        ),
        ("player", json!({"text": "hi", "player": " "})),
        (
            "idempotency_key",
            json!({"text": "hi", "idempotency_key": ""}),
        ),
        ("channel", json!({"text": "hi", "channel": "x"})),
    ] {
        assert_eq!(
            bot.post("/v1/chat", body).problem(422, "invalid_field")["field"],
            field
        );
    }
    assert!(
        server
            .database
            .sql("SELECT name FROM conversations")
            .is_empty()
    );
    assert_eq!(
        Chat::of(&bot, "player-1").say(&"é ".repeat(1_000))["understood"],
        false
    );
}

#[test]
fn a_game_deleted_under_a_conversation_is_told_of_once() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    let start = chat.keyed("first").say("animals");
    chat.client.delete(&animals_path(&start)).expect(204);
    assert_says(
        &chat.keyed("first").say("animals"),
        "expired or been deleted",
    );
    let reply = chat.press(&start, "Yes");
    assert_says(&reply, "expired or been deleted");
    assert_eq!(
        (&reply["understood"], &reply["animals"]),
        (&json!(false), &Value::Null)
    );
    assert_eq!(chat.press(&reply, "Play again")["reply"], start["reply"]);
}

#[test]
fn erasing_a_player_erases_their_conversations_and_games() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let (named, bystander) = (Chat::of(&bot, "player-1"), Chat::of(&bot, "player-2"));
    let issued = Chat::issued(&bot).with("player", "player-1");
    bystander.keyed("first").say("animals");
    let games = [&named, &issued].map(|chat| {
        chat.say_all(&MISS);
        animals_path(&chat.keyed("name").say("pangolin"))
    });
    bot.delete("/v1/players/player-1").expect(204);

    for game in games {
        bot.get(&game).problem(404, "not_found");
    }
    assert_eq!(
        server.database.sql("SELECT player FROM conversations"),
        ["player-2"]
    );
    assert_eq!(server.database.sql("SELECT body FROM replies").len(), 1);
    issued.send("text", "hi").problem(404, "not_found");
    assert_eq!(bystander.say("yes")["animals"]["version"], 2);
}

#[test]
fn only_keyless_conversations_expire() {
    let server = Server::on(&Database::new(), &["--expiry-days", "0.000002"]);
    let keyed = Chat::issued(&server.player("bot"));
    let keyless = Chat::issued(&server.stranger());
    eventually("the keyless conversation has gone", || {
        (server.database.sql("SELECT app FROM conversations") == ["bot"]).then_some(())
    });
    keyless.send("text", "hi").problem(404, "not_found");
    assert_eq!(keyed.say("hi")["understood"], true);
}
