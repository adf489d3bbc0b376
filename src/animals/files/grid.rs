//! The texts of a CSV file or a workbook, as rows of cells. They are packed into one string, and
//! checked against the limits as they arrive.

use super::error::{FileError, MAX_FILE_BYTES};
use crate::animals::sheet::MAX_CELLS;
use crate::animals::text::trim;
use crate::animals::tree::MAX_RECORDS;

/// The most cells in a grid. It leaves a sheet of [`MAX_CELLS`] room for its header and its names.
pub const MAX_GRID_CELLS: usize = 2 * MAX_CELLS;

/// The text that stands for a workbook's formula with no stored value.
pub const UNCOMPUTED: &str = "=…";

/// The characters that break a line inside a cell.
const BREAKS: [char; 8] = [
    '\n', '\r', '\t', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}',
];

/// The rows of a file that are not empty.
#[derive(Default)]
pub struct Grid {
    /// The texts of all the cells, end to end.
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    rows: Vec<RowSpan>,
    /// In a turned grid, the line of the file that each column came from.
    column_lines: Vec<usize>,
    /// Whether a row stops at its last value, as in a workbook, so that its length says nothing.
    pub is_sparse: bool,
}

/// Where a row is in its file and in the grid.
struct RowSpan {
    line: usize,
    /// The index of the row's first cell.
    first: usize,
    length: usize,
}

/// One row of a grid.
#[derive(Clone, Copy)]
pub struct GridRow<'a> {
    grid: &'a Grid,
    span: &'a RowSpan,
}

impl Grid {
    /// Makes an empty grid whose rows stop at their last value.
    pub fn sparse() -> Self {
        Self {
            is_sparse: true,
            ..Self::default()
        }
    }

    /// Adds a cell to the open row, trimmed and on one line.
    pub fn push_cell(&mut self, raw: &str) -> Result<(), FileError> {
        if self.ends.len() == MAX_GRID_CELLS {
            return Err(FileError::too_many_cells());
        }
        if self.text.len() + raw.len() > MAX_FILE_BYTES {
            return Err(FileError::too_many_bytes());
        }
        let pieces = raw
            .split(BREAKS)
            .map(trim)
            .filter(|piece| !piece.is_empty());
        for (position, piece) in pieces.enumerate() {
            self.text
                .extend([if position > 0 { " " } else { "" }, piece]);
        }
        self.ends.push(self.text.len() as u32);
        Ok(())
    }

    /// Ends the open row, and forgets it if it holds nothing.
    pub fn end_row(&mut self, line: usize) -> Result<(), FileError> {
        let first = self.rows.last().map_or(0, |row| row.first + row.length);
        let span = RowSpan {
            line,
            first,
            length: self.ends.len() - first,
        };
        if (GridRow {
            grid: self,
            span: &span,
        })
        .is_filler()
        {
            self.text.truncate(self.start_of(first));
            self.ends.truncate(first);
        } else if self.rows.len() > MAX_RECORDS {
            return Err(FileError::too_many_records());
        } else {
            self.rows.push(span);
        }
        Ok(())
    }

    pub fn rows(&self) -> impl Iterator<Item = GridRow<'_>> {
        self.rows.iter().map(|span| GridRow { grid: self, span })
    }

    /// Makes a grid whose columns are the given rows, without their cells before `from_column`.
    pub fn turned(rows: &[GridRow], from_column: usize) -> Result<Self, FileError> {
        let mut grid = Self::sparse();
        grid.column_lines = rows.iter().map(|row| row.line()).collect();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        if width.saturating_mul(rows.len()) > MAX_GRID_CELLS {
            return Err(FileError::too_many_cells());
        }
        for column in from_column..width {
            for row in rows {
                grid.push_cell(row.text(column))?;
            }
            grid.end_row(rows[0].line())?;
        }
        Ok(grid)
    }

    /// Returns where a cell starts in `text`.
    fn start_of(&self, cell: usize) -> usize {
        cell.checked_sub(1)
            .map_or(0, |before| self.ends[before] as usize)
    }
}

/// Returns a cell without the markup that comes along when it is copied from a page: Markdown's
/// `**bold**`, and footnotes such as `[3]`.
pub fn without_markup(cell: &str) -> &str {
    let mut text = trim(cell);
    while let Some((before, note)) = text.strip_suffix(']').and_then(|it| it.rsplit_once('['))
        && !before.is_empty()
        && note.parse::<u8>().is_ok()
    {
        text = before;
    }
    let bold = text.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    bold.filter(|it| it.contains(char::is_alphanumeric))
        .unwrap_or(text)
}

impl<'a> GridRow<'a> {
    /// Returns the line of the file on which the row starts.
    pub fn line(self) -> usize {
        self.span.line
    }

    /// Returns the line of the file that a cell came from, also in a turned grid.
    pub fn line_at(self, column: usize) -> usize {
        *self
            .grid
            .column_lines
            .get(column)
            .unwrap_or(&self.span.line)
    }

    /// Counts the cells, blank ones included.
    pub fn length(self) -> usize {
        self.span.length
    }

    /// Counts the cells up to the last that holds something.
    pub fn width(self) -> usize {
        let last = (0..self.length()).rfind(|&column| !self.text(column).is_empty());
        last.map_or(0, |column| column + 1)
    }

    /// Returns the text in a column, which is empty past the row's end.
    pub fn text(self, column: usize) -> &'a str {
        if column >= self.span.length {
            return "";
        }
        let cell = self.span.first + column;
        &self.grid.text[self.grid.start_of(cell)..self.grid.ends[cell] as usize]
    }

    /// Lists the text of every cell.
    pub fn texts(self) -> impl Iterator<Item = &'a str> {
        (0..self.length()).map(move |column| self.text(column))
    }

    /// Lists the texts that are not empty.
    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.texts().filter(|text| !text.is_empty())
    }

    /// Whether the row is blank, or a rule such as the one under a Markdown header.
    fn is_filler(self) -> bool {
        let is_rule = |text: &str| {
            text.len() > 1 && text.contains('-') && text.trim_matches(['-', ':']).is_empty()
        };
        self.filled().all(is_rule) && self.filled().count() != 1
    }
}
