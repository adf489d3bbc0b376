//! A whole channel in one conversation.

mod animals;
mod evidence;
mod go_fish;
mod moderation;
mod mystery;
mod silence;
mod talk;

use serde_json::{Value, json};

use super::Chat;
use crate::harness::{Client, Server};

/// Someone in the channel, whose id is `id-` and their name.
fn member(bot: &Client, name: &str) -> Chat {
    let mut chat = Chat::of(bot, &format!("id-{name}")).with("display_name", name);
    chat.fields["group"] = true.into();
    chat
}

fn members<const N: usize>(bot: &Client) -> [Chat; N] {
    std::array::from_fn(|place| {
        member(
            bot,
            ["Red", "Blue", "Green", "Gold", "Grey", "Pink", "Teal"][place],
        )
    })
}

#[track_caller]
fn say(chat: &Chat, text: &str) -> Value {
    chat.send("text", text).ok()
}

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

/// Presses a button of the announcement.
#[track_caller]
fn press(chat: &Chat, shown: &Value, label: &str) -> Value {
    let mut buttons = shown["announcement"]["actions"].as_array().unwrap().iter();
    let button = buttons.find(|button| button["label"] == label);
    let button = button.unwrap_or_else(|| panic!("no {label}: {shown}"));
    chat.send("action", button["action"].as_str().unwrap()).ok()
}

#[track_caller]
fn announced(reply: &Value) -> &str {
    reply["announcement"]["text"]
        .as_str()
        .unwrap_or_else(|| panic!("nothing is announced: {reply}"))
}

#[track_caller]
fn assert_announces(reply: &Value, part: &str) {
    assert!(
        announced(reply).contains(part),
        "{part:?} is not in {:?}",
        announced(reply)
    );
}

#[track_caller]
fn assert_ignored(reply: &Value) {
    let said = (
        &reply["reply"],
        &reply["announcement"],
        &reply["understood"],
    );
    assert_eq!(said, (&json!(""), &Value::Null, &json!(false)));
}

#[test]
fn a_group_needs_an_app_a_name_and_a_player_and_only_a_moderators_key_vouches() {
    let server = Server::start();
    let send = |client: &Client, body| client.post("/v1/chat", body);
    let whole = json!({"text": "hi", "group": true, "conversation": "c", "player": "p"});
    send(&server.stranger(), whole.clone()).problem(401, "key_required");
    let bot = server.player("bot");
    for field in ["conversation", "player"] {
        let mut part = whole.clone();
        part.as_object_mut().unwrap().remove(field);
        assert_eq!(
            send(&bot, part).problem(422, "invalid_field")["field"],
            field
        );
    }
    send(&bot, json!({"text": "hi", "moderator": true})).problem(403, "forbidden");
    send(
        &bot,
        json!({"text": "hi", "tree": "new", "tree_from": "zoo"}),
    )
    .problem(403, "forbidden");
}

#[test]
fn chatter_gets_no_reply_and_stores_nothing() {
    let server = Server::start();
    let [red] = members(&server.player("bot"));
    for text in [
        "anyone up for valorant tonight",
        "yes",
        "bye <@222>",
        "/quit@some_other_bot",
    ] {
        assert_ignored(&say(&red, text));
    }
    assert!(
        server
            .database
            .sql("SELECT name FROM conversations")
            .is_empty()
    );
}
