//! Shorthand for the tests of games, trees and moderation.
//!
//! An *outline* spells a tree as `Question?(yes, no)`. A *way* spells the answers from the root, as
//! in `"yn"`.

use serde_json::{Value, json};

use crate::harness::{Client, Reply, Server};

pub const APP: &str = "bot";
pub const STARTER: &str = "Does it live exclusively in water?(shark, elephant)";
pub const PETS: &str = "Furry?(Barks?(dog, cat), Swims?(fish, parrot))";

/// One caller's view of one tree.
#[derive(Clone)]
pub struct Tree {
    pub client: Client,
    pub name: String,
}

pub struct Game {
    pub client: Client,
    pub view: Value,
}

/// A new server, and a moderator's view of its `default` tree.
pub fn starter() -> (Server, Tree) {
    let server = Server::start();
    let tree = Tree::of(&server.moderator(APP), "default");
    (server, tree)
}

/// A new server, and a moderator's view of a tree made from this file.
pub fn imported(file: &str) -> (Server, Tree) {
    let server = Server::start();
    let tree = Tree::of(&server.moderator(APP), "test");
    tree.import(file).created();
    (server, tree)
}

pub fn planted(outline: &str) -> (Server, Tree) {
    imported(&preorder(outline))
}

pub fn preorder(outline: &str) -> String {
    let texts = outline.split(['(', ',', ')']).map(str::trim);
    texts
        .filter(|text| !text.is_empty())
        .map(|text| format!("{}:\n{text}\n", if text.ends_with('?') { 'Q' } else { 'A' }))
        .collect()
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is no text"))
}

/// One field of each item of an array.
#[track_caller]
pub fn each(items: &Value, field: &str) -> Vec<Value> {
    let items = items.as_array().unwrap().iter();
    items.map(|item| item[field].clone()).collect()
}

pub fn lesson(animal: &str, question: &str, answer: &str) -> Value {
    json!({"animal": animal, "question": question, "answer": answer})
}

pub fn with(mut body: Value, field: &str, value: impl Into<Value>) -> Value {
    body[field] = value.into();
    body
}

impl Tree {
    pub fn of(client: &Client, name: &str) -> Self {
        Self {
            client: client.clone(),
            name: name.to_owned(),
        }
    }

    /// The same caller and tree, at another server.
    pub fn on(&self, server: &Server) -> Self {
        Self::of(&self.client.at(&server.url), &self.name)
    }

    pub fn url(&self, rest: &str) -> String {
        format!("/v1/animals/trees/{}{rest}", self.name)
    }

    pub fn get(&self, rest: &str) -> Reply {
        self.client.get(&self.url(rest))
    }

    #[track_caller]
    pub fn list(&self, rest: &str, field: &str) -> Vec<Value> {
        each(&self.get(rest).ok()["items"], field)
    }

    pub fn animals(&self) -> Vec<Value> {
        self.list("/animals?limit=1000", "name")
    }

    /// The ids of its changes, newest first.
    pub fn changes(&self) -> Vec<Value> {
        self.list("/changes?limit=1000", "id")
    }

    pub fn import(&self, file: impl AsRef<[u8]>) -> Reply {
        self.client.send("PUT", &self.url("/file"), file)
    }

    #[track_caller]
    pub fn file(&self, format: &str) -> String {
        let reply = self.get(&format!("/file?format={format}"));
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.text
    }

