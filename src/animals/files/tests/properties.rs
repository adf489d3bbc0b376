//! What holds for any tree, any sheet and any bytes.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::animals::details::{clean_aliases, clean_emoji};
use crate::animals::files::write_knowledge;
use crate::animals::sheet::SheetRow;
use crate::animals::text::{MAX_NAME, animal_key, clean, is_control, question_key};
use crate::animals::tree::Record;

/// Pieces that mean something to one of the formats.
const SYNTAX: &[&str] = &[
    "Q:", "A:", "Q|", "G|", "|", ",", ";", "\"", "'", "=", "--", ":", "#", "?", " ", "0", "1",
    "yes", "animal", "aliases", "x", "fly", "[", "]", "2.", "e", "h", "total", "```", "é", "猫",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => vec(select(SYNTAX), 1..6).prop_map(|pieces| pieces.concat()),
        1 => vec(any::<char>(), 1..6).prop_map(String::from_iter),
    ]
    .prop_filter_map("not a clean text", |raw| clean(&raw, MAX_NAME).ok())
}

/// Makes a tree grown by lessons, so that its records are not in preorder.
fn tree() -> impl Strategy<Value = RecordTree> {
    let lessons = vec((any::<Index>(), text(), text()), 0..8);
    (text(), lessons).prop_map(|(animal, lessons)| {
        let mut records = vec![Record::Guess { animal }];
        let mut guesses = vec![0];
        for (place, text, animal) in lessons {
            let slot = guesses.swap_remove(place.index(guesses.len()));
            let (yes, no) = (records.len(), records.len() + 1);
            let wrong = std::mem::replace(&mut records[slot], Record::Question { text, yes, no });
            records.extend([wrong, Record::Guess { animal }]);
            guesses.extend([yes, no]);
        }
        RecordTree::new(records).unwrap()
    })
}

fn knowledge() -> impl Strategy<Value = Sheet> {
    let cell = prop_oneof![Just(None), Just(Some(100)), (0..=100u8).prop_map(Some)];
    let emoji = prop::option::of(select(&["🐕", "✅", "❌", "是"][..]));
    let popularity = prop::option::of(prop_oneof![Just(1.0), 0.0..1e9]);
    let rows = vec(
        (text(), vec(cell, 3), vec(text(), 0..3), emoji, popularity),
        1..4,
    );
    (vec(text(), 0..=3), rows).prop_map(|(mut questions, rows)| {
        let mut keys = BTreeSet::new();
        questions.retain(|question| keys.insert(question_key(question)));
        let rows = rows
            .into_iter()
            .map(|(animal, cells, aliases, emoji, popularity)| SheetRow {
                notes: Vec::new(),
                animal,
                cells: cells[..questions.len()].to_vec(),
                aliases: clean_aliases(aliases.iter().map(String::as_str)).unwrap_or_default(),
                emoji: emoji.and_then(|emoji| clean_emoji(emoji).ok()),
                popularity,
            });
        Sheet {
            rows: rows.collect(),
            questions,
        }
    })
}

fn animal_keys(tree: &RecordTree) -> BTreeSet<String> {
    paths(tree)
        .iter()
        .map(|(animal, _)| animal_key(animal))
        .collect()
}

/// Asserts that what is accepted can be written and read again, and that every message is safe.
fn assert_handled(bytes: &[u8]) {
    for format in FORMATS.map(Some).into_iter().chain([None]) {
        let messages = match read(bytes, format) {
            Ok(read) => {
                let again = parsed(&write(&read.tree, Format::Records).unwrap());
                assert_eq!(again.tree, read.tree);
                read.warnings
            }
            Err(FileError::Invalid { line, cause }) => {
                let line_ends = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
                assert!(
                    (1..=line_ends + 1).contains(&line),
                    "line {line}: {cause:?}"
                );
                vec![cause.say(Language::ENGLISH)]
            }
            Err(error) => panic!("a small file was refused: {error}"),
        };
        assert!(!messages.concat().contains(is_control), "{messages:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn records_come_back_in_the_same_order(tree in tree()) {
        prop_assert_eq!(parsed(&write(&tree, Format::Records).unwrap()).tree, tree);
    }

    #[test]
    fn preorder_keeps_every_path(tree in tree()) {
        let again = parsed(&write(&tree, Format::Preorder).unwrap()).tree;
        prop_assert_eq!(paths(&again), paths(&tree));
    }

    #[test]
    fn a_table_keeps_every_guess_as_it_is_worded(tree in tree()) {
        let again = parsed(&write(&tree, Format::Table).unwrap());
        let names: Vec<String> = again.sheet.unwrap().rows.into_iter().map(|row| row.animal).collect();
        let guesses: Vec<&str> = paths(&tree).into_iter().map(|(animal, _)| animal).collect();
        prop_assert_eq!(names, guesses);
        prop_assert_eq!(animal_keys(&again.tree), animal_keys(&tree));
        let is_expected = |it: &String| it.contains("were worded") || it.contains("averaged");
        prop_assert!(again.warnings.iter().all(is_expected), "{:?}", again.warnings);
    }

    #[test]
    fn knowledge_comes_back_exactly(table in knowledge()) {
        let again = parsed(&write_knowledge(&table).unwrap());
        prop_assert_eq!(again.sheet, Some(table));
        prop_assert_eq!(again.warnings, [""; 0]);
    }

    #[test]
    fn a_single_guess_comes_back_from_every_format(animal in text()) {
        let tree = RecordTree::new(vec![Record::Guess { animal }]).unwrap();
        for format in FORMATS {
            prop_assert_eq!(&parsed(&write(&tree, format).unwrap()).tree, &tree);
        }
    }

    #[test]
    fn answering_as_a_row_does_leads_to_its_animal(
        rows in vec(("[b-m]", vec(prop::option::of(0..=100u8), 4)), 1..30),
    ) {
        let table = Sheet {
            questions: ["0", "1", "2", "3"].map(String::from).into(),
            rows: rows.into_iter().map(|(animal, cells)| SheetRow { animal, cells, ..SheetRow::default() }).collect(),
        };
        let tree = table.to_tree().unwrap();
        for row in &table.rows {
            let agrees = |&(question, answer): &(&str, bool)| match question.parse::<usize>() {
                Ok(column) => row.cells[column].is_none_or(|yes| yes == 50 || (yes > 50) == answer),
                Err(_) => question.ends_with(&format!(" {}?", row.animal)) == answer,
            };
            let mut ways = paths(&tree).into_iter().filter(|(animal, _)| *animal == row.animal);
            prop_assert!(ways.any(|(_, path)| path.iter().all(agrees)));
        }
    }

    #[test]
    fn arbitrary_bytes_are_handled(bytes in vec(any::<u8>(), 0..200)) {
        assert_handled(&bytes);
    }

    #[test]
    fn jumbled_syntax_is_handled(lines in vec(vec(select(SYNTAX), 0..8), 0..8)) {
        let lines: Vec<String> = lines.iter().map(|pieces| pieces.concat()).collect();
        assert_handled(lines.join("\n").as_bytes());
    }

    #[test]
    fn damaged_files_are_handled(
        tree in tree(),
        format in select(&FORMATS[..]),
        damage in vec((any::<Index>(), 0..4usize, vec(any::<u8>(), 0..3)), 1..4),
    ) {
        let mut bytes = write(&tree, format).unwrap().into_bytes();
        for (place, lost, added) in damage {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + lost), added);
        }
        assert_handled(&bytes);
    }
}
