//! The `preorder` format: each question is followed by its yes branch, then its no branch.

use super::decode::lines;
use super::error::{FileError, FileFault, animal_at, question_at, quote};
use crate::animals::text::trim;
use crate::animals::tree::{MAX_RECORDS, Record, RecordTree};

/// What a `Q:` or an `A:` announces.
pub enum PreorderTag {
    Question,
    Animal,
}

/// Reads a `preorder` file.
pub fn read(text: &str) -> Result<RecordTree, FileError> {
    let mut lines = lines(text);
    let mut records: Vec<Record> = Vec::new();
    // This stack holds the index and the line of each question whose no branch has not begun.
    let mut waiting: Vec<(usize, usize)> = Vec::new();
    let mut last_line = 1;
    while let Some((line, content)) = lines.next() {
        let index = records.len();
        if index == MAX_RECORDS {
            return Err(FileError::too_many_records());
        }
        if let Some(Record::Guess { .. }) = records.last() {
            let Some((question, _)) = waiting.pop() else {
                let found = quote(content);
                let cause = FileFault::PastTheEnd { found };
                return Err(FileError::invalid(line, cause));
            };
            if let Record::Question { no, .. } = &mut records[question] {
                *no = index;
            }
        }
        let (tag, text_line, text) = entry(line, content, &mut lines)?;
        last_line = text_line;
        records.push(match tag {
            PreorderTag::Animal => Record::Guess {
                animal: animal_at(text_line, text)?,
            },
            PreorderTag::Question => {
                waiting.push((index, text_line));
                Record::Question {
                    text: question_at(text_line, text)?,
                    yes: index + 1,
                    no: 0,
                }
            }
        });
    }
    if let Some(&(question, line)) = waiting.last() {
        let lacks_both = question + 1 == records.len();
        let count = waiting.len() + usize::from(lacks_both);
        let question = quote(records[question].text());
        let cause = FileFault::MissingBranches {
            count,
            question,
            line,
        };
        return Err(FileError::invalid(last_line, cause));
    }
    RecordTree::new(records).map_err(|flaw| FileError::invalid(last_line, flaw.into()))
}

/// Writes a tree as a `preorder` file.
pub fn write(tree: &RecordTree) -> String {
    let mut file = String::new();
    tree.for_each_record(|index, _| {
        let record = &tree.records()[index];
        let tag = match record {
            Record::Question { .. } => "Q:",
            Record::Guess { .. } => "A:",
        };
        // On a line of its own, a text such as "Q:" would read as the next tag.
        let gap = if is_tag(record.text()) { " " } else { "\n" };
        file.extend([tag, gap, record.text(), "\n"]);
    });
    file
}

/// Splits a line into its tag and the text after it, which may be empty.
pub fn split_tag(line: &str) -> Option<(PreorderTag, &str)> {
    let (tag, text) = line.split_once(':')?;
    match trim(tag) {
        "Q" | "q" => Some((PreorderTag::Question, trim(text))),
        "A" | "a" => Some((PreorderTag::Animal, trim(text))),
        _ => None,
    }
}

/// Whether a line is a tag and nothing else.
fn is_tag(line: &str) -> bool {
    matches!(split_tag(line), Some((_, "")))
}

/// Reads a tag and its text, from the same line or the next. Returns the text's line too.
fn entry<'a>(
    line: usize,
    content: &'a str,
    following: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(PreorderTag, usize, &'a str), FileError> {
    let Some((tag, text)) = split_tag(content) else {
        let cause = FileFault::NoTag {
            found: quote(content),
        };
        return Err(FileError::invalid(line, cause));
    };
    if !text.is_empty() {
        return Ok((tag, line, text));
    }
    match following.next() {
        Some((text_line, text)) if !is_tag(text) => Ok((tag, text_line, text)),
        _ => {
            let cause = FileFault::NoTextAfterTag {
                tag: quote(content),
            };
            Err(FileError::invalid(line, cause))
        }
    }
}
