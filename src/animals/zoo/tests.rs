//! Tests that the built-in zoo is whole and clean in every language.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::animals::{
    details::clean_aliases,
    text::{animal_key, question_key, taught_animal, taught_question},
};

fn languages() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| exists_in(language))
}

#[test]
fn the_facts_are_read_whole() {
    let parsed = files::read(FACTS.as_bytes(), Some(Format::Table)).unwrap();
    let table = parsed.sheet.unwrap();
    assert!(table.rows.len() >= 500);
    assert_eq!(table.rows.len(), FACTS.lines().count() - 1);
    for row in table.rows {
        assert!(row.popularity.is_some(), "{}", row.animal);
        assert!(row.cells.iter().all(Option::is_some), "{}", row.animal);
    }
}

#[test]
fn every_offered_language_has_the_zoo() {
    for language in Language::offered() {
        assert!(exists_in(language), "locales/{language} lacks {WORDS_FILE}");
    }
}

#[test]
fn each_language_words_every_animal_and_question_once_and_nothing_else() {
    let (table, _) = whole(Language::ENGLISH).unwrap();
    let starter = RecordTree::starter();
    let needed: BTreeSet<_> = (table.rows.iter().map(|row| row.animal.as_str()))
        .chain(table.questions.iter().map(String::as_str))
        .chain(starter.records().iter().map(Record::text))
        .collect();
    for language in Language::all() {
        let Some(file) = language.file(WORDS_FILE) else {
            continue;
        };
        let mut missing = needed.clone();
        for entry in entries(file).unwrap() {
            let english = entry.english.as_str();
            assert!(
                missing.remove(english),
                "{language}: \"{english}\" is unused or repeated"
            );
        }
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
    }
}

#[test]
fn every_text_is_clean_and_no_name_stands_for_two_animals() {
    for language in languages() {
        let (table, _) = whole(language).unwrap();
        let mut owners = HashMap::new();
        for row in &table.rows {
            assert_eq!(taught_animal(&row.animal).unwrap(), row.animal);
            let aliases = clean_aliases(row.aliases.iter().map(String::as_str));
            assert_eq!(aliases.unwrap(), row.aliases);
            for name in row.aliases.iter().chain([&row.animal]) {
                let owner = *owners.entry(animal_key(name)).or_insert(&row.animal);
                assert_eq!(owner, &row.animal, "{language}: {name}");
            }
        }
        let mut asked = BTreeSet::new();
        for question in &table.questions {
            assert_eq!(&taught_question(question).unwrap(), question);
            assert!(asked.insert(question_key(question)), "{question}");
        }
    }
}

#[test]
fn no_animal_is_more_surely_of_a_kind_than_of_the_wider_kind() {
    let (table, _) = whole(Language::ENGLISH).unwrap();
    let column = |text| table.questions.iter().position(|asked| asked == text);
    for (narrow, wide) in [
        ("Is it in the dog family?", "Is it a mammal?"),
        ("Is it in the cat family?", "Is it a mammal?"),
        ("Is it a bird of prey?", "Is it a bird?"),
        ("Is it a kind of shark?", "Is it a fish?"),
        ("Is it a kind of snake?", "Is it a reptile?"),
        ("Is it bigger than a car?", "Is it bigger than a person?"),
        ("Does it have four legs?", "Does it have legs?"),
        ("Does it have a long tail?", "Does it have a tail?"),
    ] {
        let (narrow_at, wide_at) = (column(narrow).unwrap(), column(wide).unwrap());
        for row in &table.rows {
            let cells = &row.cells;
            assert!(
                cells[narrow_at] <= cells[wide_at],
                "{}: {narrow}",
                row.animal
            );
        }
    }
}

#[test]
fn every_name_and_alias_is_known_without_the_facts() {
    for language in Language::offered() {
        for row in whole(language).unwrap().0.rows {
            for name in row.aliases.iter().chain([&row.animal]) {
                assert!(has_name(language, name), "{language}: {name}");
            }
        }
        assert!(!has_name(language, "a trap"));
    }
}
