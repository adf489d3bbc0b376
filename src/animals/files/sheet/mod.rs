//! The `table` format: a sheet with a row for each animal and a column for each question.
//!
//! An import has these steps:
//!
//! 1. `delimited` splits CSV into a grid. A workbook arrives as one.
//! 2. `header` and `layout` find the header and the rows below it, and `turning` exchanges
//!    rows and columns if the names are along the top.
//! 3. `names` finds the column of names, unless the owner has chosen it (`options`).
//! 4. `columns` tells whether each other column holds answers, categories or numbers.
//! 5. `questions` makes the questions, in the words that `wording` gives them.

mod cell;
mod columns;
mod delimited;
mod details;
mod english;
mod export;
mod header;
mod headings;
mod layout;
mod names;
mod notes;
mod options;
mod questions;
mod turning;
mod wording;

use std::collections::BTreeMap;

pub use cell::is_answer;
pub use delimited::{SEPARATORS, split};
pub use export::{check_knowledge_size, starts_like_an_export, write, write_knowledge};

use super::ReadOptions;
use super::error::{ColumnFault, FileError, FileFault, FileLimit, animal_at, quote};
use super::grid::Grid;
use super::warnings::{Warning, Warnings};
use crate::animals::sheet::{MAX_CELLS, Sheet, SheetRow};
use columns::{ColumnKind, DecimalMark};
use details::{DetailColumn, popularity_mark};
use headings::HeadingKind;
use layout::{SheetLayout, no_header, place_of};
use names::NameColumns;
use questions::MadeQuestion;
use wording::reads_as_yes_or_no;

/// The headings behind the parts of a sheet, as the options `names` and `skip` take them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SheetHeadings {
    /// Every heading that is not empty, whether or not its column was used.
    pub all: Vec<String>,
    /// The heading above the names, which may be empty.
    pub names: String,
    /// The heading behind each of the sheet's questions.
    pub questions: Vec<String>,
}

/// Reads a grid as a sheet of facts.
pub fn read(
    grid: &Grid,
    options: &ReadOptions,
    warnings: &mut Warnings,
) -> Result<(Sheet, SheetHeadings), FileError> {
    let mut layout = SheetLayout::find(grid, options.names.as_deref(), warnings)?;
    let turned = layout.turned(options, warnings)?;
    match &turned {
        Some(turned) => layout = SheetLayout::under(turned, 0)?,
        None => layout.drop_notes(warnings)?,
    }
    let chosen = layout.apply_options(options)?;
    layout.drop_uncomputed(warnings)?;
    let names = match (&turned, chosen) {
        (Some(_), _) => NameColumns::single(chosen.unwrap_or(0)),
        (None, _) => NameColumns::find(&layout, chosen, warnings)?,
    };

    // Warnings about whole columns matter more, so those about rows are added after them.
    let mut row_warnings = Warnings::new(options.message_language);
    layout.keep_animals(names, &mut row_warnings)?;
    layout.check_lengths(&mut row_warnings)?;
    let columns = SortedColumns::of(&layout, names, warnings)?;
    let language = options.subject.language;
    let questions = questions::gather(&layout, &columns.asking, language, warnings)?;
    let rows = (0..layout.body.len()).map(|index| {
        let mut row = read_row(&layout, index, names, &questions, &mut row_warnings)?;
        columns.read_details(&layout, index, &mut row, &mut row_warnings);
        Ok(row)
    });
    let rows: Vec<SheetRow> = rows.collect::<Result<_, FileError>>()?;
    let is_headed = chosen.is_some() || layout.kind_of(names.first) != HeadingKind::Other;
    columns.check_usable(&layout, is_headed, &rows)?;
    if !is_headed && columns.has_only_unknown_categories(&layout) {
        let (line, start) = place_of(layout.header);
        warnings.add(Warning::UnsureHeader { line, start });
    }
    warnings.append(row_warnings);

    let shown = |column| layout.shown_heading(column);
    let headings = SheetHeadings {
        all: (0..layout.width)
            .map(shown)
            .filter(|it| !it.is_empty())
            .collect(),
        names: shown(names.first),
        questions: questions.iter().map(|it| shown(it.column)).collect(),
    };
    let questions = questions.into_iter().map(|it| it.text).collect();
    Ok((Sheet { questions, rows }, headings))
}

