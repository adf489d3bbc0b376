//! Finds the separator of a CSV file, and splits the file into a grid.

use csv::{ReaderBuilder, StringRecord};

use super::export::starts_like_an_export;
use super::header::{CellCounts, SAMPLE_LINES, header_position};
use super::headings::ANIMAL_HEADING;
use crate::animals::files::error::{FileError, FileFault};
use crate::animals::files::grid::{Grid, GridRow, MAX_GRID_CELLS, without_markup};
use crate::animals::text::trim;

/// The characters that may separate cells.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Splits a text into a grid, at the separator that fits it best.
pub fn split(text: &str) -> Result<Grid, FileError> {
    let delimited = Delimited::new(text, find_separator(text)?)?;
    if let Some(line) = delimited.open_quote {
        return Err(FileError::invalid(line, FileFault::OpenQuote));
    }
    delimited.into_grid()
}

/// How well a separator splits a file. The fields are in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SeparatorFit {
    starts_as_an_export: bool,
    has_worded_header: bool,
    values: usize,
    rows_under_header: usize,
    cells: usize,
}

impl SeparatorFit {
    /// Rates the grid that a separator makes. Returns `None` if it has no header.
    fn of(sample: &Grid) -> Option<Self> {
        let rows: Vec<GridRow> = sample.rows().collect();
        let position = header_position(&rows)?;
        let (header, body) = (rows[position], &rows[position + 1..]);
        let mut counts = CellCounts::default();
        for row in body {
            counts.add(row.texts().take(header.length()));
        }
        // Under a separator that the file doesn't use, a stray one still makes a header.
        if !body.is_empty() && body.iter().all(|row| row.length() == 1) {
            return None;
        }
        let headings = CellCounts::of(header);
        let fits = |row: &&GridRow| (2..=header.length()).contains(&row.length());
        Some(Self {
            starts_as_an_export: header.text(0) == ANIMAL_HEADING,
            has_worded_header: 2 * headings.values() <= headings.filled(),
            values: counts.values(),
            rows_under_header: body.iter().filter(fits).count(),
            cells: counts.filled(),
        })
    }
}

/// Tries each separator on the start of the file, and keeps the first of those that fit best.
fn find_separator(text: &str) -> Result<char, FileError> {
    let start = start_of(text);
    let mut best = (None, SEPARATORS[0]);
    for separator in SEPARATORS {
        let fit = SeparatorFit::of(&Delimited::new(start, separator)?.into_grid()?);
        if fit > best.0 {
            best = (fit, separator);
        }
    }
    Ok(best.1)
}

/// Returns the first lines of a text, enough to find its header in.
fn start_of(text: &str) -> &str {
    let is_filled =
        |line: &str| !trim(line.trim_matches(|c| SEPARATORS.contains(&c) || c == '\n')).is_empty();
    let (mut length, mut filled) = (0, 0);
    for line in text.split_inclusive('\n') {
        length += line.len();
        filled += usize::from(is_filled(line));
        if filled == SAMPLE_LINES {
            break;
        }
    }
    &text[..length]
}

/// Text made ready for the CSV reader, which takes a quote after a space for plain text, never
/// reports a quote left open, and keeps a row of any width in memory.
struct Delimited {
    text: String,
    separator: char,
    /// The line of a quote that is never closed.
    open_quote: Option<usize>,
}

/// Where a character stands in its cell.
#[derive(Clone, Copy, PartialEq)]
enum QuoteState {
    CellStart,
    Plain,
    Quoted,
    AfterQuote,
}

impl Delimited {
    /// Drops the spaces before each cell, counts the cells and looks for an open quote.
    fn new(raw: &str, separator: char) -> Result<Self, FileError> {
        let mut text = String::with_capacity(raw.len());
        let mut state = QuoteState::CellStart;
        let (mut line, mut quote_line, mut separators) = (1, 1, 0);
        for c in raw.chars() {
            line += usize::from(c == '\n');
            state = match (state, c) {
                (QuoteState::Quoted, '"') => QuoteState::AfterQuote,
                (QuoteState::Quoted, _) | (QuoteState::AfterQuote, '"') => QuoteState::Quoted,
                (_, '\n') => QuoteState::CellStart,
                _ if c == separator => {
                    separators += 1;
                    QuoteState::CellStart
                }
                (QuoteState::CellStart, ' ' | '\t' | '\u{FEFF}') => continue,
                (QuoteState::CellStart, '"') => {
                    quote_line = line;
                    QuoteState::Quoted
                }
                _ => QuoteState::Plain,
            };
            if separators > MAX_GRID_CELLS {
                return Err(FileError::too_many_cells());
            }
            text.push(c);
        }
        Ok(Self {
            text,
            separator,
            open_quote: (state == QuoteState::Quoted).then_some(quote_line),
        })
    }

    fn into_grid(self) -> Result<Grid, FileError> {
        let mut reader = ReaderBuilder::new()
            .delimiter(self.separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(self.text.as_bytes());
        let (mut grid, mut cells) = (Grid::default(), StringRecord::new());
        // An export must come back exactly as it was written.
        let is_export = self.text.lines().next().is_some_and(starts_like_an_export);
        // Rows of any width, read from a string, leave the reader no way to fail.
        while reader.read_record(&mut cells).unwrap_or(false) {
            for cell in &cells {
                grid.push_cell(if is_export {
                    cell
                } else {
                    without_markup(cell)
                })?;
            }
            grid.end_row(self.line_of(&cells))?;
        }
        Ok(grid)
    }

    /// Returns a row's line. The reader's own position is that of any empty lines before the row.
    fn line_of(&self, cells: &StringRecord) -> usize {
        cells.position().map_or(1, |position| {
            let rest = self.text.bytes().skip(position.byte() as usize);
            position.line() as usize + rest.take_while(|&byte| byte == b'\n').count()
        })
    }
}
