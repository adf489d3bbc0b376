//! Turns the cells of either kind of workbook into a grid of texts.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use calamine::Data;
use jiff::SignedDuration;

use super::archive::damaged;
use crate::animals::files::error::{FileError, quote};
use crate::animals::files::grid::{Grid, MAX_GRID_CELLS, without_markup};
use crate::animals::files::sheet::is_answer;
use crate::animals::files::warnings::{Warning, Warnings};

/// The most columns that a spreadsheet program allows.
const MAX_WORKBOOK_COLUMNS: usize = 16_384;

/// A cell's row and column, both counted from 0.
type CellPosition = (usize, usize);

/// A rectangle of cells.
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    /// Lists the positions of the cells.
    pub fn cells(&self) -> impl Iterator<Item = CellPosition> {
        let rows = self.rows.clone();
        rows.flat_map(|row| self.columns.clone().map(move |column| (row, column)))
    }
}

/// What a sheet says about its cells besides their values.
#[derive(Default)]
pub struct Markup {
    pub hidden_columns: Vec<Range<usize>>,
    /// The merged cells. The top left cell of each area has the value.
    pub merged: Vec<Area>,
}

/// Takes a sheet's cells in reading order and makes a grid of them. It leaves out hidden columns,
/// and fills each gap with a blank or with the value of the merged cell that covers it.
pub struct GridFiller {
    grid: Grid,
    /// The position of the next cell of the grid.
    row: usize,
    column: usize,
    /// The number of cells so far, including those of rows that the grid has dropped.
    count: usize,
    is_hidden: Vec<bool>,
    /// The first text of each hidden column that has one, which is usually its heading.
    hidden_headings: BTreeMap<usize, String>,
    /// The merged areas that are still to come, by their top left cell.
    merged: HashMap<CellPosition, Area>,
    /// For each column under a merged cell, its text and the row before which it ends.
    covered: BTreeMap<usize, (String, usize)>,
}

impl GridFiller {
    pub fn new(markup: Markup) -> Self {
        let mut is_hidden = vec![false; MAX_WORKBOOK_COLUMNS];
        for columns in markup.hidden_columns {
            let columns = columns.start..columns.end.min(MAX_WORKBOOK_COLUMNS);
            is_hidden.get_mut(columns).unwrap_or_default().fill(true);
        }
        let by_corner = |area: Area| ((area.rows.start, area.columns.start), area);
        Self {
            grid: Grid::sparse(),
            row: 0,
            column: 0,
            count: 0,
            is_hidden,
            hidden_headings: BTreeMap::new(),
            merged: markup.merged.into_iter().map(by_corner).collect(),
            covered: BTreeMap::new(),
        }
    }

    /// Adds the next cell.
    pub fn put(&mut self, (row, column): CellPosition, text: &str) -> Result<(), FileError> {
        let text = without_markup(text);
        if text.is_empty() {
            return Ok(());
        }
        if self.is_hidden(column) {
            let heading = self.hidden_headings.entry(column);
            heading.or_insert_with(|| quote(text));
            return Ok(());
        }
        if (row, column) < (self.row, self.column) {
            return Err(damaged("its cells are out of order"));
        }
        if row > self.row {
            self.end_row()?;
            (self.row, self.column) = (row, 0);
            self.covered.retain(|_, (_, end)| row < *end);
        }
        self.fill_until(column)?;
        self.count_cells(1)?;
        self.column += 1;
        self.grid.push_cell(text)?;
        match self.merged.remove(&(row, column)) {
            Some(area) => self.cover(&area, text),
            None => Ok(()),
        }
    }

    /// Returns the grid, and warns of the hidden columns.
    pub fn finish(mut self, warnings: &mut Warnings) -> Result<Grid, FileError> {
        self.end_row()?;
        let hidden: Vec<String> = self.hidden_headings.into_values().collect();
        warnings.add_list(&hidden, |items| Warning::HiddenColumns { items });
        Ok(self.grid)
    }

    fn is_hidden(&self, column: usize) -> bool {
        self.is_hidden.get(column) == Some(&true)
    }

    /// Lets a merged cell's text stand in every row that it covers. Only an answer also spreads
    /// sideways, since a wide title would otherwise look like a header.
    fn cover(&mut self, area: &Area, text: &str) -> Result<(), FileError> {
        let width = if is_answer(text) {
            area.columns.len()
        } else {
            1
        };
        self.count_cells(width)?;
        for column in area.columns.clone().take(width) {
            if !self.is_hidden(column) {
                self.covered
                    .insert(column, (text.to_owned(), area.rows.end));
            }
        }
        Ok(())
    }

    /// Fills the cells of the current row that come before `end`.
    fn fill_until(&mut self, end: usize) -> Result<(), FileError> {
        self.count_cells(end.saturating_sub(self.column))?;
        while self.column < end {
            let covering = self.covered.get(&self.column);
            self.grid.push_cell(covering.map_or("", |(text, _)| text))?;
            self.column += 1;
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), FileError> {
        if let Some(&last) = self.covered.keys().next_back() {
            self.fill_until(last + 1)?;
        }
        self.grid.end_row(self.row + 1)
    }

    /// Counts more cells towards the limit.
    fn count_cells(&mut self, more: usize) -> Result<(), FileError> {
        self.count += more;
        if self.count > MAX_GRID_CELLS {
            return Err(FileError::too_many_cells());
        }
        Ok(())
    }
}

/// Writes a cell's value as text.
pub fn text_of(value: &Data) -> String {
    match value {
        Data::Float(number) => decimal(*number),
        Data::DurationIso(text) => match text.parse::<SignedDuration>() {
            Ok(duration) => clock(duration.as_secs_f64()),
            Err(_) => text.clone(),
        },
        other => other.to_string(),
    }
}

/// Writes 0.25 as `25%`.
pub fn percentage(share: f64) -> String {
    decimal(100.0 * share) + "%"
}

/// Writes a time or a duration as `1:45:00`.
pub fn clock(seconds: f64) -> String {
    let sign = if seconds < 0.0 { "-" } else { "" };
    let whole = seconds.abs().round() as u64;
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    format!("{sign}{hours}:{minutes:02}:{seconds:02}")
}

/// Writes a number with the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is `0.3`.
fn decimal(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        return number.to_string();
    }
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    if !(1e-6..1e15).contains(&rounded.abs()) {
        return format!("{rounded:e}");
    }
    let text = rounded.to_string();
    // The text 1.234 could be thousands, so a fourth decimal shows that the point is a decimal
    // mark.
    let has_three_decimals = text.split_once('.').is_some_and(|(_, it)| it.len() == 3);
    text + if has_three_decimals { "0" } else { "" }
}
