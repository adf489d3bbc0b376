//! Tests of the evaluation's report.

use super::*;
use crate::animals::sheet::SheetRow;

const QUICK: Options = Options {
    seed: 1,
    max_turns: 6,
    classic_games: 100,
    smart_games: 30,
    vandal_games: 40,
};

/// Eight animals, told apart by the three bits of their numbers.
fn bits_table() -> Sheet {
    let row = |animal: u8| SheetRow {
        animal: format!("animal {animal}"),
        cells: (0..3).map(|bit| Some(100 * (animal >> bit & 1))).collect(),
        ..SheetRow::default()
    };
    Sheet {
        questions: (0..3).map(|bit| format!("Has it bit {bit}?")).collect(),
        rows: (0..8).map(row).collect(),
    }
}

fn run(tables: &[Sheet], options: &Options) -> Result<String, EvaluationError> {
    let named = (tables.iter().zip(1..)).map(|(table, n)| (format!("person-{n}"), table.clone()));
    report(&named.collect::<Vec<_>>(), options)
}

/// One column's percentages, from each of the report's lines about `player`.
fn column(report: &str, heading: &str, player: &str) -> Vec<f64> {
    let mut headings = report.lines().nth(1).unwrap().split_whitespace();
    let at = headings.position(|word| word == heading).unwrap();
    (report.lines().filter(|line| line.ends_with(player)))
        .filter_map(|line| {
            line.split_whitespace()
                .nth(at)?
                .strip_suffix('%')?
                .parse()
                .ok()
        })
        .collect()
}

/// Smart's and classic's percent found, from each line that has both.
fn rates(report: &str, player: &str) -> Vec<(f64, f64)> {
    let [smart, classic] = ["found", "classic"].map(|heading| column(report, heading, player));
    smart.into_iter().zip(classic).collect()
}

#[test]
fn one_table_is_played_with_and_without_mistakes() {
    let report = run(&[bits_table()], &QUICK).unwrap();
    assert_eq!(rates(&report, "never wrong"), [(100.0, 100.0)]);
    let (smart, classic) = rates(&report, "wrong on a tenth")[0];
    // Three answers in a row are right 72.9% of the time.
    assert!((classic - 72.9).abs() < 3.0, "{report}");
    assert!(smart > classic + 10.0, "{report}");
}

#[test]
fn people_who_agree_are_always_found_however_their_tables_are_ordered_or_capitalised() {
    let mut other = bits_table();
    other.questions = other
        .questions
        .iter()
        .rev()
        .map(|q| q.to_uppercase())
        .collect();
    other.rows.reverse();
    for row in &mut other.rows {
        row.cells.reverse();
        row.animal = row.animal.to_uppercase();
    }
    let report = run(&[bits_table(), other], &QUICK).unwrap();
    assert_eq!(rates(&report, "mean"), [(100.0, 100.0); 3], "{report}");
}

#[test]
fn nothing_is_learnt_from_the_person_held_out() {
    let mut other = bits_table();
    other.rows.truncate(4);
    let report = run(&[bits_table(), other], &QUICK).unwrap();
    assert_eq!(rates(&report, "person-1"), [(50.0, 50.0); 3], "{report}");
}

#[test]
fn a_player_knows_the_name_that_parts_identical_rows() {
    let mut table = bits_table();
    table.rows[1].cells = table.rows[0].cells.clone();
    let report = run(&[table], &QUICK).unwrap();
    assert_eq!(rates(&report, "never wrong"), [(100.0, 100.0)]);
}

#[test]
fn with_blanks_and_fractions_the_seed_decides_the_report() {
    let mut vague = bits_table();
    vague.rows[0].cells = vec![None, Some(40), Some(70)];
    let options = Options {
        max_turns: 2,
        ..QUICK
    };
    let with_seed = |seed| run(&[vague.clone()], &Options { seed, ..options }).unwrap();
    assert_eq!(with_seed(1), with_seed(1));
    assert_ne!(with_seed(1), with_seed(2));
}

#[test]
fn nothing_to_evaluate_is_refused_with_the_cause() {
    let refusal = |tables: &[Sheet], options| run(tables, options).unwrap_err().to_string();
    let empty = Sheet {
        rows: Vec::new(),
        ..bits_table()
    };
    assert_eq!(refusal(&[], &QUICK), "there is no table to evaluate");
    assert_eq!(
        refusal(&[bits_table(), empty], &QUICK),
        "person-2 has no animals"
    );
    let no_turns = Options {
        max_turns: 0,
        ..QUICK
    };
    assert_eq!(
        refusal(&[bits_table()], &no_turns),
        "a game needs at least one turn"
    );
}

#[test]
fn one_table_is_also_played_after_a_lesson_and_after_a_vandal() {
    let options = Options {
        max_turns: 20,
        vandal_games: 200,
        ..QUICK
    };
    let report = run(&[bits_table()], &options).unwrap();
    // A name alone is not text that is new to the sheet.
    for (heading, expected) in [("three", 100.0), ("early", 100.0), ("taught", 0.0)] {
        assert_eq!(
            column(&report, heading, "the teacher again"),
            [100.0, expected],
            "{report}"
        );
    }
    assert_eq!(
        column(&report, "three", "never wrong"),
        [100.0; 2],
        "{report}"
    );
}
