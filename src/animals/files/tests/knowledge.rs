//! The columns `aliases`, `emoji` and `popularity`, and the export that holds them all.

use super::*;
use crate::animals::files::{check_knowledge_size, write_knowledge};
use crate::animals::smart::Support;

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

#[test]
fn the_notes_of_a_full_export_read_back_as_they_were_written() {
    let file = "animal,aliases,emoji,popularity,Big?,Furry?,Swims?\n\
        dog,,,1,0.67 {2r 3p},1 {settled},0 {1p}\n\
        cat,,,1,0 {settled 0.75 1r},,1\n";
    let read = parsed(file);
    assert_eq!(read.warnings, [""; 0]);
    let read = read.sheet.unwrap();
    assert_eq!(read.rows[0].cells, [Some(67), Some(100), Some(0)]);
    let (column, note) = read.rows[1].notes[0];
    assert_eq!((column, note.is_settled), (0, true));
    assert_eq!(note.answers, Some((75, Support::ONE_ROW)));
    assert_eq!(write_knowledge(&read).unwrap(), file);
}

#[test]
fn a_blank_among_noted_yeses_stays_unknown() {
    let read = sheet("animal,aliases,emoji,popularity,Big?\ndog,,,1,1 {2p}\ncat,,,1,\n");
    assert_eq!(read.rows[1].cells, [None]);
}

#[test]
fn a_damaged_note_costs_only_its_cell_with_a_warning() {
    for cell in [
        "1 {}",
        "1 {0r}",
        "1 {2x}",
        "1 {-1p}",
        "1 {settled 2p}",
        "7 {2p}",
    ] {
        let rows = format!("dog,,,1,{cell}\n{}", "cat,,,1,0\nyak,,,1,1\n".repeat(10));
        let read = parsed(&format!("animal,aliases,emoji,popularity,Big?\n{rows}"));
        assert!(read.warnings.iter().any(|it| it.contains(cell)), "{cell}");
        let dog = &read.sheet.unwrap().rows[0];
        assert_eq!((dog.cells[0], dog.notes.len()), (None, 0), "{cell}");
    }
}

const HEADER: &str = "animal,aliases,emoji,popularity,Big?\n";

#[test]
fn a_row_with_no_name_is_refused_as_such() {
    let file = format!("{HEADER},,,-,\ndog,,,1,1");
    assert_refused(file, 2, "the row has no name in column \"animal\"");
}

#[test]
fn details_stand_in_for_missing_names_only_with_a_warning() {
    for (heading, dog, cat) in [("aliases", "pup", "kitty"), ("emoji", "🐕", "🐈")] {
        assert_warns(
            &format!("{heading},popularity,Big?\n{dog},3,1\n{cat},2,0"),
            &format!("column \"{heading}\", for want of a better"),
        );
    }
}

#[test]
fn popularity_tells_thousands_from_decimals() {
    for (dog, cat, expected, warnings) in [
        ("1,200", "35.5", [1200.0, 35.5], 0),
        ("1.200", "35,5", [1200.0, 35.5], 0),
        ("1 200", "35,5", [1200.0, 35.5], 0),
        ("1,200", "35,5", [1.2, 35.5], 0),
        ("2,5", "35.5", [2.5, 35.5], 0),
        ("1,200", "35", [1200.0, 35.0], 1),
        ("1.25", "0.125", [1.25, 0.125], 0),
        ("1.125", "35", [1.125, 35.0], 0),
    ] {
        let read = parsed(&format!("{HEADER}dog,,,\"{dog}\",1\ncat,,,\"{cat}\",0"));
        assert_eq!(read.warnings.len(), warnings, "{dog} beside {cat}");
        let rows = read.sheet.unwrap().rows;
        assert_eq!([rows[0].popularity, rows[1].popularity], expected.map(Some));
    }
}

#[test]
fn an_exported_popularity_is_a_decimal_whatever_the_names_are() {
    let read = sheet(&format!("{HEADER}\"1,5 l\",,,1.125,1\n\"2,5 l\",,,1,0"));
    assert_eq!(read.rows[0].popularity, Some(1.125));
}

#[test]
fn rows_added_under_an_export_are_no_animals() {
    let clean = format!("{HEADER}dog,,,1200,1\ncat,,,35.5,0\nyak,,,42,1\n");
    for (rows, warning) in [
        ("Total,,,1277.5,", "holds totals"),
        ("Total,,,\"1,277.5\",", "holds totals"),
        ("Total,,,1277.5,2", "holds totals"),
        ("Average,,,425.83,0.6667", "holds totals"),
        ("Sum,,,1277.5,\nMean,,,425.8,", "holds totals"),
        ("Source: a zoo,,,,", "is a note"),
    ] {
        let file = format!("{clean}{rows}");
        assert_eq!(sheet(&file), sheet(&clean), "{rows}");
        assert_warns(&file, warning);
    }
    for row in ["# checked", HEADER] {
        assert_eq!(sheet(&format!("{clean}{row}")), sheet(&clean), "{row}");
    }
}

#[test]
fn an_exported_animal_may_be_called_total() {
    for row in ["Total,,,1,", "Total,,,7.5,", "Total,,,2,1", "Mean,,,1,"] {
        let file = format!("{HEADER}dog,,,1,1\ncat,,,1,0\n{row}");
        assert_eq!(names(&file).len(), 3, "{row}");
    }
}
