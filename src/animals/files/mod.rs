//! Reads and writes a tree's file. `docs/files.md` describes the formats.
//!
//! Text is decoded (`decode`) and its format detected (`format`). `records` and `preorder` give a
//! tree directly. CSV and a `workbook` give a `grid` of texts, which `sheet` reads as facts.

mod decode;
mod error;
mod format;
mod grid;
mod preorder;
mod records;
mod sheet;
#[cfg(test)]
mod tests;
mod warnings;
mod workbook;

pub use error::{FileError, MAX_FILE_BYTES};
pub use format::Format;
pub use sheet::{SheetHeadings, check_knowledge_size, write_knowledge};
pub use workbook::{WorkbookSheets, sheet_names};

use super::health::{Health, Repeat};
use super::sheet::Sheet;
use super::subject::Subject;
use super::text::{MAX_NAME, clean};
use super::tree::{MAX_DEPTH, Record, RecordTree};
use crate::words::Language;
use error::{FileFault, FileLimit, OptionFault, quote};
use grid::Grid;
use warnings::{Warning, Warnings};

/// What the owner of a file says about it. Whatever is left out is worked out from the file.
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    pub format: Option<Format>,
    /// What the tree is about, which decides the wording of the questions made for a sheet.
    pub subject: Subject,
    /// The language of the warnings.
    pub message_language: Language,
    /// The name of the workbook's sheet to read.
    pub sheet: Option<String>,
    /// The heading of the column of names.
    pub names: Option<String>,
    /// The headings of the columns to leave out, separated by `;`.
    pub skip: Option<String>,
}

impl From<Option<Format>> for ReadOptions {
    fn from(format: Option<Format>) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }
}

/// What a file holds.
#[derive(Debug, Clone, PartialEq)]
pub struct Parsed {
    pub format: Format,
    pub tree: RecordTree,
    /// The facts, if the file was a sheet.
    pub sheet: Option<Sheet>,
    /// The headings that the sheet's names and questions came from.
    pub headings: Option<SheetHeadings>,
    /// The names of the sheets, if the file was a workbook.
    pub workbook: Option<WorkbookSheets>,
    /// Sentences that say what was left out, assumed or repeated.
    pub warnings: Vec<String>,
}

/// Reads a file in any of the formats.
pub fn read(bytes: &[u8], options: impl Into<ReadOptions>) -> Result<Parsed, FileError> {
    let options = options.into();
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::too_many_bytes());
    }
    let mut warnings = Warnings::new(options.message_language);
    if workbook::is_zip(bytes) {
        if options.format.is_some_and(|format| format != Format::Table) {
            return Err(FileError::invalid(1, FileFault::WorkbookAsTree));
        }
        let (grid, sheets) = workbook::read(bytes, options.sheet.as_deref(), &mut warnings)?;
        return Ok(Parsed {
            workbook: Some(sheets),
            ..from_grid(grid, &options, warnings)?
        });
    }
    let text = decode::decode(bytes, &mut warnings)?;
    if decode::lines(&text).next().is_none() {
        return Err(FileError::invalid(1, FileFault::Empty));
    }
    let format = options.format.unwrap_or_else(|| format::detect(&text));
    options.check_for_text(format)?;
    match format {
        Format::Records => from_tree(records::read(&text)?, format, warnings),
        Format::Preorder => from_tree(preorder::read(&text)?, format, warnings),
        Format::Table => {
            format::refuse_foreign(&text)?;
            let grid = sheet::split(&text)?;
            drop(text);
            from_grid(grid, &options, warnings)
        }
    }
}

/// Writes a tree. Only `table` can fail, by being too large to read again.
pub fn write(tree: &RecordTree, format: Format) -> Result<String, FileError> {
    match format {
        Format::Records => Ok(records::write(tree)),
        Format::Preorder => Ok(preorder::write(tree)),
        Format::Table => sheet::write(tree),
    }
}

