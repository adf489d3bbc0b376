//! Reads and writes the columns `aliases`, `emoji` and `popularity`, which make no question.

use super::cell::{CellMeaning, unguarded};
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

    /// Reads a cell into its row.
    pub fn read(self, text: &str, row: &mut SheetRow) -> Result<(), DetailError> {
        let text = &*unguarded(text);
        match self {
            _ if text.is_empty() => {}
            Self::Aliases => row.aliases = clean_aliases(text.split(';'))?,
            Self::Emoji => row.emoji = Some(clean_emoji(text)?),
            Self::Popularity => {
                let number = text.replace(',', ".").parse::<f64>().ok();
                let number = number.filter(|number| number.is_finite() && *number >= 0.0);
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

fn is_yes_or_no_in_words(text: &str) -> bool {
    text.chars().all(char::is_alphabetic)
        && matches!(CellMeaning::parse(text), CellMeaning::Answer(0 | 100))
}
