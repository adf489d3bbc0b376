//! Tests trees that were imported from sheets, and so have no phrasings.

use super::Tree;
use crate::{
    animals::{
        files,
        sheet::{Sheet, SheetRow},
        subject::Subject,
    },
    words::Language,
};

fn countries(language: Language, singular: &str, questions: &str) -> Tree {
    let row = |name: &str| SheetRow {
        animal: name.to_owned(),
        ..SheetRow::default()
    };
    let sheet = Sheet {
        questions: questions.lines().map(|it| it.trim().to_owned()).collect(),
        rows: ["France", "Spain", "Isle of Man", "The Gambia"]
            .map(row)
            .into(),
    };
    let subject = Subject {
        singular: singular.to_owned(),
        plural: String::new(),
        proper_names: true,
        language,
    };
    Tree::new(sheet, subject)
}

fn english() -> Tree {
    let questions = "Is its continent Europe?
        Is its continent Asia?
        Is its continent South America?
        Is its continent North America?
        Is its official language Spanish?
        Is its official language French?
        Is its population more than 10,000,000?
        Is its population more than 50,000,000?
        Is its area more than 50,000 km²?
        Does it have more than 3 neighbours?
        Was it founded after 1900?
        Is it landlocked?
        Is it Spain?
        Does it have a king or a queen?
        Does it have high mountains?
        Does this apply to it: euro?";
    countries(Language::ENGLISH, "a country", questions)
}

#[test]
fn a_value_is_found_without_its_heading() {
    english().assert_reads(
        r#"in europe? => Is its continent Europe?
        is it a European country => Is its continent Europe?
        is it located in south america => Is its continent South America?
        do they speak spanish => Is its official language Spanish?
        europe or asia? => "Is its continent Europe?" or "Is its continent Asia?"
        is your country landlockd => Is it landlocked?
        euro? => Does this apply to it: euro?
        america? => unsure: Is its continent South America? Is its continent North America?
        is it near europe => unsure: Is its continent Europe?*
        does it have a queen => unsure: Does it have a king or a queen?
        mountains? => unsure: Does it have high mountains?"#,
    );
}

#[test]
fn a_limit_is_found_however_its_number_is_written() {
    english().assert_reads(
        r#"more than 50 million people? => Is its population more than 50,000,000?
        population over 10m => Is its population more than 10,000,000?
        is it bigger than 50k km2 => Is its area more than 50,000 km²?
        under ten million inhabitants? => The opposite of "Is its population more than 10,000,000?"
        at least four neighbours => Does it have more than 3 neighbours?
        fewer than 4 neighbours => The opposite of "Does it have more than 3 neighbours?"
        fewer than 3 neighbours => unsure: Does it have more than 3 neighbours?*
        founded before 1900? => The opposite of "Was it founded after 1900?"
        more than 40 million people => unsure: Is its population more than 50,000,000?*
        more than 50 million sheep => unsure: *"#,
    );
}

#[test]
fn proper_names_are_guessed_and_listed() {
    english().assert_reads(
        r#"is it france => guess: France
        Is it Spain? => guess: Spain
        spain => guess: Spain
        isle of man => guess: Isle of Man
        is it the gambia? => guess: The Gambia
        france or spain? => "Is it Spain?" or "Is it France?""#,
    );
}

#[test]
fn other_languages_mark_their_headings() {
    let questions = "Continente: ¿Europa?\nContinente: ¿Asia?\nPoblación: ¿más de 50 000 000?";
    countries(Language::of_folder("es"), "un país", questions).assert_reads(
        "¿está en europa? => Continente: ¿Europa?
        es un pais asiatico => Continente: ¿Asia?
        ¿tiene más de 50 millones de habitantes? => Población: ¿más de 50 000 000?",
    );
}

#[test]
fn the_questions_that_an_import_words_are_read() {
    let file = "name,continent,population\nFrance,Europe,68000000\nSpain,Europe,48000000\n\
        Japan,Asia,124000000\nNepal,Asia,30000000\nPeru,South America,34000000\n\
        Chile,South America,19000000";
    let sheet = files::read(file.as_bytes(), None).unwrap().sheet.unwrap();
    Tree::new(sheet, english().subject).assert_reads(
        "in asia? => Is its continent Asia?
        over 50 million people => Is its population more than 50,000,000?",
    );
}
