//! The tree that a sheet makes.

use super::*;
use crate::animals::health::Health;
use crate::animals::sheet::SheetRow;
use crate::animals::tree::MAX_DEPTH;

fn first_question(file: &str) -> String {
    parsed(file).tree.records()[0].text().to_owned()
}

fn generated(rows: usize, columns: usize, is_yes: fn(usize, usize) -> bool) -> Health {
    let row = |row| SheetRow {
        animal: format!("animal {row}"),
        cells: (0..columns)
            .map(|column| Some(100 * u8::from(is_yes(row, column))))
            .collect(),
        ..SheetRow::default()
    };
    let table = Sheet {
        questions: (0..columns).map(|column| format!("{column}?")).collect(),
        rows: (0..rows).map(row).collect(),
    };
    Health::of(&table.to_tree().unwrap())
}

#[test]
fn the_most_even_split_comes_first() {
    assert_eq!(
        first_question("animal,Rare?,Even?\nb,1,1\nc,0,1\nd,0,0\ne,0,0"),
        "Even?"
    );
    assert_eq!(
        generated(256, 8, |row, bit| row >> bit & 1 == 1).max_depth,
        8
    );
}

#[test]
fn a_sure_question_comes_before_a_doubtful_one() {
    assert_eq!(
        first_question("animal,Vague?,Sure?\nb,0.6,1\nc,0.6,0\nd,0.4,0\ne,,0"),
        "Sure?"
    );
}

#[test]
fn each_opinion_of_an_animal_leads_to_it() {
    let tree = parsed("animal,Big?,Red?\nfrog,1,1\nfrog,0,0\nox,1,0\nFrog,0,1").tree;
    let expected = [
        ("frog", vec![("Big?", true), ("Red?", true)]),
        ("ox", vec![("Big?", true), ("Red?", false)]),
        ("frog", vec![("Big?", false)]),
    ];
    assert_eq!(paths(&tree), expected);
}

#[test]
fn rows_that_cannot_be_told_apart_are_asked_for_by_name() {
    let tree = parsed("animal,Big?\ntoad,0\nfrog,\nToad,0").tree;
    let expected = [
        ("frog", vec![("Is it a frog?", true)]),
        ("toad", vec![("Is it a frog?", false)]),
    ];
    assert_eq!(paths(&tree), expected);
}

#[test]
fn thousands_of_identical_rows_make_a_shallow_tree() {
    let health = generated(5_000, 2, |_, _| true);
    assert_eq!(health.animals, 5_000);
    assert!(health.max_depth < 40, "{}", health.max_depth);
}

#[test]
fn questions_that_each_single_out_one_animal_stay_within_the_depth_limit() {
    let size = MAX_DEPTH + 10;
    let health = generated(size, size, |row, column| row == column);
    assert_eq!(health.animals, size);
    assert!(health.max_depth <= MAX_DEPTH, "{}", health.max_depth);
}
