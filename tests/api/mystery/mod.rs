//! Mystery through its routes.

mod daily;
mod edits;
mod play;
mod statistics;

use serde_json::{Value, json};

use crate::{
    animals::support::{Tree, imported, text, with},
    harness::{Client, Reply, Server},
};

const GAMES: &str = "/v1/mystery/games";

/// A sheet on which every animal can be the secret. Nobody knows whether a newt is loud.
const POND: &str = "\
name,aliases,emoji,Can it fly?,Does it have fur?,Is it green?,Does it have legs?,Is it loud?
duck,mallard,🦆,1,0,0.5,1,1
otter,,,0,1,0,1,0
frog,,🐸,0,0,1,1,1
newt,,,0,0,0,1,
carp,,,0,0,0,0,0
bat,,,1,1,0,1,0
";

/// A new server, and a moderator's view of a tree made from [`POND`].
fn pond() -> (Server, Tree) {
    imported(POND)
}

/// A game, with its latest view.
struct Game {
    client: Client,
    view: Value,
}

impl Game {
    #[track_caller]
    fn start(client: &Client, options: Value) -> Self {
        Self {
            view: client.post(GAMES, options).created(),
            client: client.clone(),
        }
    }

    #[track_caller]
    fn on(tree: &Tree, options: Value) -> Self {
        Self::start(&tree.client, with(options, "tree", tree.name.as_str()))
    }

    fn url(&self) -> String {
        format!("{GAMES}/{}", text(&self.view["id"]))
    }

    #[track_caller]
    fn read(&self) -> Value {
        self.client.get(&self.url()).ok()
    }

    fn try_move(&self, name: &str, body: Value) -> Reply {
        self.client.post(&format!("{}/{name}", self.url()), body)
    }

    #[track_caller]
    fn make(&mut self, name: &str, body: Value) -> &Value {
        self.view = self.try_move(name, body).ok();
        &self.view
    }

    /// Asks a question, and returns the history's last entry.
    #[track_caller]
    fn ask(&mut self, text: &str) -> Value {
        last_entry(self.make("questions", json!({"text": text})))
    }

    /// Guesses, and returns the history's last entry.
    #[track_caller]
    fn guess(&mut self, animal: &str) -> Value {
        last_entry(self.make("guesses", json!({"animal": animal})))
    }

    /// Resigns, and returns the secret.
    #[track_caller]
    fn give_up(&mut self) -> String {
        text(&self.make("resign", json!({}))["result"]["secret"]).to_owned()
    }

    /// Guesses the pond's animals until one is right, and returns that one.
    #[track_caller]
    fn solve(&mut self) -> &'static str {
        let mut names = POND.lines().skip(1).filter_map(|row| row.split(',').next());
        names
            .find(|name| self.guess(name)["answer"] == "yes")
            .unwrap()
    }
}

fn last_entry(view: &Value) -> Value {
    let history = view["history"].as_array().unwrap();
    history.last().cloned().unwrap_or_default()
}

/// Some fields of an object, as an array.
fn fields(object: &Value, names: &[&str]) -> Value {
    names.iter().map(|name| object[name].clone()).collect()
}
