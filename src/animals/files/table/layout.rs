//! Finding a table's separator, its header and its column of names.

use super::cell::Cell;
use super::rows::{RawRow, Sheet};
use super::{ANIMAL_HEADING, SEPARATORS};
use crate::animals::files::FileError;
use crate::animals::files::error::quote;
use crate::animals::text::trim;

/// How many lines that hold something are looked at.
const SAMPLE_LINES: usize = 50;
/// How many cells of each are looked at.
const SAMPLE_COLUMNS: usize = 2_000;

/// Headings of a column of row numbers, which databases and data frames put first.
const INDEX_HEADINGS: [&str; 4] = ["", "#", "id", "index"];

/// Where a table's parts are.
pub struct Layout {
    pub separator: char,
    pub header: RawRow,
    pub name_column: usize,
    /// The line of the first row, if the rows have answers where their names should be.
    nameless_from: Option<usize>,
}

impl Layout {
    /// Tries each separator on the start of the file, and keeps the one that shows most answers.
    pub fn find(text: &str) -> Result<Self, FileError> {
        let start = start_of(text);
        let mut best: Option<(Counts, Self)> = None;
        for separator in SEPARATORS {
            let sample: Vec<RawRow> = Sheet::new(start, separator)?.rows().collect();
            if let Some((counts, layout)) = Self::of_sample(sample, separator)
                && best.as_ref().is_none_or(|(most, _)| counts > *most)
            {
                best = Some((counts, layout));
            }
        }
        match best {
            Some((_, layout)) => layout.checked(),
            None => Self::of_names_alone(start),
        }
    }

    /// The layout under one separator, and what stands under its headings.
    fn of_sample(mut sample: Vec<RawRow>, separator: char) -> Option<(Counts, Self)> {
        let body = sample.split_off(header_position(&sample)? + 1);
        let header = sample.pop()?;
        let mut counts = Counts::default();
        for row in &body {
            counts.add(row.texts().take(header.cells.len()));
        }
        // Under a separator that the file doesn't use, a stray one still makes a header.
        if counts.filled() == 0 && !body.is_empty() && body.iter().all(|row| row.cells.len() == 1) {
            return None;
        }
        let name_column = name_column(&header, &body);
        let is_answer =
            |row: &RawRow| matches!(Cell::parse(row.text(name_column)), Cell::Answer(_));
        let is_nameless = body.iter().any(is_answer) && !holds_names(&body, name_column);
        let layout = Self {
            separator,
            header,
            name_column,
            nameless_from: is_nameless.then(|| body[0].line),
        };
        Some((counts, layout))
    }

    /// Any text is a table of one column, so that takes a heading that says so.
    fn of_names_alone(start: &str) -> Result<Self, FileError> {
        let separator = SEPARATORS[0];
        match Sheet::new(start, separator)?.rows().next() {
            Some(header) if is_animal_heading(header.text(0)) => Ok(Self {
                separator,
                header,
                name_column: 0,
                nameless_from: None,
            }),
            first => Err(FileError::invalid(
                first.as_ref().map_or(1, |row| row.line),
                format!(
                    "expected a count of records, Q: or A:, or a table's header (the animal, then \
                     questions) above its rows, but found {}",
                    quote(first.as_ref().map_or("", |row| row.text(0)))
                ),
            )),
        }
    }

    /// Refuses a table that lacks its header or its names, unless its first heading vouches for it.
    fn checked(self) -> Result<Self, FileError> {
        let first = self.header.text(self.name_column);
        if is_animal_heading(first) {
            return Ok(self);
        }
        let first = quote(first);
        let counts = Counts::of(&self.header);
        if counts.answers > counts.others {
            let cause = format!("expected a header of questions, but found answers for {first}");
            return Err(FileError::invalid(self.header.line, cause));
        }
        if let Some(line) = self.nameless_from {
            let cause =
                format!("the first column must name the animals, but {first} holds no names");
            return Err(FileError::invalid(line, cause));
        }
        Ok(self)
    }
}

/// The kinds of cell after the first in a row. More answers order first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counts {
    pub answers: usize,
    pub others: usize,
}

impl Counts {
    pub fn of(row: &RawRow) -> Self {
        let mut counts = Self::default();
        counts.add(row.texts());
        counts
    }

    fn add<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let filled = texts.skip(1).filter(|text| !text.is_empty());
        for text in filled.take(SAMPLE_COLUMNS) {
            match Cell::parse(text) {
                Cell::Answer(_) => self.answers += 1,
                Cell::Blank | Cell::Other => self.others += 1,
            }
        }
    }

    fn filled(self) -> usize {
        self.answers + self.others
    }
}

fn is_animal_heading(text: &str) -> bool {
    text.eq_ignore_ascii_case(ANIMAL_HEADING)
}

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

/// A title or a note is narrower than the header below it, and the header comes before the answers.
fn header_position(sample: &[RawRow]) -> Option<usize> {
    let mut header: Option<(usize, Counts)> = None;
    for (position, row) in sample.iter().enumerate() {
        let counts = Counts::of(row);
        let is_better = match header {
            None => counts.filled() > 0,
            Some((_, above)) => counts.others > above.filled(),
        };
        if is_better {
            header = Some((position, counts));
        } else if counts.answers > 1 {
            break;
        }
    }
    header.map(|(position, _)| position)
}

/// The first column, unless that is a margin or holds row numbers and names come after it.
fn name_column(header: &RawRow, body: &[RawRow]) -> usize {
    let is_margin = |column: usize| {
        let heading = header.text(column).to_lowercase();
        let is_index = |row: &RawRow| is_digits(row.text(column));
        INDEX_HEADINGS.contains(&heading.as_str()) && body.iter().all(is_index)
    };
    (0..header.cells.len().min(SAMPLE_COLUMNS))
        .find(|&column| !is_margin(column))
        .filter(|&column| holds_names(body, column))
        .unwrap_or(0)
}

/// Whether a column holds anything but answers and numbers.
fn holds_names(body: &[RawRow], column: usize) -> bool {
    let is_name = |text: &str| Cell::parse(text) == Cell::Other && !is_digits(text);
    body.iter().any(|row| is_name(row.text(column)))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
