//! Sees a grid as a header and the animals' rows below it.

use std::collections::{HashMap, HashSet};

use super::cell::{CellMeaning, is_digits, is_text};
use super::columns::WrittenNumber;
use super::details::{DetailColumn, popularity_mark, popularity_of};
use super::header::{CellCounts, SAMPLE_LINES, has_naming_heading, header_position};
use super::headings::{ANIMAL_HEADING, HeadingKind, is_among, without_numbering};
use super::names::NameColumns;
use super::notes;
use crate::animals::files::error::{ColumnFault, FileError, FileFault, MAX_COLUMNS, quote};
use crate::animals::files::grid::{Grid, GridRow, UNCOMPUTED};
use crate::animals::files::warnings::{Warning, Warnings};
use crate::animals::sheet::MAX_CELLS;
use crate::animals::text::{MAX_QUESTION, fold, is_control};

/// The words that start the row of sums under a sheet.
const TOTALS: &str = "total,totals,sum,grand total,average,mean,suma,promedio,somme,moyenne,summe,\
    gesamt,insgesamt,durchschnitt";
/// The words that a note under a sheet has before its colon.
const NOTE_LABELS: &str = "source,sources,note,notes,key,legend,updated,last updated,fuente,nota,\
    remarque,quelle,stand,hinweis";

/// The column of popularity in a `knowledge` export. The questions come after it.
const POPULARITY_COLUMN: usize = DetailColumn::ALL.len();

/// Which row of a grid is the header, and which rows and columns are read.
pub struct SheetLayout<'a> {
    pub header: GridRow<'a>,
    /// The rows below the header.
    pub body: Vec<GridRow<'a>>,
    /// The number of columns up to the last heading.
    pub width: usize,
    /// Whether the header is that of a `knowledge` export, which leaves nothing to guess.
    pub is_knowledge: bool,
    /// Whether a row stops at its last value, so that its length says nothing.
    pub is_sparse: bool,
    /// Each column's heading, without any number that only counts the columns.
    headings: Vec<&'a str>,
    /// The columns that are not read.
    pub skipped: HashSet<usize>,
}

impl<'a> SheetLayout<'a> {
    /// Finds the header below any title. `names` is the heading that the owner gave for the names.
    pub fn find(
        grid: &'a Grid,
        names: Option<&str>,
        warnings: &mut Warnings,
    ) -> Result<Self, FileError> {
        let rows: Vec<GridRow> = grid.rows().take(SAMPLE_LINES).collect();
        let likeliest = match rows.first() {
            Some(&first) if is_knowledge(first) => Some(0),
            // Any text could pass for a sheet of one column, so its heading must announce names.
            Some(first) if rows.iter().all(|row| row.width() == 1) => {
                HeadingKind::of(first.text(0)).is_naming().then_some(0)
            }
            _ => header_position(&rows),
        };
        let named = names.map(fold).and_then(|key| {
            let has_it = |row: &GridRow| row.filled().any(|text| fold(text) == key);
            let is_header = |row: &GridRow| has_it(row) && CellCounts::of(*row).values() == 0;
            let likeliest = likeliest.filter(|&position| has_it(&rows[position]));
            likeliest.or_else(|| rows.iter().position(is_header))
        });
        let Some(position) = named.or(likeliest) else {
            return Err(no_header(rows.first().copied()));
        };
        let header = rows[position];
        let (headings, is_named) = (CellCounts::of(header).filled(), has_naming_heading(header));
        for &row in &rows[..position] {
            let counts = CellCounts::of(row);
            let could_be_header = counts.filled() > 1 && 2 * counts.filled() > headings
                || counts.filled() > 0 && !is_named && has_naming_heading(row);
            if counts.answers > 0 || could_be_header {
                let (line, start) = place_of(row);
                warnings.add(Warning::AboveHeader { line, start });
            }
        }
        Self::under(grid, position)
    }

