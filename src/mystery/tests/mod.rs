//! Tests of the rules, on the zoo and on small sheets.

mod fairness;
mod play;
mod secrets;

use std::sync::LazyLock;

use super::{game::Move, query::Query, *};
use crate::{
    animals::{
        files::{self, Format},
        ids::TermId,
        subject::Subject,
        zoo,
    },
    words::Language,
};

static ZOO: LazyLock<Catalog> = LazyLock::new(|| {
    let (sheet, _) = zoo::whole(Language::ENGLISH).unwrap();
    Catalog::of_sheet(&sheet, Subject::default())
});

fn catalog(csv: &str) -> Catalog {
    let sheet = files::read(csv.as_bytes(), Some(Format::Table)).unwrap();
    Catalog::of_sheet(&sheet.sheet.unwrap(), Subject::default())
}

fn animal(catalog: &Catalog, name: &str) -> TermId {
    catalog.animal_named(name).unwrap()
}

fn question(catalog: &Catalog, text: &str) -> TermId {
    let mut ids = catalog.columns().map(|(id, _)| id);
    ids.find(|&id| catalog.text(id) == text).unwrap()
}

fn fact(catalog: &Catalog, text: &str) -> Query {
    Query::Fact(question(catalog, text))
}

fn game_about(secret: TermId) -> MysteryGame {
    let setup = Setup {
        max_turns: USUAL_TURNS,
        ..Setup::default()
    };
    MysteryGame::new(Opening { setup, secret })
}

/// Makes a move, by way of the form in which it is stored.
fn play(game: &mut MysteryGame, catalog: &Catalog, play: &Play) -> Result<Move, Refusal> {
    let stored = serde_json::to_string(&game.decide(catalog, play)?).unwrap();
    game.apply(serde_json::from_str(&stored).unwrap());
    Ok(serde_json::from_str(&stored).unwrap())
}

fn narrator<'a>(game: &'a MysteryGame, catalog: &'a Catalog) -> Narrator<'a> {
    Narrator {
        game,
        catalog,
        language: Language::ENGLISH,
        streak: None,
    }
}
