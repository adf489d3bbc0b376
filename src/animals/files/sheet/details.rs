//! Reads and writes the columns `aliases`, `emoji` and `popularity`, which make no question.

use super::cell::{CellMeaning, narrow, unguarded};
use super::columns::{DecimalMark, Notation, WrittenNumber};
use super::layout::SheetLayout;
use crate::animals::details::{DetailError, clean_aliases, clean_emoji};
use crate::animals::sheet::SheetRow;

/// A column that gives one of an animal's details.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DetailColumn {
    Aliases,
    Emoji,
    Popularity,
}

impl DetailColumn {
    /// The columns, in the order of a `knowledge` export.
    pub const ALL: [Self; 3] = [Self::Aliases, Self::Emoji, Self::Popularity];

    pub fn heading(self) -> &'static str {
        match self {
            Self::Aliases => "aliases",
            Self::Emoji => "emoji",
            Self::Popularity => "popularity",
        }
    }

    /// Returns the detail that a heading names, unless the cells show that it is a question.
    pub fn of<'a>(heading: &str, cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let is_named = |detail: &Self| heading.eq_ignore_ascii_case(detail.heading());
        let detail = Self::ALL.into_iter().find(is_named)?;
        let mut filled = cells.filter(|text| !text.is_empty()).peekable();
        let is_question = filled.peek().is_some() && filled.all(is_yes_or_no_in_words);
        (!is_question).then_some(detail)
    }

    /// Reads a cell into its row. `mark` is the decimal mark of the popularities.
    pub fn read(
        self,
        text: &str,
        mark: DecimalMark,
        row: &mut SheetRow,
    ) -> Result<(), DetailError> {
        let text = &*unguarded(text);
        match self {
            _ if text.is_empty() => {}
            Self::Aliases => row.aliases = clean_aliases(text.split(';'))?,
            Self::Emoji => row.emoji = Some(clean_emoji(text)?),
            Self::Popularity => {
                let number = popularity_of(text, mark);
                row.popularity = Some(number.ok_or(DetailError::Popularity)?);
            }
        }
        Ok(())
    }

    /// Returns the text of a row's cell.
    pub fn write(self, row: &SheetRow) -> String {
        match self {
            Self::Aliases => {
                let list = row.aliases.join(";");
                // A lone alias such as "yes" gets a semicolon, or it would read as an answer.
                let mark = if is_yes_or_no_in_words(&list) {
                    ";"
                } else {
                    ""
                };
                list + mark
            }
            Self::Emoji => row.emoji.clone().unwrap_or_default(),
            Self::Popularity => row.popularity.map(|n| n.to_string()).unwrap_or_default(),
        }
    }
}

/// Finds the decimal mark of a column of popularities. If it had to be guessed, the first cell
/// that depends on it comes too, with its value.
pub fn popularity_mark<'a>(
    layout: &SheetLayout<'a>,
    column: usize,
) -> (DecimalMark, Option<(&'a str, f64)>) {
    let texts: Vec<_> = layout.cells(column).map(narrow).collect();
    let written: Vec<_> = texts.iter().map(|it| WrittenNumber::parse(it)).collect();
    let mark = DecimalMark::of(&written, layout.has_decimal_comma());
    let guessed = layout
        .cells(column)
        .zip(&written)
        .find_map(|(text, number)| {
            let value = mark.guess(number.as_ref()?)?;
            Some((text, value))
        });
    // An export never groups thousands, so its 1.125 is a decimal.
    if guessed.is_some() && layout.body.iter().all(|&row| layout.is_exported(row)) {
        return (DecimalMark::default(), None);
    }
    (mark, guessed)
}

/// Reads a number from 0 up that has no unit. One that fits only the other mark is read with that.
pub fn popularity_of(text: &str, mark: DecimalMark) -> Option<f64> {
    let text = narrow(text);
    let number: f64 = match WrittenNumber::parse(&text) {
        Some(it) if !it.unit.is_empty() || it.notation != Notation::Plain => return None,
        Some(it) => mark.read(&it).or(it.with_point).or(it.with_comma)?,
        // An export writes every digit of a number, however many there are.
        None => text.parse().ok()?,
    };
    (number.is_finite() && number >= 0.0).then_some(number)
}

fn is_yes_or_no_in_words(text: &str) -> bool {
    text.chars().all(char::is_alphabetic)
        && matches!(CellMeaning::parse(text), CellMeaning::Answer(0 | 100))
}
