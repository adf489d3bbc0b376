//! Checks each language's word lists against its zoo.

use std::collections::HashMap;

use proptest::prelude::*;

use super::Tree;
use crate::{
    animals::{ids::TermId, zoo},
    mystery::{
        query::{Meaning, Query},
        reading::{
            lists::{alternatives, sections},
            phrasebook::{LEXICON_FILE, PHRASINGS_FILE, definition_lines},
            pieces::pieces,
            token::gist,
        },
    },
    words::Language,
};

fn zoos() -> impl Iterator<Item = (Language, &'static Tree)> {
    let languages = Language::all().filter(|&language| zoo::exists_in(language));
    languages.map(|language| (language, Tree::zoo(language)))
}

#[test]
fn every_phrasing_leads_to_its_own_question() {
    let english = &Tree::zoo(Language::ENGLISH).sheet.questions;
    let ids: HashMap<&str, i64> = english.iter().map(String::as_str).zip(0..).collect();
    let mut faults = Vec::new();
    for (language, tree) in zoos() {
        for (heading, lines) in sections(language.file(PHRASINGS_FILE).unwrap()) {
            let Some(&id) = ids.get(heading) else {
                faults.push(format!("{language}: the zoo lacks {heading}"));
                continue;
            };
            let phrases = lines.into_iter().flat_map(alternatives);
            for phrase in phrases.filter(|phrase| !phrase.starts_with('~')) {
                let fact = Query::Fact(TermId(id));
                let is_opposite = phrase.starts_with('^');
                let expected = if is_opposite { fact.negated() } else { fact };
                let tokens = tree.reader.tokens(&pieces(&phrase));
                let found = tree.reader.questions.find(&tokens).map(|it| it.query);
                if found != Some(expected) {
                    faults.push(format!("{language}: {phrase} is not {heading}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_defined_wording_is_read_by_its_definition() {
    let count = |query: &Query| match query {
        Query::All(parts) | Query::Any(parts) => parts.len(),
        _ => 1,
    };
    let mut faults = Vec::new();
    for (language, tree) in zoos() {
        for line in definition_lines(language.file(LEXICON_FILE).unwrap()) {
            let (wordings, meaning) = line.split_once('=').unwrap();
            let parts = meaning.split(['&', '|']).count();
            for wording in alternatives(wordings) {
                let read = tree.reader.read(&wording).meaning;
                let is_empty = gist(&tree.reader.tokens(&pieces(&wording))).is_empty();
                if is_empty || !matches!(&read, Meaning::Question(query) if count(query) == parts) {
                    faults.push(format!("{wording} => {}", tree.describe(&read)));
                }
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_question_and_guess_of_the_zoo_reads_back_as_itself() {
    let mut faults = Vec::new();
    for (language, tree) in zoos() {
        for (id, text) in (0..).zip(&tree.sheet.questions) {
            let meaning = tree.reader.read(text).meaning;
            let is_its_guess = matches!(meaning, Meaning::Guess(animal)
                if tree.subject.guess(&tree.text(animal), language) == *text);
            if !is_its_guess && meaning != Meaning::Question(Query::Fact(TermId(id))) {
                faults.push(format!("{text} => {}", tree.describe(&meaning)));
            }
        }
        for (id, row) in (tree.sheet.questions.len() as i64..).zip(&tree.sheet.rows) {
            let text = tree.subject.guess(&row.animal, language);
            let reading = tree.reader.read(&text);
            let english = Tree::zoo(Language::ENGLISH).text(TermId(id));
            let is_group = matches!(&*english, "bird" | "fish" | "dinosaur" | "bug" | "ape");
            if !reading.is_move || !is_group && reading.meaning != Meaning::Guess(TermId(id)) {
                faults.push(format!("{text} => {}", tree.describe(&reading.meaning)));
            }
            assert_eq!(
                tree.reader.read_guess(&row.animal),
                Meaning::Guess(TermId(id))
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Makes texts from the words and marks that the reader treats specially, and from any others.
fn texts() -> impl Strategy<Value = String> {
    let word = "(is|it|a|not|and|or|with|without|that|kind of|bigger than|starts with|black|\
        yellow|fly|lion|eat|fish|more than|or more|million|like|such as|big|pet|feet long|[()]|[0-9.,-]{1,7}|[,?/'¿]|\\PC{1,3})";
    let word = prop::string::string_regex(word).unwrap();
    prop::collection::vec(word, 0..10).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_has_a_meaning_that_can_be_worded_and_stored(text in texts()) {
        let tree = Tree::zoo(Language::ENGLISH);
        let meaning = tree.reader.read(&text).meaning;
        prop_assert!(!tree.describe(&meaning).is_empty());
        prop_assert!(!matches!(tree.reader.read_guess(&text), Meaning::Question(_)));
        match meaning {
            Meaning::Question(query) => {
                let stored = serde_json::to_string(&query).unwrap();
                prop_assert_eq!(serde_json::from_str::<Query>(&stored).unwrap(), query);
            }
            Meaning::Unsure(suggestions) | Meaning::Open(suggestions) => {
                prop_assert!(suggestions.len() <= 3);
            }
            Meaning::Guess(_) | Meaning::Empty => {}
        }
    }
}
