//! What one cell says, and how text is kept from running as a formula.

use unicode_normalization::UnicodeNormalization;

use crate::animals::answer::Answer;
use crate::animals::text::trim;

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Room for every digit that a program prints of a fraction.
const MAX_NUMBER_BYTES: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Blank,
    /// The percentage of yes.
    Answer(u8),
    Other,
}

impl Cell {
    pub fn parse(raw: &str) -> Self {
        // The usual spellings come first, to spare millions of cells the general rules.
        match trim(raw) {
            "" => Self::Blank,
            "1" | "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" => Self::Answer(100),
            "0" | "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" => Self::Answer(0),
            text => fraction(text)
                .or_else(|| word(text))
                .map_or(Self::Other, Self::Answer),
        }
    }
}

/// Reads 0.25, 0,25 or 25%, in full-width digits too.
fn fraction(text: &str) -> Option<u8> {
    if text.len() > MAX_NUMBER_BYTES {
        return None;
    }
    let text: String = if text.is_ascii() {
        text.replace(',', ".")
    } else {
        text.replace(',', ".").nfkc().collect()
    };
    let (number, scale) = match text.strip_suffix('%') {
        Some(number) => (trim(number), 1.0),
        None => (text.as_str(), 100.0),
    };
    let percent = number.parse::<f64>().ok()? * scale;
    (0.0..=100.0)
        .contains(&percent)
        .then(|| percent.round() as u8)
}

fn word(text: &str) -> Option<u8> {
    let yes = Answer::parse(text)?.as_bool()?;
    Some(if yes { 100 } else { 0 })
}

/// Whether text needs an apostrophe before it. Text that only looks guarded needs one too, or
/// reading it back would cost it its own.
pub fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

/// A name or heading without the apostrophe that guarded it.
pub fn unguarded(raw: &str) -> &str {
    let text = trim(raw);
    text.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(text)
}