/// Reads the name and the answers of the row at `index`.
fn read_row(
    layout: &SheetLayout,
    index: usize,
    names: NameColumns,
    questions: &[MadeQuestion],
    warnings: &mut Warnings,
) -> Result<SheetRow, FileError> {
    let row = layout.body[index];
    let name = names.name_in(row);
    if name.is_empty() {
        let column = layout.label(names.first);
        return Err(FileError::invalid(row.line(), FileFault::NoName { column }));
    }
    let animal = animal_at(row.line(), &name)?;
    if !questions.is_empty() && !layout.is_knowledge && row.filled().count() == 1 {
        let (line, start) = place_of(row);
        warnings.add(Warning::NameOnly { line, start });
    } else if !layout.is_sparse && row.length() < layout.width {
        let (line, start) = place_of(row);
        warnings.add(Warning::ShortRow { line, start });
    }
    let note = |(at, it): (usize, &MadeQuestion)| Some((at, notes::read(row.text(it.column))?.1));
    Ok(SheetRow {
        animal,
        notes: questions.iter().enumerate().filter_map(note).collect(),
        cells: questions.iter().map(|it| it.answer(index)).collect(),
        ..SheetRow::default()
    })
}

/// The columns beside the names, sorted by what they hold.
#[derive(Default)]
struct SortedColumns<'a> {
    /// The columns that make questions.
    asking: Vec<(usize, ColumnKind<'a>)>,
    /// The columns of aliases, emoji and popularity.
    details: Vec<(usize, DetailColumn)>,
    /// The decimal mark of the column of popularity.
    popularity_mark: DecimalMark,
    /// The label of the first column that was left out, and the reason.
    first_left_out: Option<(String, ColumnFault)>,
}

impl<'a> SortedColumns<'a> {
    /// Sorts the columns, and warns of each that makes no question.
    fn of(
        layout: &SheetLayout<'a>,
        names: NameColumns,
        warnings: &mut Warnings,
    ) -> Result<Self, FileError> {
        let is_passed_over = |column: usize| {
            names.contains(column)
                || layout.is_skipped(column)
                || column < names.first && layout.is_margin(column)
        };
        let (mut columns, mut questions) = (Self::default(), 0);
        for (column, (line, text)) in unheaded(layout) {
            if !is_passed_over(column) {
                let text = quote(text);
                let fault = ColumnFault::NoHeading { line, text };
                columns.leave_out(layout.label(column), fault, warnings);
            }
        }
        let has_decimal_comma = layout.has_decimal_comma();
        for column in 0..layout.width {
            let heading = layout.heading(column);
            if heading.is_empty() || is_passed_over(column) {
                continue;
            }
            if let Some(detail) = DetailColumn::of(heading, layout.cells(column))
                && columns.details.iter().all(|&(_, seen)| seen != detail)
            {
                columns.details.push((column, detail));
                if detail == DetailColumn::Popularity {
                    columns.settle_popularity(layout, column, warnings);
                }
                continue;
            }
            match ColumnKind::of(layout, column, has_decimal_comma) {
                Ok(kind) => {
                    questions += kind.question_count();
                    columns.asking.push((column, kind));
                }
                Err(fault) => columns.leave_out(layout.label(column), fault, warnings),
            }
            check_made_cells(layout, questions)?;
        }
        if !layout.is_knowledge {
            columns.settle_fractions(layout, warnings);
        }
        let counts = columns.asking.iter().map(|(_, kind)| kind.question_count());
        check_made_cells(layout, counts.sum())?;
        Ok(columns)
    }

    /// Decides the decimal mark of the popularities, and warns if it is a guess.
    fn settle_popularity(&mut self, layout: &SheetLayout, column: usize, warnings: &mut Warnings) {
        let (mark, guessed) = popularity_mark(layout, column);
        self.popularity_mark = mark;
        if let Some((text, number)) = guessed {
            warnings.add(Warning::AmbiguousNumber {
                column: layout.label(column),
                text: quote(text),
                number: number.to_string(),
            });
        }
    }

