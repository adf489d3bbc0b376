//! Smart mode. The tests pin what a player can count on, and not the guesser's exact choices.

mod exports;
mod going_on;
mod growth;
mod learning;
mod moderation;
mod play;
mod zoo;

use serde_json::{Value, json};

use super::support::{Game, Tree, imported, text};
use crate::harness::Server;

/// Each animal has its own three answers.
const TABLE: &str = "animal,Big?,Furry?,Swims?
bear,1,1,1\nyak,1,1,0\nwhale,1,0,1\nrhino,1,0,0\notter,0,1,1\nmouse,0,1,0\ncod,0,0,1\nant,0,0,0\n";

fn eight_animals() -> (Server, Tree) {
    imported(TABLE)
}

fn start(tree: &Tree, player: &str) -> Game {
    tree.start(json!({"mode": "smart", "player": player}))
}

/// Answers until the guesser finds the animal or gives up.
fn think_of(game: &mut Game, animal: &str, answer: impl Fn(&str) -> &'static str) {
    loop {
        match text(&game.view["phase"]) {
            "question" => game.answer(answer(text(&game.view["prompt"]))),
            "guess" => game.answer(game.view["guess"] == animal),
            _ => return,
        };
    }
}

/// A game in which the player says yes to just these questions.
fn play(tree: &Tree, player: &str, animal: &str, yeses: &[&str]) -> Game {
    let mut game = start(tree, player);
    think_of(&mut game, animal, |question| {
        if yeses.contains(&question) {
            "yes"
        } else {
            "no"
        }
    });
    game
}

/// Teaches an animal after every guess has missed.
fn teach(tree: &Tree, player: &str, yeses: &[&str], lesson: Value) -> Value {
    play(tree, player, "", yeses)
        .try_move("lessons", lesson)
        .ok()
}

/// The prompts and confidences of two games that are never finished, and so teach nothing. The
/// same evidence gives the same beliefs, and on a small tree other evidence gives others.
fn beliefs(tree: &Tree) -> Vec<String> {
    let mut beliefs = Vec::new();
    for says_yes in [true, false] {
        let mut game = start(tree, "onlooker");
        while game.view["confidence"].is_number() && game.view["actions"] != json!([]) {
            beliefs.push(format!(
                "{} {}",
                text(&game.view["prompt"]),
                game.view["confidence"]
            ));
            game.answer(says_yes && game.view["phase"] == "question");
        }
    }
    beliefs
}

/// The confidences of [`beliefs`] without the prompts, since equally likely animals may change
/// places when one is renamed.
fn confidences(tree: &Tree) -> Vec<String> {
    let last_word = |belief: &String| belief.rsplit(' ').next().unwrap().to_owned();
    beliefs(tree).iter().map(last_word).collect()
}

fn mentions(tree: &Tree, part: &str) -> bool {
    beliefs(tree).iter().any(|belief| belief.contains(part))
}
