//! The shipped zoo, played by someone who answers from its table.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::{start, think_of};
use crate::{
    animals::support::{Tree, text},
    harness::Server,
    released::{app_of, releases},
};

const ZOO: &str = include_str!("../../../../data/zoo.csv");
/// The columns between an animal and its answers.
const DETAILS: usize = 3;
/// A sample keeps the tests quick.
const EVERY: usize = 10;

/// Each animal, with the share of yes for each question.
fn rows() -> Vec<(&'static str, HashMap<&'static str, f64>)> {
    let mut lines = ZOO.lines().map(|line| line.split(','));
    let questions: Vec<_> = lines.next().unwrap().skip(1 + DETAILS).collect();
    let row = |mut cells: std::str::Split<'static, char>| {
        let animal = cells.next().unwrap();
        let shares = cells.skip(DETAILS).map(|cell| cell.parse().unwrap());
        (animal, questions.iter().copied().zip(shares).collect())
    };
    lines.map(row).collect()
}

#[test]
fn the_zoo_lists_every_animal_of_its_table() {
    let server = Server::start();
    let mut listed: Vec<_> = Tree::of(&server.stranger(), "zoo").animals();
    let mut expected: Vec<_> = rows().into_iter().map(|(animal, _)| animal).collect();
    listed.sort_by(|a, b| text(a).cmp(text(b)));
    expected.sort_unstable();
    assert_eq!(listed, expected);
    assert!(expected.len() >= 500);
}

#[test]
fn a_smart_game_finds_every_animal_in_the_end_and_nine_in_ten_at_the_first_guess() {
    let server = Server::start();
    let zoo = Tree::of(&server.stranger(), "zoo");
    let sample = rows().into_iter().step_by(EVERY);
    let (games, mut missed) = (sample.len(), Vec::new());
    for (animal, shares) in sample {
        let answer = |question: &str| {
            ["no", "probably_not", "unknown", "probably", "yes"]
                [(shares[question] * 4.0).round() as usize]
        };
        let mut game = start(&zoo, "player-1");
        while game.view["phase"] == "question" {
            game.answer(answer(text(&game.view["prompt"])));
        }
        if game.view["guess"] != animal {
            missed.push(animal);
        }
        think_of(&mut game, animal, answer);
        while game.view["can_continue"] == true {
            game.make("continue", json!({}));
            think_of(&mut game, animal, answer);
        }
        let history = &game.view["history"];
        assert_eq!(game.view["result"]["animal"], animal, "{history}");
    }
    assert!(10 * missed.len() <= games, "missed at first: {missed:?}");
}

#[test]
fn a_classic_game_finds_the_animal_of_a_player_who_is_sure() {
    let server = Server::start();
    let zoo = Tree::of(&server.stranger(), "zoo");
    for (animal, shares) in rows().into_iter().step_by(EVERY) {
        let mut game = zoo.start(json!({}));
        let mut was_sure = true;
        while game.view["phase"] == "question" {
            let prompt = text(&game.view["prompt"]);
            let by_name = f64::from(prompt.ends_with(&format!(" {animal}?")));
            let share = shares.get(prompt).copied().unwrap_or(by_name);
            was_sure &= share != 0.5;
            game.answer(share > 0.5);
        }
        assert!(
            !was_sure || game.view["guess"] == animal,
            "{animal}: {}",
            game.view
        );
    }
}

/// Plays a smart game with the zoo's answers for one animal, and returns it when it has stopped.
fn play_as(zoo: &Tree, animal: &str, shares: &HashMap<&str, f64>) -> super::Game {
    let mut game = start(zoo, "player-1");
    think_of(&mut game, animal, |question| {
        ["no", "yes"][usize::from(shares[question] > 0.5)]
    });
    game
}

fn prompts(game: &super::Game) -> Vec<String> {
    let history = game.view["history"].as_array().unwrap().iter();
    history.map(|turn| text(&turn["prompt"]).into()).collect()
}

#[test]
fn a_kind_that_is_also_a_question_is_found_and_no_prompt_comes_twice() {
    let server = Server::start();
    let zoo = Tree::of(&server.stranger(), "zoo");
    let kinds = ["bird", "fish", "dinosaur"];
    for (animal, shares) in rows().iter().filter(|(animal, _)| kinds.contains(animal)) {
        let game = play_as(&zoo, animal, shares);
        assert_eq!(game.view["result"]["animal"], *animal);
        let prompts = prompts(&game);
        let distinct: HashSet<_> = prompts.iter().collect();
        assert_eq!(distinct.len(), prompts.len(), "{prompts:?}");
    }
}

#[test]
fn an_animal_taught_by_name_alone_is_found_in_the_next_game() {
    let server = Server::start();
    let zoo = Tree::of(&server.stranger(), "zoo");
    let rows: HashMap<_, _> = rows().into_iter().collect();
    for (new, like) in [
        ("barn owl", "owl"),
        ("goldendoodle", "poodle"),
        ("moggie", "cat"),
    ] {
        play_as(&zoo, new, &rows[like]).make("lessons", json!({"animal": new}));
        let game = play_as(&zoo, new, &rows[like]);
        assert_eq!(game.view["result"]["animal"], new, "{:?}", prompts(&game));
        assert!(prompts(&game).len() < 20, "{:?}", prompts(&game));
        let original = play_as(&zoo, like, &rows[like]);
        assert_eq!(original.view["result"]["animal"], like);
    }
}

#[test]
fn an_apps_own_copy_of_an_older_zoo_keeps_its_questions_and_still_plays() {
    let rows: HashMap<_, _> = rows().into_iter().collect();
    // The zoo gained its question about ants together with Mystery.
    let mut older = releases();
    older.retain(|(_, record)| !record.to_string().contains("/v1/mystery/"));
    assert!(!older.is_empty());
    for (database, record) in older {
        let server = Server::on(&database, &[]);
        let own = Tree::of(&app_of(&server, &record), "zoo");
        let shipped = Tree::of(&server.player("newcomer"), "zoo");
        let asks_of_ants = |zoo: &Tree| {
            let found = zoo.list("/questions?search=eat%20ants", "text");
            !found.is_empty()
        };
        assert!(asks_of_ants(&shipped) && !asks_of_ants(&own));
        assert!(own.animals().contains(&json!("quokka bear")));
        for animal in ["penguin", "giraffe", "octopus"] {
            let game = play_as(&own, animal, &rows[animal]);
            assert_eq!(game.view["result"]["animal"], animal, "{}", game.view);
        }
    }
}