impl ReadOptions {
    /// Refuses an option that means nothing for a text file of this format.
    fn check_for_text(&self, format: Format) -> Result<(), FileError> {
        if self.sheet.is_some() {
            return Err(FileError::bad_option("sheet", OptionFault::NotAWorkbook));
        }
        for (option, value) in [("names", &self.names), ("skip", &self.skip)] {
            if value.is_some() && format != Format::Table {
                return Err(FileError::bad_option(option, OptionFault::NotASheet));
            }
        }
        Ok(())
    }
}

/// Reads a grid as a sheet of facts, and builds its tree.
fn from_grid(
    grid: Grid,
    options: &ReadOptions,
    mut warnings: Warnings,
) -> Result<Parsed, FileError> {
    let (sheet, headings) = sheet::read(&grid, options, &mut warnings)?;
    drop(grid);
    Ok(Parsed {
        format: Format::Table,
        tree: sheet.to_tree_about(&options.subject)?,
        sheet: Some(sheet),
        headings: Some(headings),
        workbook: None,
        warnings: warnings.into_sentences(),
    })
}

/// Accepts a file's tree unless it is too deep, and warns of what it repeats.
fn from_tree(
    tree: RecordTree,
    format: Format,
    mut warnings: Warnings,
) -> Result<Parsed, FileError> {
    let mut records = tree.into_records();
    keep_names(&mut records, &mut warnings);
    let tree = RecordTree::new(records).map_err(|flaw| FileError::invalid(1, flaw.into()))?;
    let health = Health::of(&tree);
    if health.max_depth > MAX_DEPTH {
        let (depth, most) = (health.max_depth, MAX_DEPTH);
        return Err(FileError::TooLarge(FileLimit::Depth { depth, most }));
    }
    let counted = |repeats: &[Repeat]| -> Vec<String> {
        let count = |repeat: &Repeat| format!("{} ({})", quote(&repeat.text), repeat.records.len());
        repeats.iter().map(count).collect()
    };
    let (animals, questions) = (&health.repeated_animals, &health.repeated_questions);
    warnings.add_list(&counted(animals), |items| Warning::RepeatedAnimals {
        items,
    });
    warnings.add_list(&counted(questions), |items| Warning::RepeatedQuestions {
        items,
    });
    Ok(Parsed {
        format,
        tree,
        sheet: None,
        headings: None,
        workbook: None,
        warnings: warnings.into_sentences(),
    })
}

/// The ways in which other programs start a guess.
const GUESS_OPENINGS: [&str; 14] = [
    "is it ",
    "is this ",
    "is your animal ",
    "is the animal ",
    "is your object ",
    "are you thinking of ",
    "were you thinking of ",
    "it is ",
    "it's ",
    "¿es ",
    "es ",
    "est-ce ",
    "ist es ",
    "c'est ",
];

/// Rewrites each guess such as "Is it a robin?" as "robin", since the game adds the question
/// itself.
fn keep_names(records: &mut [Record], warnings: &mut Warnings) {
    // With no question mark, "It's a Wonderful Life" is a name, unless most guesses are like it.
    let is_worded =
        |it: &&Record| matches!(it, Record::Guess { animal } if name_in(animal).is_some());
    let is_habit =
        records.len() > 1 && 4 * records.iter().filter(is_worded).count() > records.len() + 1;
    let mut changed = Vec::new();
    for record in records {
        if let Record::Guess { animal } = record
            && (animal.ends_with('?') || is_habit)
            && let Some(name) = name_in(animal)
        {
            changed.push(warnings.read_as(animal, &name));
            *animal = name;
        }
    }
    warnings.add_list(&changed, |items| Warning::GuessesAsNames { items });
}

/// Returns the name inside a guess that is worded as a sentence.
fn name_in(guess: &str) -> Option<String> {
    let rest = GUESS_OPENINGS
        .iter()
        .find_map(|opening| after(guess, opening))?;
    let bare = after(rest, "a ").or_else(|| after(rest, "an "));
    if bare.is_none() && !rest.ends_with('?') {
        return None;
    }
    clean(
        bare.unwrap_or(rest).trim_end_matches(['?', '!', '.', ' ']),
        MAX_NAME,
    )
    .ok()
}

/// Returns the rest of a text that starts with `opening`, in either case.
fn after<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(opening.len())?;
    start.eq_ignore_ascii_case(opening).then_some(rest)
}
