//! The columns `aliases`, `emoji` and `popularity`, and the export that holds them all.

use super::*;
use crate::animals::files::{check_knowledge_size, write_knowledge};

const KNOWLEDGE: &str = "\u{FEFF}animal,aliases,emoji,popularity,Big?,'=1+1?\n\
    dog,\"puppy;hound\",🐕,12.5,0.35,\n\
    '@cat,'-kitty,,,0,1\n";

#[test]
fn details_are_not_questions() {
    let read = sheet(KNOWLEDGE);
    assert_eq!(read.questions, ["Big?", "=1+1?"]);
    let dog = &read.rows[0];
    assert_eq!(dog.aliases, ["puppy", "hound"]);
    assert_eq!(
        (dog.emoji.as_deref(), dog.popularity),
        (Some("🐕"), Some(12.5))
    );
    assert_eq!(read.rows[1].aliases, ["-kitty"]);
    assert_eq!(write_knowledge(&read).unwrap(), KNOWLEDGE);
}

#[test]
fn a_detail_whose_cells_are_yes_and_no_is_a_question() {
    let read = sheet("animal,emoji,popularity\ndog,yes,1\ncod,no,0");
    assert_eq!(read.questions.len(), 1);
    assert_eq!(read.rows[0].cells, [Some(100)]);
    assert_eq!(read.rows[0].popularity, Some(1.0));
}

#[test]
fn a_bad_detail_costs_only_its_cell() {
    let read = parsed("animal,Big?,popularity\ndog,1,-3\ncod,0,2");
    assert_eq!(
        read.sheet,
        Some(sheet("animal,Big?,popularity\ndog,1,\ncod,0,2"))
    );
    assert_eq!(
        read.warnings,
        ["Line 2: popularity is not a number from 0 up, and was left out."]
    );
}

#[test]
fn knowledge_past_the_limits_of_a_table_is_refused() {
    assert_eq!(check_knowledge_size(2_500, 2_000), Ok(()));
    assert!(matches!(
        check_knowledge_size(2_501, 2_000),
        Err(FileError::TooLarge(_))
    ));
}
