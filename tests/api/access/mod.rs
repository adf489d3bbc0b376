//! Who may do what.

mod apps;
mod guest_links;
mod keys;
mod tokens;
mod walk;

use serde_json::{Value, json};

use crate::{
    contract::{Api, text},
    harness::{Reply, Server, eventually},
};

const ANIMALS: &str = "/v1/animals/games";
const CHAT: &str = "/v1/chat";
const LINKS: &str = "/v1/guest-links";
const TOKENS: &str = "/v1/tokens";
const TREES: &str = "/v1/animals/trees";

/// The caller who has the token of this reply.
fn holder(server: &Server, made: &Value) -> Api {
    Api::stranger(server).with_key(text(&made["token"]))
}

#[track_caller]
fn until_refused(caller: &Api) {
    let refused = || Some(caller.get(TREES)).filter(|reply| reply.status != 200);
    eventually("the caller is refused", refused).problem(401, "bad_key");
}

/// Teaches an animal at the guess that answering no to everything leads to.
fn teach(caller: &Api, tree: &str, animal: &str) -> Reply {
    let nodes = format!("{TREES}/{tree}/nodes");
    let mut node = caller.get(&format!("{nodes}/root")).ok();
    while let Some(next) = node["no"].as_str() {
        node = caller.get(&format!("{nodes}/{next}")).ok();
    }
    let question = format!("Is it like a {animal}?");
    let lesson = json!({"animal": animal, "question": question, "answer": "yes"});
    caller.post(&format!("{nodes}/{}/lessons", text(&node["id"])), lesson)
}