    /// Decides each column of fractions whose heading does not say whether they are shares of yes
    /// or measures. Beside categories or numbers they are measures. Otherwise they stay shares,
    /// with a warning.
    fn settle_fractions(&mut self, layout: &SheetLayout, warnings: &mut Warnings) {
        let is_data = |(_, kind): &(usize, ColumnKind)| !matches!(kind, ColumnKind::Answers(_));
        let has_data = self.asking.iter().any(is_data);
        let mut shares = Vec::new();
        for (column, kind) in &mut self.asking {
            if let ColumnKind::Answers(answers) = kind
                && answers.are_mostly_fractions()
                && !reads_as_yes_or_no(layout.heading(*column))
            {
                match answers.as_numbers().filter(|_| has_data) {
                    Some(numbers) => *kind = ColumnKind::Numbers(numbers),
                    None => shares.push(layout.label(*column)),
                }
            }
        }
        warnings.add_list(&shares, |items| Warning::FractionsAsShares { items });
    }

    fn leave_out(&mut self, column: String, fault: ColumnFault, warnings: &mut Warnings) {
        self.first_left_out
            .get_or_insert_with(|| (column.clone(), fault.clone()));
        warnings.add(Warning::ColumnLeftOut { column, fault });
    }

    /// Puts the details of the row at `index` into `read`. A bad one is left out with a warning.
    fn read_details(
        &self,
        layout: &SheetLayout,
        index: usize,
        read: &mut SheetRow,
        warnings: &mut Warnings,
    ) {
        let row = layout.body[index];
        for &(column, detail) in &self.details {
            if let Err(error) = detail.read(row.text(column), self.popularity_mark, read) {
                warnings.add(Warning::BadDetail {
                    line: row.line_at(column),
                    heading: detail.heading(),
                    fault: error.into(),
                });
            }
        }
    }

    /// Whether every column holds categories under a heading that is in no list of words, so
    /// that nothing tells the header from an animal's row.
    fn has_only_unknown_categories(&self, layout: &SheetLayout) -> bool {
        self.asking.iter().all(|(column, kind)| {
            matches!(kind, ColumnKind::Categories(_))
                && layout.kind_of(*column) == HeadingKind::Other
                && !reads_as_yes_or_no(layout.heading(*column))
        })
    }

    /// Refuses a file that would make a game with nothing to ask, or that is no sheet at all.
    /// `is_headed` says whether the heading of the names is one that a header would have.
    fn check_usable(
        &self,
        layout: &SheetLayout,
        is_headed: bool,
        rows: &[SheetRow],
    ) -> Result<(), FileError> {
        let has_answers = rows.iter().any(|row| row.cells.iter().any(Option::is_some));
        let is_list = is_headed && self.asking.is_empty() && self.first_left_out.is_none();
        if !has_answers && !is_list && !layout.is_knowledge {
            let cause = match self.first_left_out.clone() {
                Some((column, fault)) => FileFault::NoColumnOfAnswers { column, fault },
                None if is_headed => FileFault::BlankAnswers,
                None => return Err(no_header(Some(layout.header))),
            };
            return Err(FileError::invalid(layout.body[0].line(), cause));
        }
        // Prose with commas in it has columns too, but nothing in them repeats.
        let is_prose = |(column, kind): &(usize, ColumnKind)| {
            matches!(kind, ColumnKind::Categories(it) if !it.has_repeats)
                && layout.kind_of(*column) == HeadingKind::Other
        };
        if !is_headed && self.asking.iter().all(is_prose) {
            return Err(no_header(Some(layout.header)));
        }
        Ok(())
    }
}

/// Refuses a sheet that has too many cells once its columns have made this many questions.
fn check_made_cells(layout: &SheetLayout, questions: usize) -> Result<(), FileError> {
    if questions * layout.body.len() > MAX_CELLS {
        return Err(FileError::TooLarge(FileLimit::MadeCells {
            most: MAX_CELLS,
        }));
    }
    Ok(())
}

/// Finds the columns that have no heading, each with the line and the text of its first cell.
fn unheaded<'a>(layout: &SheetLayout<'a>) -> BTreeMap<usize, (usize, &'a str)> {
    let mut found = BTreeMap::new();
    for row in &layout.body {
        for (column, text) in row.texts().enumerate() {
            if !text.is_empty() && layout.header.text(column).is_empty() {
                found.entry(column).or_insert((row.line_at(column), text));
            }
        }
    }
    found
}
