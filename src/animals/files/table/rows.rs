//! Splitting text into rows of cells.

use csv::{ReaderBuilder, StringRecord};

use super::too_many_cells;
use crate::animals::files::FileError;
use crate::animals::table::MAX_CELLS;
use crate::animals::text::trim;

/// A table within the limit has at most this many separators, with its header's.
const MAX_SEPARATORS: usize = 2 * MAX_CELLS;

/// A row as the file has it.
pub struct RawRow {
    /// The line on which it starts.
    pub line: usize,
    pub cells: StringRecord,
}

impl RawRow {
    /// The trimmed text in a column, which is empty past the row's end.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", trim)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(trim)
    }

    /// Whether the row is blank, or a rule such as the one under a Markdown header.
    fn is_filler(&self) -> bool {
        let is_rule = |text: &str| text.contains("--") && text.trim_matches(['-', ':']).is_empty();
        let filled = || self.texts().filter(|text| !text.is_empty());
        filled().all(is_rule) && filled().count() != 1
    }
}

/// Text made ready for the CSV reader, which takes a quote after a space for plain text, never
/// reports a quote left open, and holds a row of any width in memory.
pub struct Sheet {
    text: String,
    separator: char,
    /// The line of a quote that is never closed.
    pub open_quote: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    CellStart,
    Plain,
    Quoted,
    AfterQuote,
}

impl Sheet {
    pub fn new(raw: &str, separator: char) -> Result<Self, FileError> {
        let mut text = String::with_capacity(raw.len());
        let mut place = Place::CellStart;
        let (mut line, mut quote_line, mut separators) = (1, 1, 0);
        for c in raw.chars() {
            line += usize::from(c == '\n');
            place = match (place, c) {
                (Place::Quoted, '"') => Place::AfterQuote,
                (Place::Quoted, _) | (Place::AfterQuote, '"') => Place::Quoted,
                (_, '\n') => Place::CellStart,
                _ if c == separator => {
                    separators += 1;
                    Place::CellStart
                }
                (Place::CellStart, ' ' | '\t' | '\u{FEFF}') => continue,
                (Place::CellStart, '"') => {
                    quote_line = line;
                    Place::Quoted
                }
                _ => Place::Plain,
            };
            if separators > MAX_SEPARATORS {
                return Err(too_many_cells());
            }
            text.push(c);
        }
        Ok(Self {
            text,
            separator,
            open_quote: (place == Place::Quoted).then_some(quote_line),
        })
    }

    /// The rows that hold something.
    pub fn rows(&self) -> impl Iterator<Item = RawRow> {
        let mut reader = ReaderBuilder::new()
            .delimiter(self.separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(self.text.as_bytes());
        // The reader's own iterator would copy a buffer as wide as the widest row for every row.
        let rows = std::iter::from_fn(move || {
            let mut cells = StringRecord::new();
            // Rows of any width, read from a string, leave the reader no way to fail.
            reader.read_record(&mut cells).ok()?.then(|| RawRow {
                line: self.line_of(&cells),
                cells,
            })
        });
        rows.filter(|row| !row.is_filler())
    }

    /// The reader gives a row the position of the empty lines before it.
    fn line_of(&self, cells: &StringRecord) -> usize {
        cells.position().map_or(1, |position| {
            let rest = self.text.bytes().skip(position.byte() as usize);
            position.line() as usize + rest.take_while(|&byte| byte == b'\n').count()
        })
    }
}