    /// Takes the row at `position` for the header.
    pub fn under(grid: &'a Grid, position: usize) -> Result<Self, FileError> {
        let mut rows = grid.rows().skip(position);
        let header = rows.next().ok_or_else(|| no_header(None))?;
        let (width, is_knowledge) = (header.width(), is_knowledge(header));
        let mut body: Vec<GridRow> = rows.collect();
        if width > MAX_COLUMNS {
            return Err(FileError::too_many_columns());
        }
        let details = if is_knowledge {
            DetailColumn::ALL.len()
        } else {
            0
        };
        if body.len() * (width - 1 - details) > MAX_CELLS {
            return Err(FileError::too_many_cells());
        }
        let mut headings: Vec<&str> = header.texts().take(width).collect();
        if width > 1 {
            body.retain(|&row| {
                !is_comment(row) && !repeats(header, row)
                    || is_knowledge && is_exported(header, row)
            });
        }
        if !is_knowledge && width > 1 {
            drop_numbering(&mut headings);
        }
        let layout = Self {
            header,
            body,
            width,
            is_knowledge,
            is_sparse: grid.is_sparse,
            headings,
            skipped: HashSet::new(),
        };
        layout.check_has_rows()?;
        Ok(layout)
    }

    fn check_has_rows(&self) -> Result<(), FileError> {
        if self.body.is_empty() {
            return Err(FileError::invalid(self.header.line(), FileFault::NoRows));
        }
        Ok(())
    }

