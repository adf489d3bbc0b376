//! Recognises a sheet that has its names along the top, and turns it the right way round.

use super::cell::{is_answer, is_text};
use super::columns::WrittenNumber;
use super::header::{CellCounts, SAMPLE_LINES};
use super::headings::{HeadingKind, is_question};
use super::layout::SheetLayout;
use crate::animals::files::ReadOptions;
use crate::animals::files::error::{FileError, FileFault};
use crate::animals::files::grid::{Grid, GridRow};
use crate::animals::files::warnings::{Warning, Warnings};

/// The most columns of numbers or keywords that a turned sheet may have before its questions.
const MAX_MARGIN: usize = 2;

impl SheetLayout<'_> {
    /// Returns the grid with rows and columns exchanged, if its questions run down the side. It
    /// stays as it is if the owner skips that column, or takes the names from another.
    pub fn turned(
        &self,
        options: &ReadOptions,
        warnings: &mut Warnings,
    ) -> Result<Option<Grid>, FileError> {
        let by_rows = || self.has_a_kind_of_cell_per_row().then_some(0);
        let Some(questions) = self.column_of_questions().or_else(by_rows) else {
            return Ok(None);
        };
        let named = self.named_by(options);
        if named.skipped.contains(&questions) || named.names.is_some_and(|it| it != questions) {
            return Ok(None);
        }
        let column = self.label(questions);
        if self.width < questions + 3 {
            return Err(FileError::invalid(
                self.header.line(),
                FileFault::Quiz { column },
            ));
        }
        self.check_lengths(warnings)?;
        warnings.add(match questions {
            0 => Warning::Turned { column },
            _ => Warning::TurnedWithMargin { column },
        });
        let rows = [&[self.header], &self.body[..]].concat();
        Grid::turned(&rows, questions).map(Some)
    }

    /// Finds a column near the left edge that holds the questions, while the header holds none.
    fn column_of_questions(&self) -> Option<usize> {
        let is_phrase = |text: &str| {
            let words = text.split(' ');
            let mut words = words.filter(|word| word.contains(char::is_alphabetic));
            // One word can be a question, but under `animal` it is a name such as "owl?".
            words.nth(1).is_some() || !self.has_animal_heading()
        };
        (0..self.width.min(MAX_MARGIN + 1)).rfind(|&column| {
            let asks = |text: &&str| is_question(text) && is_phrase(text);
            let holds_questions = 2 * self.cells(column).filter(asks).count() > self.body.len();
            let mut after = (column + 1..self.width).take(SAMPLE_LINES);
            (holds_questions || self.kind_of(column) == HeadingKind::Questions)
                && !self.is_knowledge
                && (0..column).all(|before| self.kind_of(before) != HeadingKind::Names)
                && !after.any(|it| {
                    is_question(self.heading(it)) || self.kind_of(it) == HeadingKind::Names
                })
        })
    }

    /// Whether each row has one kind of cell and the rows differ: say a row of numbers, then one of
    /// yeses and noes. Those rows are columns that were written across.
    fn has_a_kind_of_cell_per_row(&self) -> bool {
        if self.is_knowledge || self.width < 3 || CellCounts::of(self.header).questions > 0 {
            return false;
        }
        // The first row may hold units, and the last totals.
        let inner = self.body.get(1..self.body.len() - 1).unwrap_or_default();
        let (mut answers, mut numbers, mut texts) = (0, 0, 0);
        for &row in inner.iter().take(SAMPLE_LINES) {
            let cells = || {
                row.texts()
                    .skip(1)
                    .filter(|it| !it.is_empty())
                    .take(SAMPLE_LINES)
            };
            if cells().count() < 2 {
                continue;
            }
            if cells().all(is_answer) {
                answers += 1;
            } else if cells().all(|text| WrittenNumber::parse(text).is_some()) {
                numbers += 1;
            } else if cells().all(|text| is_text(text) && WrittenNumber::parse(text).is_none()) {
                texts += 1;
            } else {
                return false;
            }
        }
        // A row of small numbers can pass for answers, so those two kinds differ only by words.
        let has_words = |row: &GridRow| {
            row.texts()
                .skip(1)
                .any(|it| is_answer(it) && WrittenNumber::parse(it).is_none() && it.len() > 1)
        };
        let has_two_kinds = texts > 0 || inner.iter().take(SAMPLE_LINES).any(has_words);
        let rows = answers + numbers + texts;
        rows > 0 && has_two_kinds && 4 * answers.max(numbers).max(texts) <= 3 * rows
    }
}
