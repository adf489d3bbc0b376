//! Whole games by chat. The words to type come from each language's own buttons and zoo, so that a
//! further language needs no further test.

use std::fs::{self, File};

use serde_json::{Value, json};

use super::{english_in, translated, translations, zoo_word};
use crate::{
    animals::support::{Tree, starter, text, with},
    harness::{Client, Database},
};

const MOST_MOVES: usize = 500;

struct Chat {
    client: Client,
    /// Sent with every message.
    fields: Value,
    latest: Value,
}

impl Chat {
    /// Names the language once, which the dialogue then keeps.
    fn greeted(client: &Client, language: &str, fields: Value) -> Self {
        let fields = with(with(fields, "conversation", language), "player", "ana");
        let hello = with(with(fields.clone(), "text", "hello"), "language", language);
        let latest = translated(client.post("/v1/chat", hello).ok());
        Self {
            client: client.clone(),
            fields,
            latest,
        }
    }

    #[track_caller]
    fn say(&mut self, words: &str) -> &Value {
        let message = with(self.fields.clone(), "text", words);
        self.latest = translated(self.client.post("/v1/chat", message).ok());
        assert_eq!(
            self.latest["understood"], true,
            "{words}: {}",
            self.latest["reply"]
        );
        &self.latest
    }

    /// Those of the buttons whose action holds this code.
    fn labels(&self, code: &str) -> Vec<String> {
        let buttons = self.latest["actions"].as_array().unwrap().iter();
        let found = buttons.filter(|button| text(&button["action"]).contains(&format!(".{code}")));
        found
            .map(|button| text(&button["label"]).to_owned())
            .collect()
    }

    #[track_caller]
    fn type_label(&mut self, code: &str) -> &Value {
        let label = self.labels(code).remove(0);
        self.say(&label)
    }

    fn fish_to_the_end(&mut self) {
        for turn in 0..MOST_MOVES {
            if self.latest["go_fish"]["status"] == "finished" {
                return;
            }
            let choices = [self.labels("rank"), self.labels("seat")].concat();
            self.say(&choices[turn % choices.len()]);
        }
        panic!("the game did not end");
    }
}

#[test]
fn go_fish_is_played_to_its_end_in_every_language() {
    let (_server, tree) = starter();
    for language in translations() {
        let mut chat = Chat::greeted(&tree.client, &language, json!({}));
        chat.type_label("rules");
        assert_eq!(chat.type_label("gofish")["go_fish"]["language"], language);
        chat.fish_to_the_end();
        chat.say("play go fish in books against 3 easy computers");
        chat.type_label("hint");
        for command in ["score", "help", "rules"] {
            chat.say(command);
        }
        chat.fish_to_the_end();
    }
}

#[test]
fn an_animal_is_taught_and_then_guessed_in_every_language() {
    let (_server, tree) = starter();
    for language in translations() {
        let [dog, question] = ["dog", "Is it a mammal?"].map(|word| zoo_word(&language, word));
        let mut chat = Chat::greeted(&tree.client, &language, json!({}));
        let (greeting, shark) = (text(&chat.latest["reply"]), zoo_word(&language, "shark"));
        assert!(greeting.contains(&shark), "{greeting}");
        for article in ["a", "an"] {
            assert!(
                !greeting.contains(&format!(" {article} {shark}")),
                "{greeting}"
            );
        }
        for code in ["animals", "yes", "no"] {
            chat.type_label(code);
        }
        chat.say(&dog);
        chat.say(&question);
        assert!(text(&chat.type_label("yes")["reply"]).contains(&dog));
        chat.type_label("playagain");
        assert_eq!(chat.type_label("yes")["animals"]["prompt"], question);
        assert_eq!(chat.type_label("yes")["animals"]["guess"], dog);
        assert_eq!(chat.type_label("yes")["animals"]["status"], "finished");

        assert_eq!(
            chat.type_label("20questions")["animals"]["tree"],
            format!("zoo-{language}")
        );
        for code in ["probably", "unknown", "probably_not", "undo"] {
            chat.type_label(code);
        }
        while chat.latest["animals"]["phase"] != "teach" {
            chat.type_label("no");
        }
        chat.say(&dog);
        assert_eq!(chat.type_label("skip")["animals"]["status"], "finished");
    }
}

#[test]
fn a_game_follows_the_dialogue_into_another_language() {
    let (_server, tree) = starter();
    for (game, words) in [("go fish in books", "hint"), ("20 questions", "repeat")] {
        let fields = json!({"conversation": game, "tree": "zoo-fr", "language": "en"});
        let start = with(with(fields.clone(), "text", game), "idempotency_key", "1");
        let first = tree.client.post("/v1/chat", start.clone()).ok();
        assert!(english_in(&first).is_some());
        let later = with(with(fields, "text", words), "language", "fr");
        translated(tree.client.post("/v1/chat", later).ok());
        assert_eq!(tree.client.post("/v1/chat", start).ok(), first);
    }
}

#[test]
fn a_chats_new_tree_starts_in_its_language() {
    let (_server, tree) = starter();
    for (name, from) in [("small", None), ("large", Some("zoo"))] {
        Chat::greeted(&tree.client, "de", json!({"tree": name, "tree_from": from}));
        let made = Tree::of(&tree.client, name);
        let source = Tree::of(&tree.client, &format!("{}-de", from.unwrap_or("default")));
        assert_eq!(made.get("").ok()["language"], "de");
        assert_eq!(made.animals(), source.animals());
    }
}

#[test]
fn the_game_of_another_subject_goes_by_its_name() {
    let (_server, tree) = starter();
    let fruit = json!({
        "name": "obst", "language": "de", "subject": "eine Frucht", "subject_plural": "Früchte",
    });
    tree.client.post("/v1/animals/trees", fruit).created();
    let mut chat = Chat::greeted(&tree.client, "de", json!({"tree": "obst"}));
    assert!(text(&chat.say("Regeln für Früchte")["reply"]).starts_with("Früchte: Gesucht"));
}

#[test]
fn the_terminal_speaks_the_language_that_it_is_given() {
    let database = Database::new();
    let script = database.folder().join("input.txt");
    // Eighteen hands of five all but surely hold a pair.
    fs::write(
        &script,
        "pêche contre 5 ordinateurs\nnouvelle partie\nnouvelle partie\n",
    )
    .unwrap();
    let mut command = database.parlor(&["play", "--language", "fr-CA"]);
    let output = command.stdin(File::open(script).unwrap()).output().unwrap();
    let shown = String::from_utf8(output.stdout).unwrap();
    assert!(shown.contains("Sur la table ("), "{shown}");
    let unsuited = shown.replace(['♣', '♦', '♥'], "♠");
    assert!(
        ["J♠", "Q♠", "K♠"]
            .iter()
            .all(|face| !unsuited.contains(face)),
        "{shown}"
    );
    translated(json!({"text": shown}));
}
