//! Checks that every language's word lists are complete and usable.

use proptest::prelude::*;

use super::{ALONE, EVERYTHING, GROUP, Room, game, name, question};
use crate::{
    animals::answer::Answer,
    chat::reading::{
        Expected, Intent, Keyword, Title,
        lexicon::{Lexicon, headings},
    },
    words::Language,
};

/// The lists that every language must have.
fn list_names(language: Language) -> Vec<&'static str> {
    let own = ["spelling.", "inflected.", "statement.", "denial."];
    headings(language)
        .filter(|name| !own.iter().any(|kind| name.starts_with(kind)))
        .collect()
}

#[test]
fn every_language_has_every_list_and_no_faulty_entry() {
    for language in Language::all() {
        assert_eq!(Lexicon::of(language).faults, [""; 0], "{language}");
        assert_eq!(
            list_names(language),
            list_names(Language::ENGLISH),
            "{language}"
        );
    }
}

#[test]
fn a_faulty_entry_is_named() {
    let lexicon = Lexicon::new([("rank.X", "joker"), ("filler", "um"), ("spelling.am", "um")]);
    let faults = [
        "there is no list \"rank.X\"",
        "\"um\" is respelled, and in a list too",
    ];
    assert_eq!(lexicon.faults, faults);
}

#[test]
fn the_english_commands_work_in_every_language() {
    let keywords = [
        (Keyword::Help, "help|/help"),
        (Keyword::Quit, "quit|/quit"),
        (Keyword::Undo, "undo"),
        (Keyword::Hand, "hand|show my hand"),
        (Keyword::Hint, "hint"),
        (Keyword::Continue, "continue"),
        (Keyword::Join, "join"),
        (Keyword::Stats, "my stats"),
    ];
    let keywords = keywords.map(|(command, texts)| (Intent::Keyword(command), texts));
    for language in Language::all() {
        for room in [ALONE, GROUP].map(|room| Room { language, ..room }) {
            for expected in EVERYTHING {
                room.check(expected, &keywords);
            }
            room.check(
                Expected::Game,
                &[(Intent::Play(game(Title::GoFish)), "go fish")],
            );
            room.check(
                Expected::Answer,
                &[(Intent::Answer(Answer::Yes), "yes|👍|:+1:")],
            );
        }
    }
}

#[test]
fn all_that_the_zoo_knows_could_have_been_taught() {
    let mut rows = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/zoo.csv")).lines();
    let questions = rows
        .next()
        .unwrap()
        .split(',')
        .filter(|cell| cell.ends_with('?') && !cell.contains(" or "));
    let questions: Vec<_> = questions.map(|text| (question(text), text)).collect();
    let names: Vec<_> = rows
        .filter_map(|row| row.split(',').next())
        .map(|text| (name(text), text))
        .collect();
    ALONE.check(Expected::Question, &questions);
    ALONE.check(Expected::Name, &names);
    GROUP.check(Expected::Name, &names);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_name_is_always_a_part_of_what_was_typed(
        text in "((/|<@|>|:|\\*|\\?|\\(|\"|-|'|it's|a|no|or|ofc|c2|i meant|🐬|👍|ß|¿|\\PC{1,3}) ?){0,6}"
    ) {
        let typed = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for language in Language::all() {
            for (room, expected) in [ALONE, GROUP].into_iter().flat_map(|room| EVERYTHING.map(|e| (room, e))) {
                if let Intent::Name(name) | Intent::NoItIs(name) = (Room { language, ..room }).read(&text, expected) {
                    prop_assert!(!name.is_empty() && (typed.contains(&name) || text.contains(['@', '_', '/', '!'])));
                }
            }
        }
    }
}
