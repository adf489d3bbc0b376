//! Reading and correcting a tree's facts, and its report.

mod adding;
mod random_walk;
mod report;
mod settling;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{
    animals::support::{Game, Tree, text},
    harness::Reply,
};

/// A sheet in which the cat wrongly barks.
pub const FARM: &str = "name,Does it fly?,Does it bark?,Does it swim?,Is it big?
dog,no,yes,yes,no
cat,no,yes,no,no
cow,no,no,no,yes
duck,yes,no,yes,no
owl,yes,no,no,no
fish,no,no,yes,no
";

impl Tree {
    /// The id of the animal with this name, or of the question with this text.
    #[track_caller]
    pub fn id_of(&self, wording: &str) -> String {
        let (list, field) = match wording.ends_with('?') {
            true => ("questions", "text"),
            false => ("animals", "name"),
        };
        let page = self.get(&format!("/{list}?limit=1000")).ok();
        let mut items = page["items"].as_array().unwrap().iter();
        let item = items.find(|item| item[field] == wording);
        text(&item.unwrap_or_else(|| panic!("no {wording}"))["id"]).to_owned()
    }

    /// For each question's text, an animal's share of yes and whether it is settled.
    #[track_caller]
    pub fn facts(&self, animal: &str) -> BTreeMap<String, (f64, bool)> {
        let animal = self.get(&format!("/animals/{}", self.id_of(animal))).ok();
        let read = |fact: &Value| {
            let state = (fact["yes"].as_f64().unwrap(), fact["settled"] == true);
            (text(&fact["text"]).to_owned(), state)
        };
        animal["facts"]
            .as_array()
            .unwrap()
            .iter()
            .map(read)
            .collect()
    }

    pub fn try_settle(&self, facts: Value) -> Reply {
        self.client
            .patch(&self.url("/facts"), json!({"facts": facts}))
    }

    #[track_caller]
    pub fn settle(&self, animal: &str, question: &str, answer: impl Into<Value>) -> Value {
        let (animal, question) = (self.id_of(animal), self.id_of(question));
        let fact = json!({"animal": animal, "question": question, "answer": answer.into()});
        self.try_settle(json!([fact])).ok()
    }

    pub fn add(&self, list: &str, body: Value) -> Reply {
        self.client.post(&self.url(&format!("/{list}")), body)
    }

    /// Plays a game to its end or its lesson, saying yes to these prompts and no to all others.
    #[track_caller]
    pub fn play_saying(&self, options: Value, yes: &[&str]) -> Game {
        let mut game = self.start(options);
        while matches!(text(&game.view["phase"]), "question" | "guess") {
            game.answer(yes.contains(&text(&game.view["prompt"])));
        }
        game
    }

    /// Whether classic mode guesses the animal for a player who says yes only to these questions.
    #[track_caller]
    pub fn finds(&self, animal: &str, yes: &[&str]) -> bool {
        let guesses = ["a", "an"].map(|article| format!("Is it {article} {animal}?"));
        let yes = [yes, &[guesses[0].as_str(), guesses[1].as_str()]].concat();
        self.play_saying(json!({}), &yes).view["result"]["reason"] == "guessed"
    }

    /// The smart guesser's first guess for a player who says yes only to these questions.
    #[track_caller]
    pub fn first_guess(&self, yes: &[&str]) -> String {
        let mut game = self.start(json!({"mode": "smart"}));
        while game.view["phase"] == "question" {
            game.answer(yes.contains(&text(&game.view["prompt"])));
        }
        text(&game.view["prompt"]).to_owned()
    }
}
