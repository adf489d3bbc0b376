//! `POST /v1/chat`.

mod animals;
mod buttons;
mod conversations;
mod go_fish;
mod group;
mod mystery;
mod redelivery;

use serde_json::{Value, json};

use crate::harness::{Client, Reply};

/// Takes the starter tree as far as its question, "What animal were you thinking of?"
const MISS: [&str; 3] = ["animals", "yes", "no"];
const COD: [&str; 3] = ["cod", "Does it attack people?", "no"];

/// One person in one chat.
#[derive(Clone)]
struct Chat {
    client: Client,
    /// Sent with every message.
    fields: Value,
}

impl Chat {
    fn of(client: &Client, player: &str) -> Self {
        Self {
            client: client.clone(),
            fields: json!({"conversation": "channel-1", "player": player}),
        }
    }

    /// In a conversation that the server has named.
    fn issued(client: &Client) -> Self {
        let greeting = client.post("/v1/chat", json!({"text": "hi"})).ok();
        Self {
            client: client.clone(),
            fields: json!({"conversation": greeting["conversation"]}),
        }
    }

    fn with(&self, field: &str, value: &str) -> Self {
        let mut chat = self.clone();
        chat.fields[field] = value.into();
        chat
    }

    fn keyed(&self, key: &str) -> Self {
        self.with("idempotency_key", key)
    }

    fn at(&self, url: &str) -> Self {
        Self {
            client: self.client.at(url),
            ..self.clone()
        }
    }

    fn send(&self, field: &str, value: &str) -> Reply {
        self.client.post("/v1/chat", self.with(field, value).fields)
    }

    #[track_caller]
    fn say(&self, text: &str) -> Value {
        within_limits(self.send("text", text).ok())
    }

    /// The reply to the last.
    #[track_caller]
    fn say_all(&self, texts: &[&str]) -> Value {
        let mut reply = Value::Null;
        for text in texts {
            reply = self.say(text);
            assert_eq!(reply["understood"], true, "{text}: {reply}");
        }
        reply
    }

    #[track_caller]
    fn press(&self, shown: &Value, label: &str) -> Value {
        let index = labels(shown).iter().position(|known| *known == label);
        let action = &shown["actions"][index.unwrap_or_else(|| panic!("no {label}: {shown}"))];
        within_limits(self.send("action", action["action"].as_str().unwrap()).ok())
    }

    /// Deals again if the deal itself has ended the game.
    fn deal(&self, wish: &str) -> Value {
        let mut deals = (0..20).map(|_| self.say(wish));
        deals
            .find(|reply| reply["go_fish"]["status"] == "active")
            .unwrap()
    }
}

#[track_caller]
fn within_limits(reply: Value) -> Value {
    assert!((1..=2_000).contains(&words(&reply).chars().count()));
    assert!(reply["go_fish"].is_null() || reply["animals"].is_null());
    let actions = reply["actions"].as_array().unwrap();
    assert!(actions.len() <= 25);
    for button in actions {
        let action = button["action"].as_str().unwrap();
        assert!(action.len() <= 48 && action.is_ascii());
        assert!(button["label"].as_str().unwrap().chars().count() <= 80);
    }
    reply
}

fn words(reply: &Value) -> &str {
    reply["reply"].as_str().unwrap()
}

fn labels(reply: &Value) -> Vec<&str> {
    let actions = reply["actions"].as_array().unwrap().iter();
    actions
        .map(|button| button["label"].as_str().unwrap())
        .collect()
}

#[track_caller]
fn assert_says(reply: &Value, part: &str) {
    assert!(
        words(reply).contains(part),
        "{part:?} is not in {:?}",
        words(reply)
    );
}

fn animals_path(reply: &Value) -> String {
    format!(
        "/v1/animals/games/{}",
        reply["animals"]["id"].as_str().unwrap()
    )
}