    #[track_caller]
    pub fn outline(&self) -> String {
        fn spell<'a>(lines: &mut impl Iterator<Item = &'a str>) -> String {
            match (lines.next().unwrap(), lines.next().unwrap()) {
                ("Q:", question) => format!("{question}({}, {})", spell(lines), spell(lines)),
                (_, animal) => animal.to_owned(),
            }
        }
        spell(&mut self.file("preorder").lines())
    }

    #[track_caller]
    pub fn node(&self, way: &str) -> Value {
        let mut node = self.get("/nodes/root").ok();
        for step in way.chars() {
            let next = text(&node[if step == 'y' { "yes" } else { "no" }]);
            node = self.get(&format!("/nodes/{next}")).ok();
        }
        node
    }

    #[track_caller]
    pub fn node_url(&self, way: &str) -> String {
        self.url(&format!("/nodes/{}", text(&self.node(way)["id"])))
    }

    /// The URL of the one item of `/animals` or `/questions` that a search finds.
    #[track_caller]
    pub fn term_url(&self, list: &str, search: &str) -> String {
        let ids = self.list(&format!("/{list}?search={search}"), "id");
        assert_eq!(ids.len(), 1, "{search}");
        self.url(&format!("/{list}/{}", text(&ids[0])))
    }

    #[track_caller]
    pub fn try_teach(&self, way: &str, lesson: Value) -> Reply {
        self.client
            .post(&format!("{}/lessons", self.node_url(way)), lesson)
    }

    /// Teaches an animal for which the question's answer is yes.
    #[track_caller]
    pub fn teach(&self, player: &str, way: &str, question: &str, animal: &str) -> Value {
        self.try_teach(way, with(lesson(animal, question, "yes"), "player", player))
            .ok()
    }

    #[track_caller]
    pub fn reword(&self, url: &str, text: &str) -> Value {
        self.client.patch(url, json!({"text": text})).ok()
    }

    #[track_caller]
    pub fn delete(&self, url: &str) {
        self.client.delete(url).expect(204);
    }

    #[track_caller]
    pub fn lock(&self, locked: bool) -> Value {
        self.client
            .patch(&self.url(""), json!({"locked": locked}))
            .ok()
    }

    #[track_caller]
    pub fn bar(&self, player: &str) {
        self.client
            .send("PUT", &self.url(&format!("/bars/{player}")), "")
            .ok();
    }

    pub fn try_revert(&self, what: Value) -> Reply {
        self.client.post(&self.url("/reverts"), what)
    }

    #[track_caller]
    pub fn revert(&self, what: Value) -> Value {
        self.try_revert(what).ok()
    }

    #[track_caller]
    pub fn revert_change(&self, id: &Value) {
        let report = self.revert(json!({"changes": [id]}));
        assert_eq!(
            each(&report["reverted"], "id"),
            std::slice::from_ref(id),
            "{report}"
        );
    }

    #[track_caller]
    pub fn revert_latest(&self) {
        self.revert_change(&self.changes()[0]);
    }

    #[track_caller]
    pub fn start(&self, options: Value) -> Game {
        let options = with(options, "tree", self.name.as_str());
        let view = self.client.post("/v1/animals/games", options).created();
        Game {
            client: self.client.clone(),
            view,
        }
    }

    /// A classic game after these answers.
    #[track_caller]
    pub fn play(&self, way: &str) -> Game {
        let mut game = self.start(json!({}));
        game.follow(way);
        game
    }
}

impl Game {
    pub fn url(&self) -> String {
        format!("/v1/animals/games/{}", text(&self.view["id"]))
    }

    #[track_caller]
    pub fn read(&self) -> Value {
        self.client.get(&self.url()).ok()
    }

    pub fn try_move(&self, name: &str, body: Value) -> Reply {
        self.client.post(&format!("{}/{name}", self.url()), body)
    }

    #[track_caller]
    pub fn make(&mut self, name: &str, body: Value) -> &Value {
        self.view = self.try_move(name, body).ok();
        &self.view
    }

    #[track_caller]
    pub fn answer(&mut self, answer: impl Into<Value>) -> &Value {
        self.make("answers", json!({"answer": answer.into()}))
    }

    #[track_caller]
    pub fn follow(&mut self, way: &str) -> &Value {
        for step in way.chars() {
            self.answer(step == 'y');
        }
        &self.view
    }

    #[track_caller]
    pub fn teach(&mut self, animal: &str, question: &str, answer: &str) -> &Value {
        self.make("lessons", lesson(animal, question, answer))
    }
}