    /// Lists the columns that are read.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|&column| !self.is_skipped(column))
    }

    pub fn is_skipped(&self, column: usize) -> bool {
        self.skipped.contains(&column)
    }

    /// Lists the texts of a column, from the top of the body down.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.body.iter().map(move |row| row.text(column))
    }

    /// Returns the heading from which a column's questions are worded.
    pub fn heading(&self, column: usize) -> &'a str {
        self.headings.get(column).copied().unwrap_or_default()
    }

    /// Whether the first heading is exactly the one that an export puts above its names.
    pub fn has_animal_heading(&self) -> bool {
        self.header.text(0) == ANIMAL_HEADING
    }

    /// Whether a `knowledge` export could have written a row just as it stands.
    pub fn is_exported(&self, row: GridRow) -> bool {
        self.is_knowledge && is_exported(self.header, row)
    }

    pub fn kind_of(&self, column: usize) -> HeadingKind {
        HeadingKind::of(self.heading(column))
    }

    /// Returns a heading as the file has it, made safe to show in a reply.
    pub fn shown_heading(&self, column: usize) -> String {
        let characters = self.header.text(column).chars();
        characters
            .filter(|&c| !is_control(c))
            .take(MAX_QUESTION)
            .collect()
    }

    /// Returns what a message calls a column: its quoted heading, or else its number.
    pub fn label(&self, column: usize) -> String {
        match self.header.text(column) {
            "" => (column + 1).to_string(),
            heading => quote(heading),
        }
    }

    /// Whether a column is empty, or only numbers the rows.
    pub fn is_margin(&self, column: usize) -> bool {
        let mut seen = HashSet::new();
        let numbers = self.cells(column).map(|text| text.trim_matches(['#', '.']));
        self.kind_of(column) == HeadingKind::Index
            && numbers
                .filter(|it| !it.is_empty())
                .all(|it| is_digits(it) && seen.insert(it))
    }

    /// Whether the sheet's numbers show that its decimal mark is a comma, as `13,4` does.
    pub fn has_decimal_comma(&self) -> bool {
        let rows = self.body.iter().take(SAMPLE_LINES);
        let cells = rows.flat_map(|row| row.texts().take(SAMPLE_LINES));
        let votes = cells.filter_map(WrittenNumber::parse).map(|number| {
            i32::from(number.with_comma.is_some()) - i32::from(number.with_point.is_some())
        });
        votes.sum::<i32>() > 0
    }

    /// Leaves out the notes under the sheet, which would make any column look like one of names.
    pub fn drop_notes(&mut self, warnings: &mut Warnings) -> Result<(), FileError> {
        if self.width < 2 {
            return Ok(());
        }
        let is_number = |text: &str| is_digits(text.trim_end_matches('.'));
        let numbers = self.cells(0).filter(|it| !it.is_empty() && is_number(it));
        let numbers = numbers.count();
        let is_numbered = self.kind_of(0) == HeadingKind::Index && 2 * numbers > self.body.len();
        self.body.retain(|&row| {
            let label = row
                .text(0)
                .split_once(':')
                .map(|it| it.0.trim().to_lowercase());
            let is_note = row.width() == 1 && label.is_some_and(|it| is_among(NOTE_LABELS, &it))
                || is_numbered && !is_number(row.text(0)) && row.text(1).is_empty();
            if is_note {
                let (line, start) = place_of(row);
                warnings.add(Warning::Note { line, start });
            }
            !is_note
        });
        self.check_has_rows()
    }

    /// Leaves out each column that is mostly formulas with no stored value, and warns of each that
    /// has a few. Rows that have nothing else go too.
    pub fn drop_uncomputed(&mut self, warnings: &mut Warnings) -> Result<(), FileError> {
        // Only a workbook has formulas.
        let columns: Vec<usize> = self.columns().filter(|_| self.is_sparse).collect();
        for index in columns {
            let mut formulas = self.body.iter().filter(|row| row.text(index) == UNCOMPUTED);
            let Some(first) = formulas.next() else {
                continue;
            };
            let (column, line) = (self.label(index), first.line_at(index));
            let filled = self.cells(index).filter(|text| !text.is_empty()).count();
            if 2 * (1 + formulas.count()) > filled {
                self.skipped.insert(index);
                let fault = ColumnFault::Uncomputed;
                warnings.add(Warning::ColumnLeftOut { column, fault });
            } else {
                warnings.add(Warning::Uncomputed { column, line });
            }
        }
        self.body
            .retain(|row| !self.is_sparse || row.filled().any(|text| text != UNCOMPUTED));
        self.check_has_rows()
    }

    /// Counts the rows down to the last that has any text. A formula that was filled down too far
    /// leaves rows of zeros after it.
    pub fn worded_rows(&self) -> usize {
        let last = self.body.iter().rposition(|row| row.texts().any(is_text));
        last.map_or(self.body.len(), |index| index + 1)
    }

    /// Leaves out the rows that are no animal's, such as totals and units.
    ///
    /// A row with answers but no name stays, to be refused, unless it shows two of the three signs
    /// of a formula that was filled down too far: it comes after the last name, it has a blank
    /// cell besides the name, and it has no yes. In a `knowledge` export it always stays.
    pub fn keep_animals(
        &mut self,
        names: NameColumns,
        warnings: &mut Warnings,
    ) -> Result<(), FileError> {
        let is_named = |row: &GridRow| !names.name_in(*row).is_empty();
        let last_named = self.body.iter().rposition(is_named);
        let headed = self.header.filled().count();
        let summing = self.summing_rows();
        let (mut kept, mut nameless) = (Vec::new(), Vec::new());
        for (index, &row) in self.body.iter().enumerate() {
            // An export may have an animal that is called "total".
            let is_total =
                starts_like_totals(row) && (!self.is_exported(row) || summing.contains(&index));
            // A heading that is merged down stands in the row of units too.
            let is_heading =
                self.is_sparse && row.text(names.first) == self.header.text(names.first);
            let is_left_over = || {
                let signs = [
                    Some(index) > last_named,
                    row.filled().count() + 1 < headed,
                    !has_yes(row),
                ];
                signs.into_iter().filter(|&sign| sign).count() >= 2
            };
            if is_total && CellCounts::of(row).others > 0 {
                let (line, start) = place_of(row);
                warnings.add(Warning::Totals { line, start });
            } else if self.is_knowledge {
                kept.push(row);
            } else if (is_heading || !is_named(&row)) && !has_answers(row) {
                let (line, start) = place_of(row);
                warnings.add(Warning::EmptyRow { line, start });
            } else if !is_named(&row) && is_left_over() {
                nameless.push(row.line().to_string());
            } else {
                kept.push(row);
            }
        }
        warnings.add_list(&nameless, |items| Warning::NamelessRows { items });
        self.body = kept;
        if self.body.is_empty() {
            let column = self.label(names.first);
            return Err(FileError::invalid(
                self.header.line(),
                FileFault::BlankNames { column },
            ));
        }
        Ok(())
    }

    /// Finds the rows of totals under a `knowledge` export that only their figure gives away. Such
    /// a row has no answers, and its popularity is the sum or the mean of those above.
    fn summing_rows(&self) -> HashSet<usize> {
        let last = self.body.iter().rposition(|&row| !starts_like_totals(row));
        let end = last.map_or(0, |index| index + 1);
        if !self.is_knowledge || end < 2 || end == self.body.len() {
            return HashSet::new();
        }
        let (mark, _) = popularity_mark(self, POPULARITY_COLUMN);
        let figure = |index: usize| popularity_of(self.body[index].text(POPULARITY_COLUMN), mark);
        let figures: Vec<f64> = (0..end).filter_map(figure).collect();
        let sum: f64 = figures.iter().sum();
        let results = [sum, sum / figures.len() as f64];
        // A spreadsheet may have rounded the result.
        let is_result = |number: f64| results.iter().any(|&it| (number - it).abs() < it / 200.0);
        (end..self.body.len())
            .filter(|&index| self.body[index].width() == POPULARITY_COLUMN + 1)
            .filter(|&index| figure(index).is_some_and(is_result))
            .collect()
    }

    /// Refuses a row with more cells than the header, since a separator inside a name or a number
    /// shifts every answer after it. If the extra cells are blank and few rows have them, the row
    /// may or may not be shifted, and gets a warning.
    pub fn check_lengths(&self, warnings: &mut Warnings) -> Result<(), FileError> {
        let length = self.header.length();
        let is_long = |row: &&GridRow| !self.is_sparse && row.length() > length;
        let are_few = 2 * self.body.iter().filter(is_long).count() < self.body.len();
        for &row in self.body.iter().filter(is_long) {
            if let Some(text) = row.texts().skip(length).find(|text| !text.is_empty()) {
                let text = quote(text);
                return Err(FileError::invalid(row.line(), FileFault::LongRow { text }));
            }
            if are_few && row.width() == length {
                let (line, start) = place_of(row);
                warnings.add(Warning::SpareSeparator { line, start });
            }
        }
        Ok(())
    }
}

