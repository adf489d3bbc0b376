//! The `records` format: a count, then one numbered record on each line.

use super::decode::lines;
use super::error::{FileError, FileFault, animal_at, question_at, quote};
use crate::animals::text::trim;
use crate::animals::tree::{MAX_RECORDS, Record, RecordTree};

/// Reads a `records` file.
pub fn read(text: &str) -> Result<RecordTree, FileError> {
    if lines(text).nth(1 + MAX_RECORDS).is_some() {
        return Err(FileError::too_many_records());
    }
    let mut lines = lines(text);
    let (count_line, first) = lines.next().unwrap_or((1, ""));
    let count = number(first).ok_or_else(|| {
        let cause = FileFault::NoCount {
            found: quote(first),
        };
        FileError::invalid(count_line, cause)
    })?;
    let mut records = Vec::new();
    let mut line_numbers = Vec::new();
    for (line, content) in lines {
        records.push(record(line, content)?);
        line_numbers.push(line);
    }
    if records.len() != count {
        let (count, found) = (quote(first), records.len());
        let cause = FileFault::WrongCount { count, found };
        return Err(FileError::invalid(count_line, cause));
    }
    RecordTree::new(records).map_err(|flaw| {
        let line = line_numbers.get(flaw.record()).unwrap_or(&count_line);
        FileError::invalid(*line, flaw.into())
    })
}

/// Writes a tree as a `records` file, in the order of its records.
pub fn write(tree: &RecordTree) -> String {
    let count = format!("{}\n", tree.records().len());
    let records = tree.records().iter().map(|record| match record {
        Record::Question { text, yes, no } => format!("Q|{text}|{}|{}\n", yes + 1, no + 1),
        Record::Guess { animal } => format!("G|{animal}\n"),
    });
    std::iter::once(count).chain(records).collect()
}

/// Whether a line starts as a record does.
pub fn is_record(line: &str) -> bool {
    matches!(split_tag(line), Some(("Q" | "q" | "G" | "g", _)))
}

/// Parses a whole number in digits. One that is too large becomes `usize::MAX`, which is past
/// every limit.
pub fn number(text: &str) -> Option<usize> {
    let digits = trim(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn split_tag(line: &str) -> Option<(&str, &str)> {
    line.split_once('|').map(|(tag, rest)| (trim(tag), rest))
}

/// Parses the record on one line.
fn record(line: usize, content: &str) -> Result<Record, FileError> {
    match split_tag(content) {
        Some(("G" | "g", animal)) => Ok(Record::Guess {
            animal: animal_at(line, animal)?,
        }),
        Some(("Q" | "q", rest)) => {
            // The line is split from the right, because the question may contain a `|`.
            let fields: Vec<&str> = rest.rsplitn(3, '|').collect();
            let [no, yes, text] = fields[..] else {
                let found = quote(content);
                return Err(FileError::invalid(line, FileFault::NoBranches { found }));
            };
            Ok(Record::Question {
                text: question_at(line, text)?,
                yes: branch(line, true, yes)?,
                no: branch(line, false, no)?,
            })
        }
        _ => {
            let found = quote(content);
            Err(FileError::invalid(line, FileFault::NotARecord { found }))
        }
    }
}

/// Converts the record number of a yes or no branch into an index.
fn branch(line: usize, is_yes: bool, field: &str) -> Result<usize, FileError> {
    match number(field) {
        Some(number @ 1..=MAX_RECORDS) => Ok(number - 1),
        _ => {
            let found = quote(field);
            Err(FileError::invalid(
                line,
                FileFault::BadBranch { is_yes, found },
            ))
        }
    }
}
