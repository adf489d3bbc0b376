//! Tests that the built-in zoo is whole and clean in every language.

use std::{
    cmp::Ordering::{Greater, Less},
    collections::{BTreeSet, HashMap},
};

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

/// The greatest percentage of yes that reads as a plain no, and the least that reads as a plain yes.
const NO: u8 = 30;
const YES: u8 = 70;

/// Lists each animal with its percentage of yes for a question.
fn shares<'a>(table: &'a Sheet, question: &str) -> impl Iterator<Item = (&'a str, u8)> + use<'a> {
    let column = table.questions.iter().position(|asked| asked == question);
    let column = column.unwrap_or_else(|| panic!("the zoo does not ask {question}"));
    let rows = table.rows.iter();
    rows.map(move |row| (row.animal.as_str(), row.cells[column].unwrap()))
}

#[test]
fn a_yes_to_half_of_a_question_is_never_a_no_to_the_whole() {
    let (table, _) = whole(Language::ENGLISH).unwrap();
    for (half, both) in [
        ("Does it have horns?", "Does it have horns or antlers?"),
        ("Does it have antlers?", "Does it have horns or antlers?"),
        ("Is it red?", "Is it red or orange or pink?"),
        ("Is it orange?", "Is it red or orange or pink?"),
        ("Is it pink?", "Is it red or orange or pink?"),
        ("Is it an insect?", "Is it a bug or creepy-crawly?"),
        ("Is it a kind of monkey?", "Is it a monkey or an ape?"),
        ("Is it a kind of ape?", "Is it a monkey or an ape?"),
        ("Is it a kind of whale?", "Is it a whale or a dolphin?"),
        ("Is it a kind of dolphin?", "Is it a whale or a dolphin?"),
        ("Does it have flippers?", "Does it have fins or flippers?"),
        ("Does it have fins?", "Does it have fins or flippers?"),
        ("Does it eat nuts?", "Does it eat seeds or nuts?"),
        ("Does it eat seeds?", "Does it eat seeds or nuts?"),
        ("Does it sting?", "Can it sting or poison you?"),
        ("Does it roar?", "Does it roar or howl?"),
        ("Does it howl?", "Does it roar or howl?"),
        ("Does it live in the sea?", "Does it live in or by the sea?"),
    ] {
        for ((animal, part), (_, all)) in shares(&table, half).zip(shares(&table, both)) {
            assert!(part < YES || all > NO, "{animal}: {half}");
        }
    }
}

#[test]
fn the_sizes_never_contradict_the_questions_about_size() {
    let english = Language::ENGLISH;
    let (table, _) = whole(english).unwrap();
    let of_thing = |name| thing(english, name).unwrap().size;
    let of_animal = |name: &str| size(english, name).unwrap();
    for (question, other, yes_means) in [
        ("Is it bigger than a car?", of_thing("car"), Greater),
        ("Is it bigger than a person?", of_thing("person"), Greater),
        ("Is it bigger than a sheep?", of_animal("sheep"), Greater),
        ("Is it bigger than a house cat?", of_animal("cat"), Greater),
        ("Is it bigger than a pigeon?", of_animal("pigeon"), Greater),
        ("Is it smaller than a grape?", of_thing("grape"), Less),
    ] {
        for (animal, share) in shares(&table, question) {
            let order = of_animal(animal).compare(other, Measure::Overall);
            assert!(order != yes_means || share > NO, "{animal}: {question}");
            let is_opposite = order == yes_means.reverse();
            assert!(!is_opposite || share < YES, "{animal}: {question}");
        }
    }
}

#[test]
fn the_kinds_agree_with_the_questions_about_kinds() {
    let (table, _) = whole(Language::ENGLISH).unwrap();
    for (kind, question) in [
        ("bird", "Is it a bird?"),
        ("fish", "Is it a fish?"),
        ("bug", "Is it an insect?"),
        ("dinosaur", "Is it a dinosaur?"),
        ("bear", "Is it a kind of bear?"),
        ("monkey", "Is it a kind of monkey?"),
        ("whale", "Is it a kind of whale?"),
        ("shark", "Is it a kind of shark?"),
        ("snake", "Is it a kind of snake?"),
        ("parrot", "Is it a kind of parrot?"),
    ] {
        for (animal, share) in shares(&table, question).filter(|&(animal, _)| animal != kind) {
            let is_one = is_kind_of(Language::ENGLISH, animal, kind);
            assert_eq!(is_one, share >= YES, "{animal}: {question}");
        }
    }
}