/// Returns a row's line and its quoted first text, by which a warning points to it.
pub fn place_of(row: GridRow) -> (usize, String) {
    (row.line(), quote(row.filled().next().unwrap_or_default()))
}

/// Makes the error for a file that is in none of the formats.
pub fn no_header(first: Option<GridRow>) -> FileError {
    let (line, found) = first.map_or_else(|| (1, quote("")), place_of);
    FileError::invalid(line, FileFault::NoHeader { found })
}

/// Takes the numbers off headings such as `2. can fly`, except where they tell two headings apart.
fn drop_numbering(headings: &mut [&str]) {
    let mut counts = HashMap::new();
    for &heading in headings.iter() {
        *counts.entry(without_numbering(heading)).or_insert(0) += 1;
    }
    for heading in headings {
        let bare = without_numbering(heading);
        if counts[bare] == 1 {
            *heading = bare;
        }
    }
}

/// Whether a header starts as that of a `knowledge` export does.
fn is_knowledge(header: GridRow) -> bool {
    let details = DetailColumn::ALL.map(DetailColumn::heading);
    header.text(0) == ANIMAL_HEADING && header.texts().skip(1).take(details.len()).eq(details)
}

/// Whether a row under the header of a `knowledge` export is in that export's own notation.
fn is_exported(header: GridRow, row: GridRow) -> bool {
    let figure = |text: &str| text.parse::<f64>().ok().filter(|it| it.to_string() == text);
    let is_share =
        |text: &str| text.len() <= "0.25".len() && figure(text).is_some_and(|it| it <= 1.0);
    let popularity = row.text(POPULARITY_COLUMN);
    let mut cells = row.texts().skip(POPULARITY_COLUMN + 1);
    !row.text(0).is_empty()
        && (row.width() > 1 || row.length() == header.length())
        && (popularity.is_empty() || figure(popularity).is_some())
        && cells.all(|text| text.is_empty() || is_share(text) || notes::read(text).is_some())
}

/// Whether a row's first text is a word such as "Total".
fn starts_like_totals(row: GridRow) -> bool {
    let first = row.filled().next().unwrap_or_default();
    is_among(TOTALS, &first.trim_end_matches(':').to_ascii_lowercase())
}

/// Whether a row has an answer. In a row of units, "t" and "s" are tonnes and seconds.
fn has_answers(row: GridRow) -> bool {
    let is_unit = |text: &str| matches!(text, "t" | "s" | "V" | "W" | "J" | "-");
    let mut texts = row.texts().skip(1);
    texts.any(|text| CellMeaning::parse(text).is_answer() && !is_unit(text))
}

/// Whether a row has an answer other than a plain no.
fn has_yes(row: GridRow) -> bool {
    let mut meanings = row.texts().skip(1).map(CellMeaning::parse);
    meanings.any(|meaning| meaning.is_answer() && meaning != CellMeaning::Answer(0))
}

/// Whether a row is a `#` comment.
fn is_comment(row: GridRow) -> bool {
    let first = row.text(0);
    let is_bare = first.starts_with("# ") || row.width() == 1;
    first.starts_with('#') && is_bare && CellCounts::of(row).answers == 0
}

/// Whether a row repeats the header, as happens where two files were joined.
fn repeats(header: GridRow, row: GridRow) -> bool {
    let is_other = |text| CellMeaning::parse(text) == CellMeaning::Other;
    row.texts().eq(header.texts()) && row.texts().skip(1).any(is_other)
}
