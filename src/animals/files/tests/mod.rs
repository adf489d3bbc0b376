//! Tests files from their bytes to their tree and back.

mod answers;
mod categories;
mod knowledge;
mod layouts;
mod limits;
mod options;
mod properties;
mod saved_forms;
mod sheet_trees;
mod sheets;
mod tree_files;
mod workbooks;

use super::{FileError, Format, Parsed, ReadOptions, read, write};
use crate::animals::sheet::Sheet;
use crate::animals::tree::RecordTree;
use crate::words::{Language, Message};

const FORMATS: [Format; 3] = [Format::Records, Format::Preorder, Format::Table];

const RECORDS: &str =
    "5\nQ|Does it swim?|2|3\nQ|Does it bite?|4|5\nG|ému\nG|shark\nG|Atlantic cod\n";
const PREORDER: &str =
    "Q:\nDoes it swim?\nQ:\nDoes it bite?\nA:\nshark\nA:\nAtlantic cod\nA:\nému\n";
const TABLE: &str = "name,Does it swim?,Does it bite?\nshark,1,0.9\nAtlantic cod,1,0\nému,0,\n";

#[track_caller]
fn parsed(file: &str) -> Parsed {
    read(file.as_bytes(), None).unwrap_or_else(|error| panic!("{error} in {file:?}"))
}

#[track_caller]
fn sheet(file: &str) -> Sheet {
    parsed(file).sheet.expect("the file is a sheet")
}

#[track_caller]
fn assert_warns(file: &str, warning: &str) {
    let warnings = parsed(file).warnings;
    assert!(
        warnings.iter().any(|it| it.contains(warning)),
        "{warnings:?} for {file:?}"
    );
}

#[track_caller]
fn assert_too_large<T>(result: Result<T, FileError>, limit: &str) {
    match result.err() {
        Some(FileError::TooLarge(cause)) if cause.say(Language::ENGLISH).contains(limit) => {}
        other => panic!("expected the limit {limit}, but got {other:?}"),
    }
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, line: usize, cause: &str) {
    match read(file.as_ref(), None) {
        Err(FileError::Invalid {
            line: at,
            cause: why,
        }) if at == line && why.say(Language::ENGLISH).contains(cause) => {}
        other => panic!("expected {cause:?} on line {line}, but got {other:?}"),
    }
}

/// Lists the names in a sheet's rows.
#[track_caller]
fn names(file: &str) -> Vec<String> {
    sheet(file).rows.into_iter().map(|row| row.animal).collect()
}

/// Lists each animal, with the questions and answers that lead to it.
fn paths(tree: &RecordTree) -> Vec<(&str, Vec<(&str, bool)>)> {
    let text = |index: usize| tree.records()[index].text();
    let mut paths = Vec::new();
    tree.for_each_guess(|guess, path| {
        let steps = path.iter().map(|&(index, answer)| (text(index), answer));
        paths.push((text(guess), steps.collect()));
    });
    paths
}
