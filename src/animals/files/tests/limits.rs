//! What is too large, and what only just fits.

use super::*;
use crate::animals::files::MAX_FILE_BYTES;
use crate::animals::files::warnings::MAX_WARNINGS;
use crate::animals::sheet::MAX_CELLS;
use crate::animals::text::{MAX_NAME, MAX_QUESTION};
use crate::animals::tree::{MAX_DEPTH, MAX_RECORDS};

#[test]
fn a_file_of_too_many_bytes_is_refused() {
    assert_too_large(read(&vec![0; MAX_FILE_BYTES + 1], None), "32 MiB");
}

#[test]
fn a_file_of_too_many_records_is_refused() {
    let file = format!("1\n{}", "G|a\n".repeat(MAX_RECORDS + 1));
    assert_too_large(read(file.as_bytes(), None), "500000 records");
}

#[test]
fn a_tree_may_be_as_deep_as_the_limit_and_no_deeper() {
    let chain = |depth| "Q:Big?\nA:cat\n".repeat(depth) + "A:dog";
    assert_eq!(
        parsed(&chain(MAX_DEPTH)).tree.records().len(),
        2 * MAX_DEPTH + 1
    );
    assert_too_large(read(chain(MAX_DEPTH + 1).as_bytes(), None), "depth of 1001");
}

#[test]
fn a_text_may_be_as_long_as_the_limit_and_no_longer() {
    let file =
        |question, name| format!("Q:{}\nA:{}\nA:cat", "é".repeat(question), "é".repeat(name));
    assert_eq!(
        parsed(&file(MAX_QUESTION, MAX_NAME)).tree.records().len(),
        3
    );
    assert_refused(file(MAX_QUESTION + 1, 1), 1, "longer than 300");
    assert_refused(file(1, MAX_NAME + 1), 2, "longer than 100");
}

#[test]
fn short_rows_do_not_hide_a_table_of_too_many_cells() {
    let rows = "cat,1\n".repeat(MAX_CELLS / 2_000 + 1);
    let file = format!("animal{}\n{rows}", ",Big?".repeat(2_000));
    assert_too_large(read(file.as_bytes(), None), "5000000 cells");
}

#[test]
fn a_table_of_too_many_columns_is_refused() {
    let file = format!("animal{}\ncat,1", ",Big?".repeat(100_000));
    assert_too_large(read(file.as_bytes(), None), "100000 columns");
}

#[test]
fn a_table_too_large_to_import_is_not_exported() {
    let questions = (1..2_500).map(|n| format!("Q|{n}?|{}|{}\n", 2 * n, 2 * n + 1));
    let file = format!(
        "4999\n{}{}",
        questions.collect::<String>(),
        "G|cat\n".repeat(2_500)
    );
    assert_too_large(write(&parsed(&file).tree, Format::Table), "5000000 cells");
}

#[test]
fn warnings_past_the_limit_are_counted() {
    let file = format!("animal,Big?\ndog,0\n{}", "cat,\n".repeat(MAX_WARNINGS + 7));
    let warnings = parsed(&file).warnings;
    assert_eq!(
        warnings[MAX_WARNINGS..],
        ["Further warnings, not shown: 7."]
    );
}
