//! People who type their questions at Mystery, on the zoo and on a large sheet.

use std::time::Duration;

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;

use crate::{
    connection::{Connection, between},
    facts::{QUESTIONS, random_sheet},
    neighbours,
    players::{Game, Stopwatch, measure},
    server::Server,
    shares::compare,
    storage::{self, Engine},
};

const GAMES: &str = "/v1/mystery/games";
const TURNS: usize = 20;
const LARGE_SHEET_ROWS: usize = 10_000;

/// Questions of every kind that Parlor reads, as people type them.
const ABOUT_ANIMALS: [&str; 24] = [
    "is it a mammal?",
    "can it fly",
    "does it live in water?",
    "Does it have fur",
    "is it a pet",
    "does it have 4 legs?",
    "is it dangerous",
    "does it lay eggs",
    "is it a bird?",
    "does it eat meat",
    "is it nocturnal?",
    "does it have stripes",
    "does it live in africa",
    "is it found on a farm?",
    "has it got a tail",
    "is it a reptile",
    "is it extinct",
    "does it have a shel",
    "is it not a fish?",
    "does it have horns and hooves",
    "is it bigger than a breadbox?",
    "is it smaller than a horse",
    "does it start with s?",
    "is it a kind of dog",
];

/// A tree, and the questions that its players type.
#[derive(Clone)]
pub struct Script {
    tree: &'static str,
    questions: Vec<String>,
}

/// Compares a typed question on the zoo with a move of Go Fish.
pub async fn share(engine: &Engine, length: Duration) -> Result<()> {
    let zoo = Script {
        tree: "zoo",
        questions: ABOUT_ANIMALS.map(String::from).into(),
    };
    let cases = [("Go Fish", Game::GoFish), ("Mystery", Game::Mystery(zoo))];
    compare(engine, cases, length).await
}

/// Times a typed question on a sheet of 10,000 rows and 200 questions.
pub async fn large_sheet(length: Duration) -> Result<()> {
    let folder = storage::scratch()?;
    let database = storage::url(&folder);
    let script = Script {
        tree: "large",
        questions: Vec::from_iter((0..QUESTIONS).map(|it| format!("does it have trait {it}"))),
    };
    let server = Server::start(&database)?;
    let sheet = random_sheet(LARGE_SHEET_ROWS)?;
    neighbours::put(&server, script.tree, sheet.as_bytes()).await?;
    server.stop()?;
    let measured = measure(&database, &Game::Mystery(script), 1, length).await?;
    measured.print("Mystery, a large sheet, one connection");
    Ok(())
}

/// Uses up each game's turns on questions. One that is not understood fails the benchmark.
pub async fn keep_asking(
    mut connection: Connection,
    script: Script,
    stopwatch: &mut Stopwatch,
) -> Result<()> {
    let start = format!(r#"{{"tree":"{}"}}"#, script.tree);
    while !stopwatch.is_over() {
        let view = connection.call("POST", GAMES, start.as_bytes()).await?;
        let id = between(view, r#""id":""#, '"').context("no id")?;
        let path = format!("{GAMES}/{id}/questions");
        let texts = Vec::from_iter(script.questions.sample(&mut rand::rng(), TURNS));
        for text in texts {
            let body = format!(r#"{{"text":"{text}"}}"#);
            let call = connection.call("POST", &path, body.as_bytes());
            stopwatch.time(call).await?;
        }
    }
    Ok(())
}
