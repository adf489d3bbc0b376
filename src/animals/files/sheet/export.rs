//! Writes a sheet as CSV: what a tree's paths say (`table`), or all that is known (`knowledge`).

use std::collections::HashMap;

use super::cell::{guarded, needs_guard};
use super::delimited::SEPARATORS;
use super::details::DetailColumn;
use super::headings::{ANIMAL_HEADING, is_question};
use super::notes;
use crate::animals::files::error::{FileError, FileLimit, MAX_COLUMNS, MAX_FILE_BYTES};
use crate::animals::sheet::{MAX_CELLS, Sheet};
use crate::animals::text::question_key;
use crate::animals::tree::{Record, RecordTree};

/// Whether a line starts as the header of an exported sheet does.
pub fn starts_like_an_export(line: &str) -> bool {
    line.split(SEPARATORS).next() == Some(ANIMAL_HEADING)
}

/// Writes a row for each guess and a column for each distinct question.
pub fn write(tree: &RecordTree) -> Result<String, FileError> {
    let (headings, column_of) = columns(tree)?;
    let mut file = String::from(ANIMAL_HEADING);
    for heading in &headings {
        file.push(',');
        push_text(&mut file, heading);
    }
    file.push('\n');
    let mut cells = vec![""; headings.len()];
    tree.for_each_guess(|guess, path| {
        if file.len() > MAX_FILE_BYTES {
            return;
        }
        for &(question, answer) in path {
            let cell = &mut cells[column_of[question]];
            *cell = match (*cell, answer) {
                ("" | "1", true) => "1",
                ("" | "0", false) => "0",
                // The path answers one question both ways.
                _ => "0.5",
            };
        }
        push_text(&mut file, tree.records()[guess].text());
        for cell in &mut cells {
            file.extend([",", std::mem::take(cell)]);
        }
        file.push('\n');
    });
    finish(file)
}

/// Refuses a `knowledge` export that would be too large, so that a caller need not build it first.
pub fn check_knowledge_size(animals: usize, questions: usize) -> Result<(), FileError> {
    if questions + 1 + DetailColumn::ALL.len() > MAX_COLUMNS {
        return Err(FileError::too_many_columns());
    }
    check_cells(animals, questions)
}

/// Writes each row with its details, then its share of yes for each question, with any note.
pub fn write_knowledge(sheet: &Sheet) -> Result<String, FileError> {
    check_knowledge_size(sheet.rows.len(), sheet.questions.len())?;
    let mut file = String::from(ANIMAL_HEADING);
    for detail in DetailColumn::ALL {
        file.extend([",", detail.heading()]);
    }
    for question in &sheet.questions {
        file.push(',');
        if is_question(question) || needs_guard(question) {
            push_text(&mut file, question);
        } else {
            // The apostrophe keeps an import from rewording a heading with no question mark.
            push_cell(&mut file, &format!("'{}", guarded(question)));
        }
    }
    file.push('\n');
    let shares: Vec<String> = (0..=100)
        .map(|percent| (f64::from(percent) / 100.0).to_string())
        .collect();
    for row in &sheet.rows {
        if file.len() > MAX_FILE_BYTES {
            break;
        }
        push_text(&mut file, &row.animal);
        for detail in DetailColumn::ALL {
            file.push(',');
            push_text(&mut file, &detail.write(row));
        }
        let mut notes = row.notes.iter().peekable();
        for (index, cell) in row.cells.iter().enumerate() {
            let share = cell.and_then(|percent| shares.get(usize::from(percent)));
            file.extend([",", share.map_or("", String::as_str)]);
            if let Some((_, note)) = notes.next_if(|(at, _)| *at == index) {
                notes::write(&mut file, note);
            }
        }
        file.push('\n');
    }
    finish(file)
}

/// Adds a byte-order mark where one is needed, and refuses a file too large to import.
fn finish(mut file: String) -> Result<String, FileError> {
    // Excel takes a CSV file for UTF-8 only if it has a byte-order mark.
    if !file.is_ascii() {
        file.insert(0, '\u{FEFF}');
    }
    if file.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge(FileLimit::ExportedBytes {
            mebibytes: MAX_FILE_BYTES >> 20,
        }));
    }
    Ok(file)
}

/// Returns a tree's distinct questions, and the column of each question's record.
fn columns(tree: &RecordTree) -> Result<(Vec<&str>, Vec<usize>), FileError> {
    let records = tree.records();
    let guesses = records.len().div_ceil(2);
    let mut headings = Vec::new();
    let mut by_key = HashMap::new();
    let mut column_of = vec![0; records.len()];
    for (index, record) in records.iter().enumerate() {
        if let Record::Question { text, .. } = record {
            column_of[index] = *by_key.entry(question_key(text)).or_insert_with(|| {
                headings.push(text.as_str());
                headings.len() - 1
            });
            check_cells(guesses, headings.len())?;
        }
    }
    Ok((headings, column_of))
}

fn check_cells(rows: usize, questions: usize) -> Result<(), FileError> {
    if rows.saturating_mul(questions) > MAX_CELLS {
        return Err(FileError::TooLarge(FileLimit::ExportedCells {
            most: MAX_CELLS,
        }));
    }
    Ok(())
}

/// Appends a text as one cell that no spreadsheet will run.
fn push_text(file: &mut String, text: &str) {
    push_cell(file, &guarded(text));
}

/// Appends one cell. It is quoted if it has any separator, not only a comma, because a spreadsheet
/// splits on whichever its locale prefers.
fn push_cell(file: &mut String, text: &str) {
    if text.contains(SEPARATORS) || text.contains('"') {
        file.extend(["\"", &text.replace('"', "\"\""), "\""]);
    } else {
        file.push_str(text);
    }
}
